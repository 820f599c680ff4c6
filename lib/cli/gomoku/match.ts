import { opponent } from "../../gomoku/board.ts";
import type { Game } from "../../gomoku/game.ts";
import type { Settings } from "../../gomoku/settings.ts";
import { treeOf } from "../../gomoku/tree.ts";
import { type MatchGame, type Pair, playMatch } from "../../match/match.ts";
import { balancedOpening, nthOpening, parseOpenings } from "../../match/openings.ts";
import { eloOf, estimate, sprt, SPRT_BOUND } from "../../match/statistics.ts";
import { Tally } from "../../match/tally.ts";
import { matchReport, type MatchSummary } from "../../present/gomoku/match_report.ts";
import { Random, scramble } from "../../random.ts";
import { decodeText } from "../../records/decode.ts";
import { MAX_RECORD_BYTES } from "../../records/record.ts";
import { fitsSgf } from "../../records/sgf_writer.ts";
import { writeRecord } from "../../records/write.ts";
import { quoted } from "../../text.ts";
import { type Arguments, badUsage } from "../arguments.ts";
import { type Command, type Context, JSON_OPTION, print, printJson } from "../command.ts";
import { Progress } from "../progress.ts";
import { limitOptions, readLimits, readSeed, readThreads } from "../search_arguments.ts";
import { parsePlayer } from "./match_players.ts";
import { BOARD_DETAILS, BOARD_OPTIONS, inFile, readSettings } from "./position_arguments.ts";

const NODES_TO_JUDGE_OPENING = 5000;

export const matchCommand: Command = {
  name: "gomoku match",
  summary: "play two levels, builds or outside engines against each other",
  operands: "[BOARD] --first PLAYER --second PLAYER",
  details: `${BOARD_DETAILS}
A PLAYER is a level from 1 to 8, or the command that starts a Gomocup engine (this needs --allow-run).
Each opening is played twice, with colors swapped. A crash, a hang or an illegal move loses that game.`,
  options: {
    first: ["PLAYER", "the player whose result is given (default 8)"],
    second: ["PLAYER", "its opponent (default 7)"],
    games: ["N", "an even number of games (default 100)"],
    ...BOARD_OPTIONS,
    ...limitOptions("150ms"),
    "first-threads": ["N", "threads for the first player alone"],
    openings: ["FILE", "an opening on each line (default: balanced ones from the seed)"],
    seed: ["N", "repeat the openings and the levels' choices"],
    concurrency: ["N", "games at a time (default: as many as the cores allow)"],
    "draw-after": ["N", "call a game drawn after N moves (default 400)"],
    sprt: ["LOW,HIGH", "stop once the Elo difference is shown to be LOW or HIGH (reported for 0,10)"],
    output: ["FILE", "add the games to a file, as SGF (over 52 a side, a JSON save on each line)"],
    ...JSON_OPTION,
  },
  run: runMatch,
};

async function runMatch(args: Arguments, context: Context): Promise<void> {
  const { host } = context;
  const settings = readSettings(args);
  const limits = readLimits(args, 150);
  const seed = readSeed(args, context);
  const firstLimits = { ...limits, threads: readThreads(args, "first-threads") ?? limits.threads };
  const first = parsePlayer(args.text("first") ?? "8", firstLimits, seed, context);
  const second = parsePlayer(args.text("second") ?? "7", limits, seed + 1, context);
  const names: Pair<string> = [first.name, second.name];
  const games = args.integer("games", 2, 1_000_000) ?? 100;
  if (games % 2 !== 0) throw badUsage(`--games must be even, since each opening is played twice. Try ${games + 1}.`);
  const bounds = readBounds(args.text("sprt") ?? "0,10");
  const tally = new Tally();
  const progress = new Progress(host);
  const plan = {
    games,
    concurrency: args.integer("concurrency", 1, 256) ??
      Math.max(1, Math.floor(host.cores / Math.max(first.threads, second.threads))),
    mostMoves: args.integer("draw-after", 1, 1_000_000) ?? 400,
    opening: openingSource(args, settings, seed, context),
  };
  const save = gameSaver(args.text("output"), names, context);

  await playMatch({
    ...plan,
    contestants: () => [first.create(), second.create()],
    onGame(result) {
      tally.add(result);
      save(result);
      if (result.forfeit) {
        progress.clear();
        host.err(
          `Game ${result.number + 1}: ${names[Number(result.outcome === result.firstColor)]} ${result.forfeit}\n`,
        );
      }
      progress.show(tally.games / games, `${tally.games} of ${games}: +${tally.wins} -${tally.losses} =${tally.draws}`);
      return !args.has("sprt") || sprt(tally.pairs, ...bounds).verdict === "undecided";
    },
  }).finally(() => progress.clear());
  const summary = { first: names[0], second: names[1], ...settings, seed, ...resultsOf(tally, bounds) };
  if (args.has("json")) printJson(host, summary);
  else print(host, matchReport(summary, SPRT_BOUND));
}

function readBounds(text: string): Pair<number> {
  const [low, high, ...rest] = text.split(",").map((part) => part.trim() === "" ? NaN : Number(part));
  if (rest.length === 0 && low >= -1000 && low < high && high <= 1000) return [low, high];
  throw badUsage(
    `--sprt takes two Elo differences from -1000 to 1000, the lower first, like 0,10; not ${quoted(text)}.`,
  );
}

function openingSource(
  args: Arguments,
  settings: Settings,
  seed: number,
  { host, bots }: Context,
): (pair: number) => Game | Promise<Game> {
  const path = args.text("openings");
  if (path === undefined) {
    const judge = bots.gomoku({ workers: false }).advise;
    return (pair) => balancedOpening(settings, new Random(scramble(seed) + pair), judge, NODES_TO_JUDGE_OPENING);
  }
  const text = decodeText(host.readFile(path, MAX_RECORD_BYTES));
  const openings = inFile(path, () => parseOpenings(text, settings));
  return (pair) => nthOpening(openings, pair);
}

/** Adds each game to the file as it ends, so that an interrupted match loses none. */
function gameSaver(
  path: string | undefined,
  [first, second]: Pair<string>,
  { host }: Context,
): (result: MatchGame) => void {
  if (path === undefined) return () => {};
  host.appendFile(path, "");
  return ({ game, firstColor, outcome, forfeit }) => {
    const names = { [firstColor]: first, [opponent(firstColor)]: second };
    const record = treeOf(game, { names, result: outcome, comment: forfeit && `The loser ${forfeit}` });
    host.appendFile(path, writeRecord(record, fitsSgf(game.settings) ? "sgf" : "json").text);
  };
}

function resultsOf(
  { games, wins, losses, draws, forfeits, longestMs, pairs }: Tally,
  bounds: Pair<number>,
): Omit<MatchSummary, "first" | "second" | "seed" | keyof Settings> {
  const { score, low, high } = estimate(pairs);
  const elo = { elo: eloOf(score), eloLow: eloOf(low), eloHigh: eloOf(high) };
  return {
    games,
    wins,
    losses,
    draws,
    score,
    low,
    high,
    ...elo,
    sprt: { bounds, ...sprt(pairs, ...bounds) },
    forfeits,
    longestMs,
  };
}
