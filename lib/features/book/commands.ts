import type { Game } from "../../gomoku/game.ts";
import { treeOf } from "../../gomoku/tree.ts";
import { describeSettings } from "../../gomoku/wording.ts";
import type { FileContent, SaveFormat } from "../../records/formats.ts";
import type { Command } from "../../session/command.ts";
import {
  Catalog,
  type CatalogAction,
  type CatalogView,
  IMPORT_COMMAND,
  type Intake,
  STOPPED_IMPORT,
  viewOfRows,
} from "../catalog.ts";
import { describeBoard } from "../collection/view/report.ts";
import type { Port } from "../controller.ts";
import type { CatalogDestination } from "../destination.ts";
import { BOOK_TITLE } from "../menu/view/menu.ts";
import { type Book, BOOK_FORMATS, type BookImport } from "./model/book.ts";
import { grow } from "./model/grow.ts";
import { describeBookImport, describeEntry, describeGrown } from "./view.ts";

/** The book as a list of its boards: to open, to grow, to add files to and to write out. */

const GROWING_MS = 10 * 60_000;

// deno-fmt-ignore
const BOOK_COMMANDS: readonly Command<BookCatalog, CatalogAction>[] = [
  { ...IMPORT_COMMAND, help: "add a RenLib library, an SGF, a Rapfi database, a proof or a backup", kind: "primary" },
  { id: "grow", label: "Grow", keys: "g", help: "deepen it for ten minutes, or until you stop it", group: "row", run: (list) => list.grow() },
  { id: "export", label: "Export", keys: "w", operand: "FILE", group: "row", run: (list) => list.exportBoard() },
];

export class BookCatalog extends Catalog {
  protected readonly commands = BOOK_COMMANDS;
  /** For each board and rule set, its starts. */
  private boards: Game[][] = [];

  constructor(port: Port, destination: CatalogDestination, private readonly book: Book) {
    super(port, destination);
  }

  private get starts(): Game[] {
    return this.boards[Number(this.selected) - 1];
  }

  choose(): unknown {
    return this.port.open({ to: "study", source: treeOf(this.starts[0]), at: Infinity });
  }

  async grow(): Promise<void> {
    const { bots, host } = this.port.services;
    const limits = { ms: GROWING_MS, threads: host.cores };
    this.tell([
      describeGrown(await this.work("Growing", (watch) => grow(this.book, this.starts[0], bots, limits, watch))),
    ]);
  }

  exportBoard(): unknown {
    const { book, starts } = this;
    const write = (format: SaveFormat): Promise<FileContent> =>
      this.work("Writing", (watch) => book.export(starts, format, watch));
    return this.port.save({ name: "book", formats: BOOK_FORMATS, games: starts.length, write });
  }

  override async takeIn({ requests, count }: Intake): Promise<void> {
    const parts: BookImport[] = [];
    const isStopped = await this.work("Importing", async ({ signal, onProgress }) => {
      for await (const request of requests(signal)) {
        const watch = {
          signal,
          onProgress: (share: number, detail: string) => onProgress((parts.length + share) / count, detail),
        };
        parts.push(await this.book.import(this.port.services.bots, request, watch));
      }
      return signal.aborted;
    });
    const positions = parts.reduce((sum, part) => sum + part.positions, 0);
    const whole = {
      positions,
      skipped: parts.flatMap(({ skipped }) => skipped),
      noted: parts.flatMap(({ noted }) => noted),
    };
    this.tell(isStopped ? [STOPPED_IMPORT] : describeBookImport(whole, this.port.frontEnd));
  }

  protected list(): CatalogView {
    this.boards = [...Map.groupBy(this.book.starts(), ({ settings }) => describeSettings(settings)).values()];
    const rows = this.boards.map(([start], index) => (
      {
        id: `${index + 1}`,
        cells: [`${index + 1}`, describeBoard(start.settings), describeEntry(this.book.entry(start), start.turn)],
      }
    ));
    const about =
      "All that the analysis board finds is kept here, by position. Import adds libraries and Rapfi's databases.";
    return viewOfRows({
      title: BOOK_TITLE,
      headings: ["No.", "Game", "At the start"],
      alignments: "rll",
      message: { text: about },
    }, rows);
  }
}
