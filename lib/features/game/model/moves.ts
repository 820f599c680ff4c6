/** What the player to act does with their turn: a stone, a pass, or a step of the opening. */
import { opponent, PASS, type Point, samePoint } from "../../../gomoku/board.ts";
import { advance, depthOf, prune } from "../../../gomoku/history/cursor.ts";
import { type Game, play, replay } from "../../../gomoku/game.ts";
import { formatStep } from "../../../gomoku/opening/notation.ts";
import {
  offerRefusal,
  type Opening,
  type OpeningRefusal,
  type OpeningStep,
  rewindOpening,
  takeStep,
} from "../../../gomoku/opening/opening.ts";
import { decisionOf, type GomokuPlay, inOpening, isBotsTurn, type Notice, playerToAct, soleHuman } from "./game.ts";

export function playAt(state: GomokuPlay, point: Point): GomokuPlay | OpeningRefusal {
  const decision = decisionOf(state);
  if (decision?.kind === "offer") return choose(state, point, decision.count);
  if (decision) return playStep(state, { type: "place", point });
  const { turn } = state.cursor.game;
  const result = play(state.cursor.game, point);
  if (!result.ok) return result.refusal;
  const { ok: _, game, ...runs } = result;
  const passed = game.turn === turn && !game.outcome ? opponent(turn) : null;
  const isNotable = runs.overline.length > 0 || runs.blocked || passed;
  const next = afterMove(state, game, isNotable ? { kind: "moved", ...runs, passed } : null);
  const isChecked = state.isCoached && !isBotsTurn(state) && isBotsTurn(next);
  return isChecked ? { ...next, coaching: { kind: "checking" } } : next;
}

export function passTurn(state: GomokuPlay): GomokuPlay {
  return afterMove(state, replay(state.cursor.game, [PASS]).game, null);
}

function afterMove(state: GomokuPlay, game: Game, news: Notice | null): GomokuPlay {
  const { cursor, notice, drawOffer } = state;
  // The bot answers at once, and must not wipe out what the human has yet to read.
  const kept = isBotsTurn(state) && soleHuman(state) && notice?.kind !== "refused" ? notice : null;
  return {
    ...state,
    cursor: advance(cursor, game, "only"),
    drawOffer: drawOffer === playerToAct(state) && !game.outcome ? drawOffer : null,
    notice: news ?? kept,
    hint: null,
  };
}

/** Adds a fifth move to those chosen, or takes it out again. The last one makes the offer. */
function choose(state: GomokuPlay, point: Point, count: number): GomokuPlay | OpeningRefusal {
  const others = state.chosen.filter((other) => !samePoint(other, point));
  if (others.length < state.chosen.length) return { ...state, chosen: others, notice: null };
  const points = [...others, { row: point.row, column: point.column }];
  return points.length === count
    ? playStep(state, { type: "offer", points })
    : offerRefusal(state.cursor.game, others, point) ?? { ...state, chosen: points, notice: null };
}

export function playStep(state: GomokuPlay, step: OpeningStep): GomokuPlay | OpeningRefusal {
  const result = takeStep(state.opening!, step);
  if (!result.ok) return result.refusal;
  const { history, game } = result.opening;
  // A stone in place of a last "stay" is the first of ordinary play, and no part of the opening.
  const isBeyond = step.type === "place" && history.at(-1)!.type !== "place";
  const opening = isBeyond ? rewindOpening(result.opening, history.length) : result.opening;
  const taken = history.slice(state.opening!.history.length).map(formatStep);
  const isRedone = taken.join() === state.undoneSteps.slice(0, taken.length).map(formatStep).join();
  const cursor = isRedone ? state.cursor : prune(state.cursor);
  return {
    ...withOpening(state, opening),
    cursor: game.moves.length > depthOf(cursor) ? advance(cursor, game, "only") : cursor,
    undoneSteps: isRedone ? state.undoneSteps.slice(taken.length) : [],
  };
}

/** The players hold the colors that this opening gives them. The cursor is left for the caller. */
export function withOpening(state: GomokuPlay, opening: Opening): GomokuPlay {
  const blackPlayer = inOpening(state, opening.blackPlayer);
  return { ...state, opening, blackPlayer, chosen: [], hint: null, notice: null };
}
