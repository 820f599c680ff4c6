import type { Advisor, Limits } from "../../gomoku/advisor.ts";
import type { Game } from "../../gomoku/game.ts";
import { type GameTree, mainGame } from "../../gomoku/tree.ts";
import type { Services } from "../services.ts";
import { Session, type Task } from "../session.ts";
import { type Review, reviewGame } from "./review.ts";
import {
  afterRefusal,
  type ReviewWalk,
  startWalk,
  updateWalk,
  type WalkAction,
  type WalkRefusal,
} from "./review_walk.ts";

const MS_TO_JUDGE_A_TRY = 700;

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
export function reviewSession({ advisor }: Services, record: GameTree, limits?: Limits): ReviewSession {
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
      !walk ? analysis : walk.trial?.kind === "judging" ? judgingTask(advisor, walk.shown.game) : undefined,
  });
}

function judgingTask(advisor: Advisor, game: Game): Task<ReviewAction> {
  return {
    key: [game],
    async run(signal) {
      const { chance, winIn } = await advisor(game, { goal: "analyze", limits: { ms: MS_TO_JUDGE_A_TRY }, signal });
      const movesAgain = game.turn === game.moves.at(-1)!.color;
      return { type: "judged", chance: movesAgain ? chance : 1 - chance, isProved: winIn !== null };
    },
  };
}
