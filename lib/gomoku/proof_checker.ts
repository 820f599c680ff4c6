/** Checks a claimed win with nothing but the referee. It is slow, and small enough to be believed. */
import { type Color, EMPTY, type Point, ScratchBoard, stoneAt } from "./board.ts";
import { type Game, play } from "./game.ts";
import { AXES, step } from "./lines.ts";
import { judge } from "./referee.ts";
import { survey, surveyPoints } from "./survey.ts";

/** Gives the winner's move in a position, or null if it has none to offer. Nothing that it says is trusted. */
export type Attack = (game: Game) => Promise<Point | null>;

/**
 * Plays the winner's moves against every legal defense, until each line ends in a win. Either side may be to move.
 * Returns null if they all do. Otherwise it returns the moves of one that does not: it ends in a draw or a loss, or
 * where `attack` gave no legal move.
 */
export async function findEscape(start: Game, winner: Color, attack: Attack): Promise<readonly Point[] | null> {
  const won = new Set<string>();
  /** Most defenses lose to the same five, so trying it first saves looking for one. */
  let lastFive: Point | undefined;

  function winsAtOnce(game: Game): boolean {
    if (lastFive && surveyPoints(game, [lastFive]).winning.length > 0) return true;
    const [five] = survey(game).winning;
    lastFive = five ?? lastFive;
    return five !== undefined;
  }

  async function escapeFrom(game: Game): Promise<readonly Point[] | null> {
    const line = game.moves.slice(start.moves.length);
    if (game.outcome) return game.outcome === winner ? null : line;
    const isAttacking = game.turn === winner;
    if (isAttacking && winsAtOnce(game)) return null;
    const position = game.turn + line.map((stone) => JSON.stringify(stone)).sort().join();
    if (won.has(position)) return null;

    for (const point of isAttacking ? [await attack(game)] : answersToFour(game, winner) ?? emptyPoints(game)) {
      const result = point && play(game, point);
      const escape = result?.ok ? await escapeFrom(result.game) : isAttacking ? line : null;
      if (escape) return escape;
    }
    won.add(position);
    return null;
  }

  return await escapeFrom(start);
}

/**
 * If the last move threatens a five, the only replies after which it is not simply played: a five of the defender's own,
 * or a stone that spoils it. A five depends on nothing but its own line.
 */
function answersToFour(game: Game, winner: Color): Point[] | undefined {
  const last = game.moves.at(-1);
  const [five] = last ? surveyPoints({ ...game, turn: winner }, emptyInLine(game, last)).winning : [];
  if (!five) return undefined;
  const scratch = new ScratchBoard(game.board);
  const spoils = (point: Point): boolean =>
    scratch.suppose(point, game.turn, () => judge(scratch, game.settings, five, winner).kind !== "win");
  return [...survey(game).winning, five, ...emptyInLine(game, five).filter(spoils)];
}

function emptyInLine({ board, settings: { win } }: Game, center: Point): Point[] {
  const points: Point[] = [];
  for (const axis of AXES) {
    for (let count = -win; count <= win; count++) if (count !== 0) points.push(step(center, axis, count));
  }
  return points.filter((point) => stoneAt(board, point) === EMPTY);
}

export function emptyPoints({ board }: Game): Point[] {
  return board.flatMap((squares, row) =>
    squares.flatMap((square, column) => square === EMPTY ? [{ row, column }] : [])
  );
}
