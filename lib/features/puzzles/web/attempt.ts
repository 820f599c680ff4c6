/** How far the player has come in a lesson or a puzzle, as its address holds it. */
import type { Point } from "../../../gomoku/board.ts";
import { formatPoints, parsePoint } from "../../../gomoku/coordinates.ts";

export interface Attempt {
  readonly moves: readonly Point[];
  /** How many hints were asked for after the moves. */
  readonly hints: number;
}

/** No lesson or puzzle has a board with more points. */
const MOST_MOVES = 400;

export function withAttempt(address: string, { moves, hints }: Attempt): string {
  const query = new URLSearchParams({
    ...moves.length > 0 && { moves: formatPoints(moves) },
    ...hints > 0 && { hints: String(hints) },
  });
  return query.size > 0 ? `${address}${address.includes("?") ? "&" : "?"}${query}` : address;
}

/** Moves that cannot be read count as none. */
export function attemptIn(query: URLSearchParams): Attempt {
  const moves = query.get("moves")?.split(" ", MOST_MOVES).map(parsePoint) ?? [];
  return { moves: moves.every((move) => move !== undefined) ? moves : [], hints: Number(query.get("hints")) || 0 };
}
