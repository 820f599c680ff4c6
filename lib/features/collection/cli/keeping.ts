import { Failure } from "../../../failure.ts";
import { COLORS } from "../../../gomoku/board.ts";
import { type FileToSave, SEVERAL_FORMATS } from "../../../records/formats.ts";
import { numbersWhere } from "../../../store/schema.ts";
import { plural, quoted } from "../../../text.ts";
import { type Arguments, badUsage, choice, flag, parsed, parseInteger, text } from "../../../ui/cli/arguments.ts";
import { print, printJson, type Program, program } from "../../../ui/cli/command.ts";
import { coreLimitOptions, readCoreLimits } from "../../../ui/cli/limits.ts";
import { rulesOption } from "../../../ui/cli/position.ts";
import { Progress } from "../../../ui/cli/progress.ts";
import { withStore } from "../../../ui/cli/store.ts";
import { saveFile } from "../../../ui/saving.ts";
import { recordFile } from "../../controller.ts";
import type { Ledger } from "../../game_store.ts";
import { REVIEW_MS_PER_MOVE } from "../../review/model/review.ts";
import { reviewGames } from "../../review/store/batch.ts";
import { keptReview } from "../../review/store/kept.ts";
import { describeBatch, reviewJson } from "../../review/view/report.ts";
import { emptyBin, setDeleted } from "../store/bin.ts";
import { correctGames, parseDay } from "../store/correction.ts";
import { exportGames } from "../store/export.ts";
import { A_DAY, describeCorrected } from "../view/games.ts";
import { describeBin } from "../../catalog.ts";
import { NO_MATCH } from "../view/report.ts";
import { FILTER_OPTIONS, readQuery } from "./games.ts";

/** The commands that change, write and review what the collection holds. */

const ID_OPTIONS = { import: FILTER_OPTIONS.import };

/** It throws unless every one of them is there. */
function idsIn(args: Arguments<typeof ID_OPTIONS>, { database }: Ledger): number[] {
  if (args.import !== undefined) {
    args.forbidPositionals("with --import");
    const ids = numbersWhere(database, "import = ?", args.import);
    if (ids.length === 0) throw badUsage(`There is no import ${args.import}. See: fives gomoku games --imports`);
    return [...ids];
  }
  const ids = args.positionals.flatMap((word) => word.split(",")).filter(Boolean).map((word) =>
    parseInteger("A game's number", word, 1, 1e9)
  );
  if (ids.length === 0) throw badUsage("Name the games by their numbers, as fives gomoku games lists them.");
  const missing = ids.find((id) => numbersWhere(database, "id = ?", id).length === 0);
  if (missing) throw badUsage(`There is no stored game ${missing}, and nothing was changed. See: fives gomoku games`);
  return [...new Set(ids)];
}

function binCommand(isDeleted: boolean): Program {
  return program({
    summary: isDeleted ? "move games to the bin" : "bring games back from the bin",
    operands: "ID...",
    options: ID_OPTIONS,
    run: (args, { host }) =>
      withStore(host, async (store) => {
        const { ledger } = store.require("write");
        const ids = idsIn(args, ledger);
        await setDeleted(ledger, "games", ids, isDeleted);
        const [games, undo] = [
          plural(ids.length, "game"),
          "To undo that, run the same with restore in place of delete.",
        ];
        print(host, [isDeleted ? `Moved ${games} to the bin. ${undo}` : `Brought ${games} back.`]);
      }),
  });
}

export const [deleteCommand, restoreGamesCommand] = [true, false].map(binCommand);

export const emptyBinCommand = program({
  summary: "remove the deleted games and studies for good",
  options: {},
  run: (_, { host }) =>
    withStore(
      host,
      async (store) => print(host, [`Removed ${describeBin(await emptyBin(store.require("write").ledger))}.`]),
    ),
});

export const editCommand = program({
  summary: "correct the players, event, date, result or rules of games",
  operands: "ID...",
  options: {
    black: text("NAME", "Black's name"),
    white: text("NAME", "White's name"),
    event: text("TEXT", "the event; an empty text takes it away"),
    date: parsed("DAY", "the date, like 2026-03-15", (typed) => {
      const day = parseDay(typed);
      if (day === undefined) throw badUsage(`--date must be ${A_DAY}, not ${quoted(typed)}.`);
      return day;
    }),
    result: choice("RESULT", "who won", [...COLORS, "draw", "none"] as const),
    rules: rulesOption("the rules"),
    ...ID_OPTIONS,
  },
  run(args, { host }) {
    const { black, white, event, date, result, rules } = args;
    const correction = { black, white, event, date, result, rules };
    if (Object.values(correction).every((value) => value === undefined)) {
      throw badUsage("Say what to correct, such as: --black NAME");
    }
    return withStore(host, async (store) => {
      const { ledger } = store.require("write");
      const [count, ...refusals] = describeCorrected(await correctGames(ledger, idsIn(args, ledger), correction));
      print(host, [count]);
      if (refusals.length > 0) throw new Failure("outside", refusals.join("\n"));
    });
  },
});

export const exportGamesCommand = program({
  summary: "write the games that a search finds to one file",
  operands: "[BOARD] --output FILE",
  details: "An .sgf holds the games with all their notes, and a .txt their moves. One game may go into any format.",
  options: { ...FILTER_OPTIONS, output: text("FILE", "where to write; - is standard output") },
  run(args, { host }) {
    const [{ output }, query] = [args, readQuery(args)];
    if (!output) throw badUsage("Name a file for the games: --output games.sgf");
    return withStore(host, async (store) => {
      const collection = await store.require("read").collection();
      const ids = collection.numbers(query);
      if (ids.length === 0) throw new Failure("outside", `${NO_MATCH} Nothing was written.`);
      const file: FileToSave = ids.length === 1 ? recordFile([collection.load(ids[0])!], "game") : {
        name: "games",
        formats: SEVERAL_FORMATS,
        games: ids.length,
        write: (format) => exportGames(collection, ids, format),
      };
      if (output === "-") host.out((await file.write("sgf")).content as string);
      else print(host, [`${plural(ids.length, "game")}. ${await saveFile(host, file, output, "line")}`]);
    });
  },
});

export const reviewGamesCommand = program({
  summary: "review the games that a search finds, and keep the reviews",
  operands: "[BOARD]",
  details: `The limits are for each move. A game that has as deep a review already is passed over, so the same
command goes on where it was stopped.`,
  options: {
    ...FILTER_OPTIONS,
    ...coreLimitOptions(`${REVIEW_MS_PER_MOVE}ms`),
    json: flag("then print every one of their reviews"),
  },
  run(args, { host, bots }) {
    const [query, limits] = [readQuery(args), readCoreLimits(args, host)];
    return withStore(host, async (store) => {
      const collection = await store.require("write").collection();
      const [ids, progress] = [collection.numbers(query), new Progress(host)];
      const watch = { onProgress: (share: number, label: string) => progress.show(share, label) };
      const batch = await reviewGames({ bots, store }, collection, ids, limits, watch).finally(() => progress.clear());
      if (!args.json) return print(host, [ids.length > 0 ? describeBatch(batch) : NO_MATCH]);
      const games = ids.map((id) => ({
        id,
        ...reviewJson(keptReview(store.ledger, collection.original(id)!)!.review),
      }));
      printJson(host, { ...batch, games });
    });
  },
});
