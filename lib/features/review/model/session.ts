import type { Advisor, Limits } from "../../../gomoku/advisor.ts";
import type { Game } from "../../../gomoku/game.ts";
import { type GameTree, mainGame } from "../../../gomoku/tree.ts";
import { Session, type Task } from "../../../session/session.ts";
import type { Services } from "../../services.ts";
import { chanceFor, findingOf } from "./finding.ts";
import { type KeptReview, REVIEW_LIMITS, type ReviewShelf, shelvedReview } from "./review.ts";
import { longerLimits } from "./search.ts";
import { afterRefusal, type ReviewWalk, startWalk, updateWalk, type WalkAction, type WalkRefusal } from "./walk.ts";

export interface ReviewPlay {
  /** The end of the game under review. */
  readonly game: Game;
  /** The share of its positions that have been analyzed. */
  readonly progress: number;
  /** Null until they all have. */
  readonly walk: ReviewWalk | null;
  readonly limits: Limits;
}

export type ReviewAction =
  | WalkAction
  | { readonly type: "progress"; readonly share: number }
  | { readonly type: "reviewed"; readonly kept: KeptReview; readonly at?: number };

export type ReviewSession = Session<ReviewPlay, ReviewAction, WalkRefusal>;

function updateReview(state: ReviewPlay, action: ReviewAction): ReviewPlay | WalkRefusal {
  if (action.type === "progress") return { ...state, progress: action.share };
  if (action.type === "reviewed") {
    return { ...state, limits: action.kept.limits, walk: startWalk(action.kept.review, action.at) };
  }
  const walk = state.walk && updateWalk(state.walk, action);
  return walk && "code" in walk ? walk : { ...state, walk };
}

/** Analyzes a game unless its review is kept, and then lets the player walk through it. `limits` are for each position. */
export function reviewSession(
  { advisor }: Services,
  shelf: ReviewShelf,
  { record, limits, at }: { readonly record: GameTree; readonly limits?: Limits; readonly at?: number },
): ReviewSession {
  const analysis: Task<ReviewAction> = {
    key: [record],
    async run(signal, report) {
      const onProgress = (share: number): void => report({ type: "progress", share });
      return {
        type: "reviewed",
        at,
        kept: await shelvedReview(shelf, record, advisor, { limits, signal, onProgress }),
      };
    },
  };
  const [start, kept] = [
    { game: mainGame(record), progress: 0, walk: null, limits: limits ?? REVIEW_LIMITS },
    shelf.find(limits),
  ];
  return new Session<ReviewPlay, ReviewAction, WalkRefusal>(
    kept ? updateReview(start, { type: "reviewed", kept, at }) as ReviewPlay : start,
    {
      update: updateReview,
      noteRefusal: (state, refusal) => ({ ...state, walk: afterRefusal(state.walk!, refusal) }),
      taskOf: ({ walk, limits }) =>
        !walk ? analysis : walk.trial?.kind === "judging" ? judgingTask(advisor, walk.shown.game, limits) : undefined,
    },
  );
}

/** A try gets as long a search as the move that it replaces had before it was marked. */
function judgingTask(advisor: Advisor, game: Game, limits: Limits): Task<ReviewAction> {
  return {
    key: [game],
    async run(signal) {
      const finding = findingOf(game, await advisor(game, { goal: "analyze", limits: longerLimits(limits), signal }));
      return { type: "judged", chance: chanceFor(game.moves.at(-1)!.color, finding) };
    },
  };
}
