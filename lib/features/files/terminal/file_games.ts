import type { ReadGame } from "../../../records/read.ts";
import type { Help } from "../../../session/message.ts";
import type { App } from "../../../ui/terminal/app.ts";
import { type TablePage, TableScreen } from "../../../ui/terminal/table_screen.ts";
import type { ImportRequest } from "../../collection/model/collection.ts";
import { GAME_ALIGNMENTS, GAME_HEADINGS } from "../../collection/view/report.ts";
import type { OpenedFile } from "../model.ts";
import { FILE_GAMES_HELP, FILE_GAMES_KEYS, fileGameCells, fileGamesMessage } from "../view/chooser.ts";

/** Throws the game's `Failure` if it could not be read. */
export function studyGame(app: App, read: ReadGame, title: string): void {
  if (!read.ok) throw read.failure;
  app.open({ to: "study", source: read.record.tree, title, notes: read.record.notes });
}

/** The games of a file that holds several. */
export class FileGamesScreen extends TableScreen {
  constructor(
    app: App,
    private readonly file: OpenedFile,
    private readonly name: string,
    private readonly request: ImportRequest,
  ) {
    super(app);
  }

  help(): Help {
    return FILE_GAMES_HELP;
  }

  protected view(): TablePage {
    const { games } = this.file;
    return {
      title: this.name,
      headings: GAME_HEADINGS,
      alignments: GAME_ALIGNMENTS,
      count: games.length,
      message: fileGamesMessage(this.file),
      keys: FILE_GAMES_KEYS,
      rows: (offset, limit) => games.slice(offset, offset + limit).map(fileGameCells),
    };
  }

  protected choose(index: number): void {
    studyGame(this.app, this.file.games[index], `${this.name} #${index + 1}`);
  }

  protected command(key: string): boolean {
    const name = key === "i" ? "games" : key === "z" && "problems";
    if (name) this.app.open({ to: "catalog", name, request: this.request });
    return name !== false;
  }
}
