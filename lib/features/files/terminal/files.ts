import { basename, join } from "node:path";
import type { Listing } from "../../../host/host.ts";
import type { Help } from "../../../session/message.ts";
import type { App } from "../../../ui/terminal/app.ts";
import { TableScreen, type TableView } from "../../../ui/terminal/table_screen.ts";
import {
  askToImportFolder,
  CHARSET_QUESTION,
  describeCharset,
  entryLabel,
  FILES_HELP,
  filesKeys,
  IMPORT_TITLE,
  PATH_QUESTION,
  READING,
} from "../../collection/view/screen.ts";
import { OPEN_A_FILE } from "../../menu/view/menu.ts";
import { browse, checkedCharset, loneGameOf, openFile, PARENT } from "../model.ts";
import { FileGamesScreen, studyGame } from "./file_games.ts";
import { ImportScreen } from "./import.ts";
import { typedPath } from "./typed_path.ts";

/** The user's folders, from which a file is opened for study or, with `isImport`, added to the collection. */
export class FilesScreen extends TableScreen {
  private listing: Listing = { realPath: ".", entries: [] };
  private encoding: string | undefined;
  private readonly isImport: boolean;

  constructor(app: App, { isImport = false } = {}) {
    super(app);
    this.isImport = isImport;
    this.attempt(() => this.go("."));
  }

  help(): Help {
    return FILES_HELP;
  }

  protected view(): TableView {
    const { realPath, entries } = this.listing;
    return {
      title: `${this.isImport ? IMPORT_TITLE : OPEN_A_FILE}: ${realPath}`,
      alignments: "l",
      count: entries.length,
      keys: filesKeys(this.isImport),
      rows: (offset, limit) => entries.slice(offset, offset + limit).map((entry) => [entryLabel(entry)]),
    };
  }

  protected choose(index: number): void {
    this.go(join(this.listing.realPath, this.listing.entries[index].name));
  }

  protected command(key: string): boolean {
    const { realPath } = this.listing;
    const { host } = this.app.services;
    if (key === "backspace") this.go(join(realPath, PARENT));
    else if (key === "/") {
      this.ask({ question: PATH_QUESTION, text: "" }, (text) => this.go(typedPath(host, realPath, text)));
    } else if (key === "e") this.ask({ question: CHARSET_QUESTION, text: "" }, (text) => this.setCharset(text));
    else if (key !== "i") return false;
    else this.importSelected();
    return true;
  }

  private setCharset(typed: string): void {
    this.whenLoaded(checkedCharset(typed), (charset) => {
      this.encoding = charset;
      this.notice = { text: describeCharset(charset) };
    });
  }

  private go(path: string): void {
    const listing = browse(this.app.services.host, path);
    if (!listing) return this.isImport ? this.import(path) : this.open(path);
    const left = this.listing.realPath;
    this.listing = listing;
    this.selected = Math.max(
      0,
      listing.entries.findIndex(({ name }) => name !== PARENT && join(listing.realPath, name) === left),
    );
  }

  /** On the way up it means the folder that is shown, which is what the player sees. */
  private importSelected(): void {
    const entry = this.listing.entries.at(this.selected);
    if (!entry) return;
    const path = join(this.listing.realPath, entry.name === PARENT ? "." : entry.name);
    if (entry.isFolder) this.ask({ question: askToImportFolder(path) }, () => this.import(path));
    else this.import(path);
  }

  private import(path: string): void {
    this.app.push((app) => new ImportScreen(app, path, this.encoding));
  }

  private open(path: string): void {
    const { app, encoding } = this;
    const name = basename(path);
    this.notice = { text: READING };
    this.whenLoaded(openFile(app.services.host, path, { encoding }), (file, isShown) => {
      if (!isShown) return;
      const lone = loneGameOf(file);
      if (lone) studyGame(app, lone, name);
      else app.push(() => new FileGamesScreen(app, file, name, () => this.import(path)));
    });
  }
}
