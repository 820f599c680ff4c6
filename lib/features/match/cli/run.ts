/** Plays the games of `match`, and reports them. */
import { formatTimeControl } from "../../../gomoku/clock.ts";
import { createGame } from "../../../gomoku/game.ts";
import { startOpening } from "../../../gomoku/opening/opening.ts";
import { type MatchPlan, playMatch } from "../../../match/match.ts";
import { firstPlayersScore, type Pair } from "../../../match/match_game.ts";
import { balancedOpening, nthOpening } from "../../../match/openings.ts";
import { type Pairing, pairingsOf, standingsOf } from "../../../match/round_robin.ts";
import { eloOf, estimate, sprt, SPRT_BOUND } from "../../../match/statistics.ts";
import { Tally } from "../../../match/tally.ts";
import { Random, scramble } from "../../../random.ts";
import { plural } from "../../../text.ts";
import { type Context, print, printJson } from "../../../ui/cli/command.ts";
import { Progress } from "../../../ui/cli/progress.ts";
import { type MatchConditions, matchReport, type PairingSummary, roundRobinReport } from "../view.ts";
import { MatchFiles } from "./files.ts";
import type { MatchArguments } from "./options.ts";
import { contestantFor, isOutside, type Player } from "./players.ts";
import { type MatchSetup, readMatchSetup } from "./setup.ts";

const NODES_TO_JUDGE_OPENING = 5000;

export async function runMatch(args: MatchArguments, context: Context): Promise<void> {
  const { host } = context;
  const setup = readMatchSetup(args, host);
  const files = new MatchFiles(args, setup, context);
  const pairings = pairingsOf(setup.players.length);
  for (const entry of files.journal?.entries ?? []) {
    const tally = pairings.at(entry.pairing)?.tally;
    if (entry.number < setup.games && !tally?.has(entry.number)) tally?.add(entry);
  }
  if (gamesIn(pairings) > 0) host.err(`Going on after ${plural(gamesIn(pairings), "game")}.\n`);
  await playPairings(pairings, setup, files, context);

  const conditions = conditionsOf(setup, files.seed, pairings);
  const results = pairings.map((pairing) => summaryOf(pairing, setup));
  if (pairings.length === 1) {
    const summary = { ...results[0], ...conditions };
    return args.json ? printJson(host, summary) : print(host, matchReport(summary, SPRT_BOUND));
  }
  const standings = standingsOf(setup.players.length, pairings)
    .map((standing) => ({ name: setup.players[standing.player].name, ...standing }));
  const summary = { ...conditions, games: gamesIn(pairings), standings, pairings: results };
  return args.json ? printJson(host, summary) : print(host, roundRobinReport(summary));
}

function gamesIn(pairings: readonly Pairing[]): number {
  return pairings.reduce((sum, { tally }) => sum + tally.games, 0);
}

async function playPairings(
  pairings: readonly Pairing[],
  setup: MatchSetup,
  files: MatchFiles,
  context: Context,
): Promise<void> {
  const { host } = context;
  const { games, concurrency, mostMoves } = setup;
  const progress = new Progress(host);
  const opening = openingSource(setup, files.seed, context);
  const contestant = (place: number) => {
    const player = setup.players[place];
    return contestantFor(player, files.seed + place, context, isOutside(player) ? files.logFor(player) : undefined);
  };
  for (const [index, { players: [first, second], tally }] of pairings.entries()) {
    const players: Pair<Player> = [setup.players[first], setup.players[second]];
    const isDecided = (): boolean => setup.stopsEarly && sprt(tally.pairs, ...setup.bounds).verdict !== "undecided";
    const wasDecided = isDecided();
    await playMatch({
      games,
      concurrency,
      mostMoves,
      opening,
      clocks: [players[0].clock, players[1].clock],
      contestants: () => [contestant(first), contestant(second)],
      skips: (number) => tally.has(number) || (wasDecided && !tally.has(number ^ 1)),
      onGame(result) {
        tally.add(result);
        files.add(index, result, players);
        const fault = result.isLostOnTime ? "ran out of time" : result.forfeit;
        if (fault) {
          progress.clear();
          host.err(`Game ${index * games + result.number + 1}: ${players[firstPlayersScore(result)].name} ${fault}\n`);
        }
        const [played, all] = [gamesIn(pairings), pairings.length * games];
        const score = pairings.length > 1 ? "" : `: +${tally.wins} -${tally.losses} =${tally.draws}`;
        progress.show(played / all, `${played} of ${all}${score}`);
        return !isDecided();
      },
    }).finally(() => progress.clear());
  }
}

function openingSource(
  { settings, rule, openings }: MatchSetup,
  seed: number,
  { bots }: Context,
): MatchPlan["opening"] {
  if (rule) return () => rule === "none" ? createGame(settings) : startOpening(rule, settings);
  if (openings) return (pair) => nthOpening(openings, pair);
  const judge = bots.gomoku({ workers: false }).advise;
  return (pair) => balancedOpening(settings, new Random(scramble(seed) + pair), judge, NODES_TO_JUDGE_OPENING);
}

function conditionsOf({ settings, rule, players }: MatchSetup, seed: number, pairings: Pairing[]): MatchConditions {
  const totals = Tally.openingTotals(pairings.map(({ tally }) => tally));
  return {
    ...settings,
    seed,
    clocks: players.map(({ clock }) => clock ? formatTimeControl(clock) : null),
    opening: rule && rule !== "none" ? { rule, ...totals } : null,
  };
}

function summaryOf({ players, tally }: Pairing, setup: MatchSetup): PairingSummary {
  const { games, wins, losses, draws, forfeits, timeLosses, longestMs, pairs } = tally;
  const { bounds } = setup;
  const [first, second] = players.map((place) => setup.players[place].name);
  const { score, low, high } = estimate(pairs);
  const elo = { elo: eloOf(score), eloLow: eloOf(low), eloHigh: eloOf(high) };
  const counts = { games, wins, losses, draws, forfeits, timeLosses, longestMs };
  return { first, second, ...counts, score, low, high, ...elo, sprt: { bounds, ...sprt(pairs, ...bounds) } };
}
