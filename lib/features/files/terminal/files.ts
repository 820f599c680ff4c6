import { basename, join } from "node:path";
import type { Listing } from "../../../host/host.ts";
import type { Help } from "../../../session/message.ts";
import type { App } from "../../../ui/terminal/app.ts";
import { type TablePage, TableScreen } from "../../../ui/terminal/table_screen.ts";
import type { ImportRequest } from "../../collection/model/collection.ts";
import { OPEN_A_FILE } from "../../menu/view/menu.ts";
import { browse, checkedCharset, loneGameOf, openFile, PARENT } from "../model.ts";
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
} from "../view/chooser.ts";
import { FileGamesScreen, studyGame } from "./file_games.ts";
import { typedPath } from "./typed_path.ts";

/** The user's folders, from which a file is opened for study or added to the collection; or with `onPick`, handed to that. */
export class FilesScreen extends TableScreen {
  private listing: Listing = { realPath: ".", entries: [] };
  private encoding: string | undefined;

  constructor(app: App, private readonly onPick?: (request: ImportRequest) => void) {
    super(app);
    this.attempt(() => this.go("."));
  }

  help(): Help {
    return FILES_HELP;
  }

  protected view(): TablePage {
    const { realPath, entries } = this.listing;
    return {
      title: `${this.onPick ? IMPORT_TITLE : OPEN_A_FILE}: ${realPath}`,
      alignments: "l",
      count: entries.length,
      keys: filesKeys(this.onPick !== undefined),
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
    if (!listing) return this.onPick ? this.import(path) : this.open(path);
    const left = this.listing.realPath;
    this.listing = listing;
    this.table.selected = Math.max(
      0,
      listing.entries.findIndex(({ name }) => name !== PARENT && join(listing.realPath, name) === left),
    );
  }

  /** On the way up it means the folder that is shown, which is what the player sees. */
  private importSelected(): void {
    const entry = this.listing.entries.at(this.table.selected);
    if (!entry) return;
    const path = join(this.listing.realPath, entry.name === PARENT ? "." : entry.name);
    if (entry.isFolder) this.ask({ question: askToImportFolder(path) }, () => this.import(path));
    else this.import(path);
  }

  private import(path: string): void {
    const request = { paths: [path], encoding: this.encoding };
    if (this.onPick) this.onPick(request);
    else this.app.open({ to: "catalog", name: "games", request });
  }

  private open(path: string): void {
    const { app, encoding } = this;
    const name = basename(path);
    this.notice = { text: READING };
    this.whenLoaded(openFile(app.services.host, path, { encoding }), (file, isShown) => {
      if (!isShown) return;
      const lone = loneGameOf(file);
      if (lone) studyGame(app, lone, name);
      else app.push(() => new FileGamesScreen(app, file, name, { paths: [path], encoding }));
    });
  }
}
