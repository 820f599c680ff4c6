/**
 * Reviews games between bots, and puts every mark to a search with ten times the nodes. That search sees the board
 * mirrored, so that it never merely repeats one of the review's own.
 *
 *     deno run bench/measure/review_audit.ts [GAMES] [NODES] [FIRST_SEED]
 *
 * A mark is contradicted if the search finds any of these:
 *
 * - missed win: a proof that the move played still wins, or that the position before it was lost.
 * - missed defence: a proof that the position was lost already, that the better move loses too, or that the move
 *   played wins.
 * - mistake, losing move: any of those proofs; that the move played is the best; or that it leaves as good a chance as
 *   the better move does.
 */
import { localAdvisor } from "../../ai/gomoku/workers/local_advisor.ts";
import type { Goal } from "../../lib/gomoku/advisor.ts";
import { type Point, samePoint, type Stone } from "../../lib/gomoku/board.ts";
import { formatPoints } from "../../lib/gomoku/coordinates.ts";
import { createGame, type Game, replay, rewind, stonesOf } from "../../lib/gomoku/game.ts";
import { RULE_SET_NAMES, type RuleSet } from "../../lib/gomoku/rules/rule_sets.ts";
import { withDefaults } from "../../lib/gomoku/settings.ts";
import { setUpGame } from "../../lib/gomoku/setup.ts";
import { type Mark, treeOf } from "../../lib/gomoku/history/tree.ts";
import { type ReviewedMove, reviewGame } from "../../lib/features/review/model/review.ts";
import { Random } from "../../lib/random.ts";

const [GAMES = 200, NODES = 2000, FIRST_SEED = 1] = Deno.args.map(Number);
const LEVELS = [2, 3, 4, 5, 6];
const MOST_MOVES = 70;
/** Where separate fights are set up on a large board. The first two are near enough to run into each other. */
const FIGHT_CORNERS = [[3, 3], [5, 15], [4, 42], [40, 6], [41, 40]];

const advise = localAdvisor();

async function playedOn(start: Game, random: Random, mostMoves: number): Promise<Game> {
  const levels = { black: random.pick(LEVELS), white: random.pick(LEVELS) };
  const seed = random.below(1e6);
  let game = start;
  while (!game.outcome && game.moves.length < mostMoves) {
    const { best } = await advise(game, { level: levels[game.turn], seed, limits: { nodes: 5000 } });
    game = replay(game, [best!]).game;
  }
  return game;
}

async function separateFights(rules: RuleSet, random: Random): Promise<Stone[]> {
  const stones: Stone[] = [];
  for (const [rows, columns] of FIGHT_CORNERS) {
    const { moves } = await playedOn(createGame({ rules, rows: 11, columns: 11 }), random, 6 + 2 * random.below(2));
    stones.push(...moves.map(({ row, column, color }) => ({ row: row + rows, column: column + columns, color })));
  }
  return stones;
}

/** Half are on the rule set's usual board, a quarter on 100x100, and a quarter on 60x60 with five fights under way. */
async function botGame(seed: number): Promise<Game> {
  const random = new Random(seed);
  const rules = RULE_SET_NAMES[(seed >> 2) % RULE_SET_NAMES.length];
  const side = [undefined, 100, undefined, 60][seed % 4];
  const stones = side === 60 ? await separateFights(rules, random) : [];
  const start = setUpGame(withDefaults({ rules, rows: side, columns: side }), stones, "black") as Game;
  return await playedOn(start, random, MOST_MOVES);
}

/** What the longer search says against each of a move's marks. */
async function objections(end: Game, { number, move, line, marks }: ReviewedMove): Promise<(string | undefined)[]> {
  const mirrored = <Place extends Point>(point: Place): Place => ({
    ...point,
    column: end.settings.columns - 1 - point.column,
  });
  const before = setUpGame(end.settings, stonesOf(rewind(end, number - 1)).map(mirrored), move.color) as Game;
  const [played, better] = [move, line[0]].map((point) => replay(before, [mirrored(point as Stone)]).game);
  /** The mover's chance, which only a proof makes 0 or 1. */
  async function search(game: Game, goal: Goal): Promise<{ chance: number; best: Point | null }> {
    if (game.outcome) return { chance: game.outcome === "draw" ? 0.5 : 1, best: null };
    const { chance, best } = await advise(game, { goal, limits: { nodes: 10 * NODES } });
    return { chance: game.turn === move.color ? chance : 1 - chance, best };
  }
  const atBefore = await search(before, "analyze");
  const atPlayed = await search(played, "analyze");
  const atBetter = await search(better, "analyze");
  const isWon = atBefore.chance === 1;
  const proof = atBefore.chance === 0 || (!isWon && (await search(before, "defend")).chance === 0)
    ? "it was lost already"
    : atPlayed.chance === 1 || (atPlayed.chance > 0 && (await search(played, "defend")).chance === 1)
    ? "the move wins"
    : atBetter.chance === 0 || (atBetter.chance < 1 && (await search(better, "solve")).chance === 0)
    ? "the better move loses"
    : undefined;
  const estimate = samePoint(atBefore.best!, mirrored(move as Stone))
    ? "the move is the best"
    : atPlayed.chance >= atBetter.chance
    ? "the move is as good as the better one"
    : undefined;
  return marks.map((mark) => proof ?? (mark === "mistake" || mark === "losing-move" ? estimate : undefined));
}

const tally = new Map<Mark, { marks: number; contradicted: number }>();
const totals = { moves: 0, decided: 0, withLosingMove: 0, reviewNodes: 0 };
for (let seed = FIRST_SEED; seed < FIRST_SEED + GAMES; seed++) {
  const game = await botGame(seed);
  const { moves } = await reviewGame(treeOf(game), async (position, request) => {
    const analysis = await advise(position, request);
    totals.reviewNodes += analysis.nodes;
    return analysis;
  }, { limits: { nodes: NODES } });
  totals.moves += moves.length;
  totals.decided += Number(game.outcome === "black" || game.outcome === "white");
  totals.withLosingMove += Number(moves.some(({ marks }) => marks.includes("losing-move")));
  for (const reviewed of moves.filter(({ marks }) => marks.length > 0)) {
    for (const [index, objection] of (await objections(game, reviewed)).entries()) {
      const mark = reviewed.marks[index];
      const { marks = 0, contradicted = 0 } = tally.get(mark) ?? {};
      tally.set(mark, { marks: marks + 1, contradicted: contradicted + Number(objection !== undefined) });
      if (!objection) continue;
      const chances = [reviewed.chanceBefore, reviewed.chanceAfter].map((chance) => chance.toFixed(3)).join(" to ");
      const points = formatPoints([reviewed.move, reviewed.line[0]] as Stone[]).replace(" ", " for ");
      console.log(`Seed ${seed}, move ${reviewed.number} (${points}, ${chances}), ${mark}: ${objection}.`);
    }
  }
}
console.table(Object.fromEntries(tally));
console.log(totals);
