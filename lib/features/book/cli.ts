import { Failure } from "../../failure.ts";
import { formatPoints } from "../../gomoku/coordinates.ts";
import { createGame, type Game } from "../../gomoku/game.ts";
import type { Settings } from "../../gomoku/settings.ts";
import { positionKey } from "../../gomoku/symmetry.ts";
import { balancedOpeningFrom } from "../../match/balance.ts";
import { Random } from "../../random.ts";
import type { SaveFormat } from "../../records/formats.ts";
import { fitsDatabase } from "../../records/rapfi/database.ts";
import { formatAmong } from "../../records/write.ts";
import { listed, plural } from "../../text.ts";
import { badUsage, integer, text } from "../../ui/cli/arguments.ts";
import { JSON_OPTION, print, printJson, program } from "../../ui/cli/command.ts";
import {
  coreLimitOptions,
  limitOptions,
  readCoreLimits,
  readLimits,
  seedOption,
  withBot,
} from "../../ui/cli/limits.ts";
import {
  BOARD_DETAILS,
  BOARD_OPTIONS,
  POSITION_DETAILS,
  POSITION_OPTIONS,
  readPosition,
  readSettings,
  statedBoard,
} from "../../ui/cli/position.ts";
import { Progress } from "../../ui/cli/progress.ts";
import { withStore } from "../../ui/cli/store.ts";
import { describeNote } from "../../ui/notes.ts";
import { saveFile } from "../../ui/saving.ts";
import { readImportRequest, READING_OPTIONS } from "../collection/cli/import.ts";
import { describeBoard } from "../collection/view/report.ts";
import { type Book, BOOK_FORMATS } from "./model/book.ts";
import { grow } from "./model/grow.ts";
import { describeBookImport, describeEntry, describeGrown, entryBlocks, entryJson } from "./view.ts";

export const bookCommand = program({
  summary: "what the book knows of a position",
  operands: "[BOARD] [FILE]",
  details: POSITION_DETAILS,
  options: { ...POSITION_OPTIONS, ...JSON_OPTION },
  async run(args, { host }) {
    const { game } = await readPosition(args, host);
    await withStore(host, async (store) => {
      const book = await store.require("read").book();
      await book.readStudies();
      const entry = book.entry(game);
      if (args.json) return printJson(host, entryJson(entry, game.turn));
      const boards = new Set(book.starts().map(({ settings }) => describeBoard(settings)));
      const others = boards.size > 0 && !boards.has(describeBoard(game.settings))
        ? [`It has positions of: ${listed([...boards])}.`]
        : [];
      print(host, [...entryBlocks(entry, game.turn), ...others]);
    });
  },
});

export const growCommand = program({
  summary: "deepen the book below a position",
  operands: "[BOARD] [FILE]",
  details: `${POSITION_DETAILS}\nEach result is stored as it comes, so stopping loses nothing.`,
  options: {
    ...POSITION_OPTIONS,
    ...coreLimitOptions("1s"),
    depth: integer("N", "go no more than N plies below the position", 1, 99),
    ...JSON_OPTION,
  },
  async run(args, { host, bots }) {
    const [{ game }, limits] = [await readPosition(args, host), readCoreLimits(args, host)];
    if (game.outcome) throw badUsage("The game is over, so there is nothing to grow.");
    await withStore(host, async (store) => {
      const [book, progress] = [await store.require("write").book(), new Progress(host)];
      const onProgress = (share: number, done: string): void =>
        progress.show(share, `${done}. ${describeEntry(book.findings(game), game.turn)}`);
      const grown = await grow(book, game, bots, limits, { onProgress }).finally(() => progress.clear());
      const entry = book.entry(game);
      if (args.json) printJson(host, { ...entryJson(entry, game.turn), searched: grown.positions });
      else print(host, [describeGrown(grown), ...entryBlocks(entry, game.turn)]);
    });
  },
});

export const bookImportCommand = program({
  summary: "add libraries, SGF, Rapfi's databases, proofs or a backup's book",
  operands: "FILE|FOLDER...",
  details: "What a file says is kept as its claim. A proof of Fives is checked first, and then counts as one.",
  options: { ...READING_OPTIONS, ...JSON_OPTION },
  async run(args, { host, bots }) {
    const [request, progress] = [await readImportRequest(args), new Progress(host)];
    const onProgress = (share: number, done: string): void => progress.show(share, done);
    const imported = await withStore(
      host,
      async (store) => (await store.require("write").book()).import(bots, request, { onProgress }),
    )
      .finally(() => progress.clear());
    const [count, ...details] = describeBookImport(args.json ? { ...imported, skipped: [] } : imported);
    if (!args.json) print(host, [...details, count]);
    else {
      for (const note of details) host.err(`${note}\n`);
      printJson(host, {
        positions: imported.positions,
        skipped: imported.skipped.map(({ file, reason }) => ({ file, reason: describeNote(reason) })),
      });
    }
    if (imported.positions === 0 && imported.skipped.length > 0) throw new Failure("outside", "Nothing could be read.");
  },
});

/** The book's own starts that suit what was stated. Only a database holds several boards. */
function startsFor(book: Book, stated: Partial<Settings>, format: SaveFormat): Game[] {
  const suits = ({ settings }: Game): boolean =>
    Object.entries(stated).every(([name, value]) => value === undefined || settings[name as keyof Settings] === value);
  const fits = ({ settings }: Game): boolean =>
    format === "db" ? fitsDatabase(settings) : format === "sgf" || (settings.rows === 15 && settings.columns === 15);
  const all = book.starts().filter(suits);
  if (all.length === 0) throw new Failure("outside", "The book has nothing of that game, and nothing was written.");
  const starts = all.some(fits) ? all.filter(fits) : all;
  const boards = new Set(starts.map(({ settings }) => describeBoard(settings)));
  if (format !== "db" && boards.size > 1) {
    throw badUsage(`The book has ${listed([...boards])}. Name one, with its board and --rules.`);
  }
  return starts;
}

export const bookExportCommand = program({
  summary: "write the book, or what follows a position, as .db, .lib or .sgf",
  operands: "[BOARD] [FILE] --output FILE",
  details: `${POSITION_DETAILS}\nTo merge the books of two machines, import a backup of one into the other.`,
  options: { ...POSITION_OPTIONS, output: text("FILE", "where to write") },
  async run(args, { host }) {
    const { output } = args;
    if (!output) throw badUsage("Name a file for the book: --output book.db, book.lib or book.sgf");
    const format = formatAmong(output, BOOK_FORMATS);
    const isBranch = ["moves", "add-black", "add-white"].some((name) => args.has(name)) ||
      args.positionals.some((word) => !/^[\dx×]+$/i.test(word));
    const game = isBranch && (await readPosition(args, host)).game;
    await withStore(host, async (store) => {
      const book = await store.require("read").book();
      const starts = game ? [game] : startsFor(book, statedBoard(args, args.positionals), format);
      const boards = new Set(starts.map(({ settings }) => describeBoard(settings)));
      const written = await book.export(starts, format);
      const said = await saveFile(
        host,
        {
          name: "book",
          formats: BOOK_FORMATS,
          games: starts.length,
          write: () => Promise.resolve(written),
        },
        output,
        "line",
      );
      print(host, [`${plural(written.positions, "position")} of ${listed([...boards])}. ${said}`]);
    });
  },
});

export const openingsCommand = program({
  summary: "find balanced openings, for Swap2 or for matches",
  operands: "[BOARD]",
  details: `${BOARD_DETAILS}\nThe limits are for each opening. The lines are what match --openings reads.`,
  options: {
    ...BOARD_OPTIONS,
    count: integer("N", "how many", 1, 100_000).or(10),
    stones: integer("K", "the stones in each", 1, 40).or(3),
    seed: seedOption("with --nodes, repeat the openings"),
    ...limitOptions("1s"),
  },
  run(args, context) {
    const { host } = context;
    const [start, limits] = [createGame(readSettings(args)), readLimits(args)];
    const [random, known] = [new Random(args.seed ?? host.randomSeed()), new Set<string>()];
    return withBot(context, limits, async (advisor) => {
      while (known.size < args.count) {
        const opening = await balancedOpeningFrom(start, args.stones, advisor, { limits, random, known });
        if (!opening) {
          throw new Failure(
            "outside",
            `No more balanced openings of ${plural(args.stones, "stone")} were found. Try more --stones or --time.`,
          );
        }
        known.add(positionKey(opening));
        host.out(`${formatPoints(opening.moves)}\n`);
      }
    });
  },
});
