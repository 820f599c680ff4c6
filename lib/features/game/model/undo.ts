/** Undo and redo, over an opening's steps and the moves after them. Each goes from one human decision to another. */
import { depthOf, forward, goToMove } from "../../../gomoku/history/cursor.ts";
import { historyOf } from "../../../gomoku/game.ts";
import { rewindOpening } from "../../../gomoku/opening/opening.ts";
import { mainLine } from "../../../gomoku/history/tree.ts";
import { decisionOf, type GomokuPlay, inOpening, isBotsTurn, seatOf } from "./game.ts";
import { playStep, withOpening } from "./moves.ts";

const CLEARED = { hint: null, notice: null, thought: null, drawOffer: null, coaching: null, suggestion: null };

/** In the game's history, after the opening. */
function lastHumanMove(state: GomokuPlay): number {
  const first = state.opening?.game.moves.length ?? 0;
  return historyOf(state.cursor.game).findLastIndex(({ color }, index) =>
    index >= first && seatOf(state, color) === "human"
  );
}

function lastHumanStep(state: GomokuPlay): number {
  return state.opening?.history.findLastIndex(({ player }) => state.seats[inOpening(state, player)] === "human") ?? -1;
}

export function canUndo(state: GomokuPlay): boolean {
  return state.ending !== null || state.chosen.length > 0 || lastHumanMove(state) >= 0 || lastHumanStep(state) >= 0;
}

export function canRedo(state: GomokuPlay): boolean {
  return !state.ending && (decisionOf(state) ? state.undoneSteps : state.cursor.node.children).length > 0;
}

/**
 * Takes back a resignation or an agreed draw; or else the last human decision, and with it the bot's answer. No time is
 * given back. A fifth move that has been chosen but not yet offered comes off freely.
 */
export function undo(state: GomokuPlay): GomokuPlay {
  const { ending, chosen, clock } = state;
  if (!ending && chosen.length > 0) return { ...state, chosen: chosen.slice(0, -1), notice: null };
  const before = ending ? { ...state, ending: null } : beforeLastDecision(state);
  return { ...before, ...CLEARED, notice: clock && { kind: "time-kept" }, isAssisted: true };
}

/** Takes back everything from a move on, an ending off the board too. */
export function undoFrom(state: GomokuPlay, number: number): GomokuPlay {
  return { ...state, ...CLEARED, cursor: goToMove(state.cursor, number - 1), ending: null, isAssisted: true };
}

function beforeLastDecision(state: GomokuPlay): GomokuPlay {
  const move = lastHumanMove(state);
  if (move >= 0) return { ...state, cursor: goToMove(state.cursor, move) };
  const count = lastHumanStep(state);
  const opening = rewindOpening(state.opening!, count);
  const { length } = opening.game.moves;
  return {
    ...withOpening(state, opening),
    cursor: length === depthOf(state.cursor) ? state.cursor : goToMove(state.cursor, length),
    undoneSteps: [...state.opening!.history.slice(count).map(({ player: _, ...step }) => step), ...state.undoneSteps],
  };
}

/** Makes the next decision again, and the bot's answer to it. */
export function redo(start: GomokuPlay): GomokuPlay {
  let state = start;
  while (decisionOf(state) && canRedo(state) && (state === start || isBotsTurn(state))) {
    state = playStep(state, state.undoneSteps[0]) as GomokuPlay;
  }
  let count = 0;
  for (const { move } of decisionOf(state) ? [] : mainLine(state.cursor.node)) {
    if ((count > 0 || state !== start) && seatOf(state, move.color) === "human") break;
    count++;
  }
  return { ...state, ...CLEARED, cursor: forward(state.cursor, count) };
}
