/** Stepping through a reviewed game, playing out a better line, and trying a move again. */
import type { Color, Move, Point } from "../../../gomoku/board.ts";
import { advance, atStart, back, type Cursor, depthOf, goToMove } from "../../../gomoku/cursor.ts";
import { type Game, historyOf, play, type Refusal, replay } from "../../../gomoku/game.ts";
import { type Grade, gradeOf, knownChanceOf } from "./retry.ts";
import type { Review, ReviewedMove } from "./review.ts";

export type WalkRefusal = Refusal | { readonly code: "not-trying" };

/** What has come of a try. */
export type Trial =
  | { readonly kind: "refused"; readonly refusal: Refusal }
  | { readonly kind: "judging" }
  | { readonly kind: "judged"; readonly chance: number; readonly grade: Grade };

export interface ReviewWalk {
  readonly review: Review;
  /** On the main line, after the move under discussion. */
  readonly cursor: Cursor;
  /** `line` plays out the better line in place of that move, and `try` lets the player replace it. */
  readonly mode: "game" | "line" | "try";
  /** The position on the board: the cursor's own, or one in a variation of its move. */
  readonly shown: Cursor;
  readonly trial: Trial | null;
}

export type WalkAction =
  | { readonly type: "go"; readonly count: number }
  | { readonly type: "step" | "mark"; readonly by: 1 | -1 }
  /** `game` leaves a line or a try. The other two start one, or leave it if it is showing. */
  | { readonly type: "game" | "line" | "try" }
  | { readonly type: "move"; readonly point: Point }
  /** The chance of the side that tried. Only a proof makes it 0 or 1. */
  | { readonly type: "judged"; readonly chance: number };

/** Starts at a given move, or at the first marked one, or else at the end. */
export function startWalk(review: Review, given?: number): ReviewWalk {
  const count = given ?? review.moves.find(({ marks }) => marks.length > 0)?.number ?? review.moves.length;
  return at({ review, cursor: atStart(review.tree) }, count);
}

function at({ review, cursor: from }: Pick<ReviewWalk, "review" | "cursor">, count: number): ReviewWalk {
  const cursor = goToMove(from, count);
  return { review, cursor, mode: "game", shown: cursor, trial: null };
}

/** The number of the move under discussion, or 0 at the start. */
export function moveNumber({ cursor }: ReviewWalk): number {
  return depthOf(cursor);
}

export function currentMove(walk: ReviewWalk): ReviewedMove | undefined {
  return walk.review.moves[moveNumber(walk) - 1];
}

/** The moves that are shown in place of the one under discussion. */
export function variationShown(walk: ReviewWalk): readonly Move[] {
  return walk.mode === "game" ? [] : historyOf(walk.shown.game).slice(moveNumber(walk) - 1);
}

/** Play goes on as the side that moved: from before the move, or from the line or the try that is shown. */
export function playOnPosition({ cursor, mode, shown }: ReviewWalk): { game: Game; color: Color } {
  const before = back(cursor).game;
  return { game: mode === "game" || shown.game.outcome ? before : shown.game, color: before.turn };
}

export function updateWalk(walk: ReviewWalk, action: WalkAction): ReviewWalk | WalkRefusal {
  const { review, cursor, mode } = walk;
  const count = moveNumber(walk);
  switch (action.type) {
    case "go":
      return at(walk, action.count);
    case "game":
      return at(walk, count);
    case "step":
      return mode === "line" ? withLine(walk, variationShown(walk).length + action.by) : at(walk, count + action.by);
    case "mark": {
      const marked = review.moves.filter(({ marks, number }) => marks.length > 0 && (number - count) * action.by > 0);
      return at(walk, marked.at(action.by > 0 ? 0 : -1)?.number ?? count);
    }
    case "line":
      return mode === "line" || count === 0 ? at(walk, count) : withLine(walk, Infinity);
    case "try":
      return mode === "try" || count === 0
        ? at(walk, count)
        : { ...walk, mode: "try", shown: back(cursor), trial: null };
    case "move":
      return mode === "try" ? tryMove(walk, action.point) : { code: "not-trying" };
    case "judged":
      return walk.trial?.kind === "judging" ? judge(walk, action.chance) : walk;
  }
}

/** A try that the rules refuse clears the one before it from the board. */
export function afterRefusal(walk: ReviewWalk, refusal: WalkRefusal): ReviewWalk {
  return "point" in refusal ? { ...walk, shown: back(walk.cursor), trial: { kind: "refused", refusal } } : walk;
}

function withLine(walk: ReviewWalk, length: number): ReviewWalk {
  const before = back(walk.cursor);
  const { game } = replay(before.game, currentMove(walk)!.line.slice(0, Math.max(1, length)));
  return { ...walk, mode: "line", shown: advance(before, game, "variation"), trial: null };
}

function tryMove(walk: ReviewWalk, point: Point): ReviewWalk | Refusal {
  const before = back(walk.cursor);
  const result = play(before.game, point);
  if (!result.ok) return result.refusal;
  const tried: ReviewWalk = { ...walk, shown: advance(before, result.game, "variation"), trial: { kind: "judging" } };
  const { outcome } = result.game;
  const chance = outcome ? outcome === "draw" ? 0.5 : 1 : knownChanceOf(currentMove(walk)!, point);
  return chance === undefined ? tried : judge(tried, chance);
}

function judge(walk: ReviewWalk, chance: number): ReviewWalk {
  const grade = gradeOf(currentMove(walk)!, walk.shown.game.moves.at(-1)!, chance);
  return { ...walk, trial: { kind: "judged", chance, grade } };
}
