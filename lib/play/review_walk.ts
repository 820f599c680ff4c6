import type { Advisor } from "../gomoku/advisor.ts";
import { type Point, samePoint } from "../gomoku/board.ts";
import { type Game, play, replay, rewind } from "../gomoku/game.ts";
import { formatPoint } from "../gomoku/coordinates.ts";
import { describeRefusal } from "../gomoku/wording.ts";
import { formatPercent } from "../text.ts";
import type { Review, ReviewedMove } from "./review.ts";
import type { Machine } from "./session.ts";

const MS_TO_JUDGE_A_TRY = 700;
/** A try this close to the best move's chance is as good. */
const CLOSE_ENOUGH = 0.07;

/** Stepping through a reviewed game. */
export interface ReviewWalk {
  readonly review: Review;
  /** How many of the game's moves are shown. The last of them is the one under discussion. */
  readonly count: number;
  /**
   * `game` shows the game, `line` plays out the better line in place of the move, and `try` lets the player replace it.
   */
  readonly mode: "game" | "line" | "try";
  readonly lineLength: number;
  /** The board as shown. */
  readonly game: Game;
  readonly isJudging: boolean;
  readonly verdict: { readonly text: string; readonly isGood: boolean } | null;
}

export type WalkAction =
  | { readonly type: "go"; readonly count: number }
  | { readonly type: "step" | "mark"; readonly by: 1 | -1 }
  | { readonly type: "line" | "try" }
  | { readonly type: "move"; readonly point: Point }
  | { readonly type: "judged"; readonly chance: number; readonly isProved: boolean };

export function startWalk(review: Review): ReviewWalk {
  return at(review, review.moves.find(({ marks }) => marks.length > 0)?.number ?? review.moves.length);
}

function at(review: Review, wanted: number): ReviewWalk {
  const count = Math.max(0, Math.min(review.moves.length, wanted));
  return {
    review,
    count,
    mode: "game",
    lineLength: 0,
    game: rewind(review.game, count),
    isJudging: false,
    verdict: null,
  };
}

export function currentMove({ review, count }: ReviewWalk): ReviewedMove | undefined {
  return review.moves[count - 1];
}

/** The position before the move under discussion. */
export function positionBefore({ review, count }: ReviewWalk): Game {
  return rewind(review.game, Math.max(0, count - 1));
}

function withLine(walk: ReviewWalk, length: number): ReviewWalk {
  const { line } = currentMove(walk)!;
  const lineLength = Math.max(1, Math.min(line.length, length));
  const { game } = replay(positionBefore(walk), line.slice(0, lineLength));
  return { ...at(walk.review, walk.count), mode: "line", lineLength, game };
}

function updateWalk(walk: ReviewWalk, action: WalkAction): ReviewWalk {
  const { review, count, mode } = walk;
  switch (action.type) {
    case "go":
      return at(review, action.count);
    case "step":
      return mode === "line" ? withLine(walk, walk.lineLength + action.by) : at(review, count + action.by);
    case "mark": {
      const marked = review.moves.filter(({ marks, number }) => marks.length > 0 && (number - count) * action.by > 0);
      return at(review, marked.at(action.by > 0 ? 0 : -1)?.number ?? count);
    }
    case "line":
      return mode === "line" || count === 0 ? at(review, count) : withLine(walk, Infinity);
    case "try":
      return mode === "try" || count === 0
        ? at(review, count)
        : { ...at(review, count), mode: "try", game: positionBefore(walk) };
    case "move":
      return mode === "try" ? tryMove(walk, action.point) : walk;
    case "judged":
      return walk.isJudging ? judge(walk, action.chance, action.isProved) : walk;
  }
}

function tryMove(walk: ReviewWalk, point: Point): ReviewWalk {
  const before = positionBefore(walk);
  const result = play(before, point);
  if (!result.ok) {
    return {
      ...walk,
      game: before,
      isJudging: false,
      verdict: { text: describeRefusal(result.refusal, before.settings), isGood: false },
    };
  }
  const tried = { ...walk, game: result.game, isJudging: true, verdict: null };
  const { line, chanceBefore, winIn } = currentMove(walk)!;
  if (result.game.outcome) {
    return judge(tried, result.game.outcome === "draw" ? 0.5 : 1, result.game.outcome !== "draw");
  }
  return line.length > 0 && samePoint(line[0], point) ? judge(tried, chanceBefore, winIn !== null) : tried;
}

function judge(walk: ReviewWalk, chance: number, isProved: boolean): ReviewWalk {
  const { chanceBefore } = currentMove(walk)!;
  const isGood = chance >= chanceBefore - CLOSE_ENOUGH;
  const name = formatPoint(walk.game.moves.at(-1)!);
  const worth = !isProved
    ? `leaves a ${formatPercent(chance)} chance`
    : chance > 0.5
    ? "is a forced win"
    : "allows a forced win";
  return {
    ...walk,
    isJudging: false,
    verdict: { text: isGood ? `Yes! ${name} ${worth}.` : `${name} ${worth}. There is better.`, isGood },
  };
}

export function walkMachine(advisor: Advisor): Machine<ReviewWalk, WalkAction> {
  return {
    update: updateWalk,
    errandOf: ({ isJudging, game }) =>
      !isJudging ? undefined : {
        key: [game],
        async run(signal) {
          const { chance, winIn } = await advisor(game, { goal: "analyze", limits: { ms: MS_TO_JUDGE_A_TRY }, signal });
          return {
            type: "judged",
            chance: game.turn === game.moves.at(-1)!.color ? chance : 1 - chance,
            isProved: winIn !== null,
          };
        },
      },
  };
}
