import type { Point } from "../board.ts";
import { advance, type Cursor } from "./cursor.ts";
import { pass, type PassRefusal, play, type Refusal } from "../game.ts";

export type CursorResult =
  | { readonly ok: true; readonly cursor: Cursor }
  | { readonly ok: false; readonly refusal: Refusal | PassRefusal };

/**
 * Plays a move at a cursor, if the rules allow it. A move that the tree has is followed, and any other is added as the
 * last variation. With `rank` set to `main`, either becomes the first.
 */
export function playAt(cursor: Cursor, move: Point | "pass", rank: "main" | "variation" = "variation"): CursorResult {
  if (rank !== "main" && rank !== "variation") throw new RangeError(`rank is "main" or "variation", not ${rank}.`);
  const result = move === "pass" ? pass(cursor.game) : play(cursor.game, move);
  return result.ok ? { ok: true, cursor: advance(cursor, result.game, rank) } : result;
}
