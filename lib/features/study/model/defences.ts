/** Puts each answer to a threat to the solver. A move holds only once the solver has ruled out every win by threats. */
import type { Variation } from "../../../gomoku/advisor.ts";
import { distanceBetween, EMPTY, type Point, stoneAt } from "../../../gomoku/board.ts";
import { type Game, play } from "../../../gomoku/game.ts";
import { AXES, step } from "../../../gomoku/lines.ts";
import { surveyPoints } from "../../../gomoku/survey.ts";
import { type Defences, withFreeMove } from "./study.ts";
import { type Searches, verdictOf } from "./engine.ts";

/** On a board of up to so many points, every one is tried. */
const MOST_POINTS = 1024;
const FIRST_TRY_MS = 10;
const MS_BETWEEN_REPORTS = 100;

/** `stuck` is a move that the solver has given up on. */
type Finding = "holding" | "delaying" | "failing" | "stuck" | undefined;

function square(corner: Point, rows: number, columns: number): Point[] {
  return Array.from(
    { length: rows * columns },
    (_, index) => ({ row: corner.row + Math.floor(index / columns), column: corner.column + index % columns }),
  );
}

/** The legal moves worth trying, the nearest to the threat first. */
function candidates(game: Game, { line }: Variation, isEveryMove: boolean): Point[] {
  const { rows, columns, win } = game.settings;
  const side = 2 * win + 1;
  const points = isEveryMove
    ? square({ row: 0, column: 0 }, rows, columns)
    : line.flatMap(({ row, column }) => square({ row: row - win, column: column - win }, side, side));
  const keyOf = ({ row, column }: Point): number => row * columns + column;
  const empty = new Map(
    points.filter((point) => stoneAt(game.board, point) === EMPTY).map((point) => [keyOf(point), point]),
  );
  for (const { point } of surveyPoints(game, [...empty.values()]).forbidden) empty.delete(keyOf(point));
  const nearness = (point: Point): number => Math.min(...line.map((move) => distanceBetween(move, point)));
  return [...empty.values()].sort((first, second) => nearness(first) - nearness(second));
}

/** The position after the block, if the last move was a four that one stone stops. */
function afterBlock(game: Game, four: Point): Game | undefined {
  const { win } = game.settings;
  const onLines = AXES.flatMap((axis) =>
    Array.from({ length: 2 * win + 1 }, (_, index) => step(four, axis, index - win))
  );
  const { winning } = surveyPoints(withFreeMove(game), onLines);
  const block = winning.length === 1 && play(game, winning[0]);
  return block && block.ok ? block.game : undefined;
}

async function tryDefence(searches: Searches, game: Game, point: Point, ms: number): Promise<Finding> {
  const solve = async (position: Game, ifWon: Finding): Promise<Finding> => {
    if (position.outcome) return position.outcome === game.turn || position.outcome === "draw" ? "holding" : "failing";
    const { analysis, isLast } = await searches.ask(position, { goal: "solve" }, ms);
    const verdict = verdictOf(analysis);
    return verdict === "none" ? "holding" : verdict ? ifWon : isLast ? "stuck" : undefined;
  };
  const result = play(game, point);
  if (!result.ok) return "failing";
  const finding = await solve(result.game, "failing");
  const blocked = finding === "holding" && !result.game.outcome && afterBlock(result.game, point);
  return blocked ? solve(withFreeMove(blocked), "delaying") : finding;
}

/** Goes on from what is `known`, if the question has been asked before. */
export async function findDefences(searches: Searches, game: Game, threat: Variation, known?: Defences): Promise<void> {
  const isEveryMove = game.settings.rows * game.settings.columns <= MOST_POINTS;
  const found = new Map<Point, Finding>();
  for (const finding of ["holding", "delaying"] as const) {
    known?.[finding].forEach((point) => found.set(point, finding));
  }
  for (const point of known?.unsettled ?? candidates(game, threat, isEveryMove)) found.set(point, undefined);
  const having = (...findings: Finding[]): Point[] =>
    [...found.keys()].filter((point) => findings.includes(found.get(point)));
  let reportedAt = 0;
  const report = (): void => {
    const [holding, delaying, unsettled] = [having("holding"), having("delaying"), having(undefined, "stuck")];
    searches.report({ defences: { holding, delaying, unsettled, isEveryMove } });
    reportedAt = performance.now();
  };
  for (const ms of searches.rounds(FIRST_TRY_MS, 4)) {
    for (const point of having(undefined)) {
      if (searches.isOver) break;
      found.set(point, await tryDefence(searches, game, point, ms));
      if (performance.now() - reportedAt >= MS_BETWEEN_REPORTS) report();
    }
    report();
    if (having(undefined).length === 0) return;
  }
}
