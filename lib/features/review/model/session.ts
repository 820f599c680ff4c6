import type { Advisor, Limits } from "../../../gomoku/advisor.ts";
import type { Game } from "../../../gomoku/game.ts";
import { type GameTree, mainGame } from "../../../gomoku/tree.ts";
import type { Services } from "../../services.ts";
import { Session, type Task } from "../../../session/session.ts";
import { type Review, REVIEW_LIMITS, reviewGame } from "./review.ts";
import { chanceFor, findingOf } from "./finding.ts";
import { longerLimits } from "./search.ts";
import { afterRefusal, type ReviewWalk, startWalk, updateWalk, type WalkAction, type WalkRefusal } from "./walk.ts";

export interface ReviewPlay {
  /** The end of the game under review. */
  readonly game: Game;
  /** The share of its positions that have been analyzed. */
  readonly progress: number;
  /** Null until they all have. */
  readonly walk: ReviewWalk | null;
}

export type ReviewAction =
  | WalkAction
  | { readonly type: "progress"; readonly share: number }
  | { readonly type: "reviewed"; readonly review: Review };

export type ReviewSession = Session<ReviewPlay, ReviewAction, WalkRefusal>;

function updateReview(state: ReviewPlay, action: ReviewAction): ReviewPlay | WalkRefusal {
  if (action.type === "progress") return { ...state, progress: action.share };
  if (action.type === "reviewed") return { ...state, walk: startWalk(action.review) };
  const walk = state.walk && updateWalk(state.walk, action);
  return walk && "code" in walk ? walk : { ...state, walk };
}

/** Analyzes a game, and then lets the player walk through it. `limits` are for each position. */
export function reviewSession({ advisor }: Services, record: GameTree, limits = REVIEW_LIMITS): ReviewSession {
  const analysis: Task<ReviewAction> = {
    key: [record],
    async run(signal, report) {
      const onProgress = (share: number): void => report({ type: "progress", share });
      return { type: "reviewed", review: await reviewGame(record, advisor, { limits, signal, onProgress }) };
    },
  };
  return new Session<ReviewPlay, ReviewAction, WalkRefusal>({ game: mainGame(record), progress: 0, walk: null }, {
    update: updateReview,
    noteRefusal: (state, refusal) => ({ ...state, walk: afterRefusal(state.walk!, refusal) }),
    taskOf: ({ walk }) =>
      !walk ? analysis : walk.trial?.kind === "judging" ? judgingTask(advisor, walk.shown.game, limits) : undefined,
  });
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
