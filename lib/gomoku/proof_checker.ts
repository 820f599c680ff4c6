/** Checks a claimed win with nothing but the referee. It is slow, and small enough to be believed. */
import { type Color, EMPTY, type Point } from "./board.ts";
import { type Game, play } from "./game.ts";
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

    for (const point of isAttacking ? [await attack(game)] : emptyPoints(game)) {
      const result = point && play(game, point);
      const escape = result?.ok ? await escapeFrom(result.game) : isAttacking ? line : null;
      if (escape) return escape;
    }
    won.add(position);
    return null;
  }

  return await escapeFrom(start);
}

function emptyPoints({ board }: Game): Point[] {
  return board.flatMap((squares, row) =>
    squares.flatMap((square, column) => square === EMPTY ? [{ row, column }] : [])
  );
}
