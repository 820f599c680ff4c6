/**
 * Measures the bot under tournament conditions, on 15x15. GAMES is even, and 200 unless given.
 *
 *     deno run --allow-read bench/measure/tournament.ts swap2|taraguchi|random-openings|caro|clock [GAMES] [AT_A_TIME] [SEED]
 */
import { createGomokuBot } from "../../ai/mod.ts";
import type { Limits } from "../../lib/gomoku/advisor.ts";
import { opponent, samePoint } from "../../lib/gomoku/board.ts";
import { type Game, stonesOf } from "../../lib/gomoku/game.ts";
import { randomStep } from "../../lib/gomoku/opening/candidates.ts";
import { type Opening, startOpening } from "../../lib/gomoku/opening/opening.ts";
import { OPENING_RULE_NAMES, OPENING_RULES, type OpeningRule } from "../../lib/gomoku/opening/opening_rules.ts";
import type { RuleSet } from "../../lib/gomoku/rules/rule_sets.ts";
import { type Settings, withDefaults } from "../../lib/gomoku/settings.ts";
import { setUpGame } from "../../lib/gomoku/setup.ts";
import { botContestant, type Contestant } from "../../lib/match/contestant.ts";
import { type MatchPlan, playMatch } from "../../lib/match/match.ts";
import type { MatchGame } from "../../lib/match/match_game.ts";
import { balancedOpening } from "../../lib/match/openings.ts";
import { estimate } from "../../lib/match/statistics.ts";
import { Tally } from "../../lib/match/tally.ts";
import { Random, scramble } from "../../lib/random.ts";
import { formatNumber, formatPercent, plural } from "../../lib/text.ts";

const [name, ...numbers] = Deno.args;
const [games = 200, concurrency = 1, seed = 1] = numbers.map(Number);

/** A move of level 7 takes 25,000 nodes whatever this says. A decision in the opening is many searches. */
const LEVEL_7 = { level: 7, limits: { nodes: 250_000 } };
const CARO_BOT = { level: 8, limits: { nodes: 25_000 } };
const CLOCK = { base: 5000, increment: 50 };

const boardFor = (rules: RuleSet): Settings => withDefaults({ rows: 15, columns: 15, rules });
const start = (rule: OpeningRule): Opening =>
  startOpening(rule, boardFor(OPENING_RULES[rule].isForRenju ? "renju" : "standard"));

function bot(strength: { level: number; limits: Limits }, seat: number): Contestant {
  return botContestant(createGomokuBot({ workers: true }), { ...strength, seed: 2 * seed + seat });
}

function balanced(rules: RuleSet): MatchPlan["opening"] {
  const judge = createGomokuBot().advise;
  return (pair) => balancedOpening(boardFor(rules), new Random(scramble(seed) + pair), judge, 5000);
}

/** Plays the match, and prints the first player's result. */
async function measure(
  title: string,
  plan: Pick<MatchPlan, "opening" | "contestants" | "clocks">,
  onGame?: (result: MatchGame) => void,
): Promise<Tally> {
  const tally = new Tally();
  await playMatch({
    ...plan,
    games,
    concurrency,
    mostMoves: Infinity,
    onGame(result) {
      if (result.forfeit) throw new Error(`In game ${result.number} a bot ${result.forfeit}`);
      tally.add(result);
      onGame?.(result);
      if (tally.games % 20 === 0) console.error(`${tally.games} of ${games}: ${counts(tally)}`);
      return true;
    },
  });
  const { score, low, high } = estimate(tally.pairs);
  console.log(`${title}: ${counts(tally)}, ${percent(score)} (${percent(low)} to ${percent(high)})`);
  return tally;
}

const percent = (share: number): string => formatPercent(share, 1);
const counts = ({ wins, losses, draws }: Tally): string => `+${wins} -${losses} =${draws}`;

async function againstItself(rule: OpeningRule): Promise<void> {
  const tally = await measure(`Level 7 against itself, ${OPENING_RULES[rule].title}`, {
    opening: () => start(rule),
    contestants: () => [bot(LEVEL_7, 0), bot(LEVEL_7, 1)],
  });
  const { openerScore, blackScore, differentOpenings } = Tally.openingTotals([tally]);
  console.log(`The opener scores ${percent(openerScore)}, and Black ${percent(blackScore)}.`);
  console.log(`${plural(differentOpenings, "different opening")}, not counting turns and mirrors.`);
}

/** The pairs of games go round the rules in which a player chooses a color. */
async function againstRandomOpenings(): Promise<void> {
  const rules = OPENING_RULE_NAMES.filter((rule) => OPENING_RULES[rule].stages.some(({ kind }) => kind === "choose"));
  const tallies = new Map(rules.map((rule) => [rule, new Tally()]));
  const twin = (): Contestant => ({
    ...bot(LEVEL_7, 1),
    steps: (opening, number) =>
      Promise.resolve([randomStep(opening, new Random(scramble(scramble(seed) + number) + opening.history.length))]),
  });
  await measure(
    "Level 7 against a twin that opens at random",
    { opening: (pair) => start(rules[pair % rules.length]), contestants: () => [bot(LEVEL_7, 0), twin()] },
    (result) => tallies.get(result.opening!.rule)!.add(result),
  );
  for (const [rule, tally] of tallies) {
    if (tally.games > 0) console.log(`${OPENING_RULES[rule].title}: ${counts(tally)}`);
  }
}

/** A blocked five would end a standard game, so the twin is shown one of its stones in the other color. */
function asStandard(game: Game, random: Random): Game {
  for (let stones = stonesOf(game);;) {
    const seen = setUpGame(boardFor("standard"), stones, game.turn) as Game;
    if (seen.winningLine.length === 0) return seen;
    const point = random.pick(seen.winningLine);
    stones = stones.map((stone) => samePoint(stone, point) ? { ...stone, color: opponent(stone.color) } : stone);
  }
}

async function caro(): Promise<void> {
  function twin(): Contestant {
    const standard = bot(CARO_BOT, 1);
    return { ...standard, move: (game, number) => standard.move(asStandard(game, new Random(number)), number) };
  }
  await measure("Level 8 under Caro against a twin that takes the rules for standard", {
    opening: balanced("caro"),
    contestants: () => [bot(CARO_BOT, 0), twin()],
  });
}

async function clock(): Promise<void> {
  function fourteenth(): Contestant {
    const twin = createGomokuBot({ workers: true });
    const request = { level: 8, limits: { threads: 1 }, seed: 2 * seed + 1 };
    return {
      ...botContestant(twin, request),
      move: (game, number, clock) =>
        botContestant(twin, { ...request, limits: { threads: 1, ms: clock!.left / 14 } }).move(game, number),
    };
  }
  const { timeLosses, longestMs } = await measure("The time manager against a fourteenth of the clock, 5s+50ms", {
    opening: balanced("freestyle"),
    clocks: [CLOCK, CLOCK],
    contestants: () => [bot({ level: 8, limits: { threads: 1 } }, 0), fourteenth()],
  });
  console.log(`Lost on time: ${timeLosses.join(" and ")}.`);
  console.log(`Slowest move: ${longestMs.map((ms) => formatNumber(ms)).join(" and ")} ms.`);
}

const CLAIMS = new Map([
  ["swap2", () => againstItself("swap2")],
  ["taraguchi", () => againstItself("taraguchi")],
  ["random-openings", againstRandomOpenings],
  ["caro", caro],
  ["clock", clock],
]);

const claim = CLAIMS.get(name);
if (!claim || ![games / 2, concurrency, seed].every((number) => Number.isInteger(number) && number > 0)) {
  console.error(`Usage: tournament.ts ${[...CLAIMS.keys()].join("|")} [GAMES, even] [AT_A_TIME] [SEED]`);
  Deno.exit(2);
}
await claim();
