import type { OpenedFile } from "../../play/gomoku/file_choice.ts";
import { GAME_ALIGNMENTS, GAME_HEADINGS } from "../../present/gomoku/collection.ts";
import {
  FILE_GAMES_HELP,
  FILE_GAMES_KEYS,
  fileGameCells,
  fileGamesMessage,
  inScreenWords,
} from "../../present/gomoku/collection_view.ts";
import type { Help } from "../../present/message.ts";
import type { ReadGame } from "../../records/read.ts";
import type { App } from "../app.ts";
import { TableScreen, type TableView } from "../table_screen.ts";
import { openStudy } from "./open_study.ts";

/** Throws the game's `Failure` if it could not be read. */
export function studyGame(app: App, read: ReadGame, title: string): void {
  if (!read.ok) throw read.failure;
  openStudy(app, read.record.tree, { title, notes: read.record.notes.map(inScreenWords) });
}

/** The games of a file that holds several. */
export class FileGamesScreen extends TableScreen {
  constructor(
    app: App,
    private readonly file: OpenedFile,
    private readonly name: string,
    private readonly importAll: () => void,
  ) {
    super(app);
  }

  help(): Help {
    return FILE_GAMES_HELP;
  }

  protected view(): TableView {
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
    if (key === "i") this.importAll();
    return key === "i";
  }
}
