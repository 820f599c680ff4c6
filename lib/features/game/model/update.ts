/** Who may do what in a game of Gomoku, what comes of it, and what counts as help. The time is passed in. */
import type { Analysis } from "../../../gomoku/advisor.ts";
import { opponent, type Point } from "../../../gomoku/board.ts";
import { addIncrement, flagFallen, runClock } from "../../../gomoku/clock.ts";
import { passRefusal } from "../../../gomoku/game.ts";
import type { MoveReason } from "../../../gomoku/move_reasons.ts";
import type { OpeningStep } from "../../../gomoku/opening/opening.ts";
import type { Reason } from "../../../gomoku/history/tree.ts";
import { type Actor, isInCharge, type Player } from "../../../session/actor.ts";
import type { Slip } from "./coach.ts";
import {
  colorOf,
  decisionOf,
  type GomokuPlay,
  type GomokuRefusal,
  hasHumanLost,
  isBotsTurn,
  isReviewHelp,
  keyboardActor,
  type Notice,
  outcomeOf,
  playerToAct,
  playerToAnswer,
  slipShown,
  soleHuman,
} from "./game.ts";
import { passTurn, playAt, playStep } from "./moves.ts";
import { canRedo, canUndo, redo, undo, undoFrom } from "./undo.ts";

/**
 * A `move` is whatever a point means now: a stone, a fifth move to offer or to take out of the offer, or one to keep.
 * A `step` is any of an opening's. `sides` changes sides with the bot, and is no part of the rules. A `draw` is an
 * offer, or the acceptance of one. `coach` turns the coach on or off, and `play-on` waves its warning aside. After a
 * loss `why` shows the moment that it went wrong, or hides it again, and `retry` goes back to that moment.
 */
export type GomokuChoice =
  | "move"
  | "step"
  | "pass"
  | "draw"
  | "decline"
  | "hint"
  | "undo"
  | "redo"
  | "sides"
  | "resign"
  | "review"
  | "coach"
  | "play-on"
  | "why"
  | "retry";
/** The choices that need nothing but an actor. */
export type BareChoice = Exclude<GomokuChoice, "move" | "step">;

export type GomokuAction =
  | { readonly type: "move"; readonly actor: Actor; readonly point: Point }
  | { readonly type: "step"; readonly actor: Actor; readonly step: OpeningStep }
  | { readonly type: BareChoice; readonly actor: Actor }
  /** The rest are news, and nobody's choice: from a search, from the clock and from the front end. */
  | { readonly type: "thought"; readonly analysis: Analysis }
  | { readonly type: "hinted"; readonly analysis: Analysis; readonly reasons?: readonly MoveReason[] }
  | { readonly type: "coached"; readonly slip: Slip | null }
  | { readonly type: "step-hinted"; readonly step: OpeningStep }
  | { readonly type: "tick" | "pause" | "resume" };

const IN_TURN: readonly GomokuChoice[] = ["move", "step", "pass"];
const AFTER_THE_END: readonly GomokuChoice[] = ["undo", "redo", "review", "coach", "why", "retry"];

/** A choice made at a keyboard that the players share. An answer to an offer is from the human who got the offer. */
export function keyboardAction(state: GomokuPlay, type: BareChoice): GomokuAction {
  const asked = type === "draw" || type === "decline" ? playerToAnswer(state) : undefined;
  return { type, actor: asked !== undefined && state.seats[asked] === "human" ? asked : keyboardActor(state) };
}

/** Why an actor may not make a choice now. A move or a step may still be refused for what it is. */
export function objectionTo(state: GomokuPlay, action: GomokuAction): GomokuRefusal | undefined {
  if (!("actor" in action)) return undefined;
  const { actor, type: choice } = action;
  const { cursor, opening, ending, seats, drawOffer } = state;
  if (outcomeOf(state) && !AFTER_THE_END.includes(choice)) return { code: "ended" };
  const isWarned = state.coaching?.kind === "warning";
  if (isWarned && [...IN_TURN, "hint", "draw"].includes(choice)) return { code: "coach-asks" };
  if ((choice === "draw" || choice === "decline") && actor === playerToAnswer(state)) return undefined;
  if (choice === "decline") return { code: "no-draw-offer" };
  if ([...IN_TURN, "hint", "draw"].includes(choice) && actor !== playerToAct(state)) {
    return { code: isBotsTurn(state) ? "bots-turn" : "not-your-turn" };
  }
  if (!IN_TURN.includes(choice) && !isInCharge(seats, actor)) return { code: "not-yours" };
  switch (choice) {
    case "step":
      return !opening ? { code: "no-opening" } : opening.decision ? undefined : { code: "wrong-step", decision: null };
    case "pass":
      return passRefusal(cursor.game) ?? (decisionOf(state) ? { code: "in-opening" } : undefined);
    case "draw":
      return decisionOf(state) ? { code: "in-opening" } : drawOffer === null ? undefined : { code: "already-offered" };
    case "resign":
      return actor === "onlooker" ? { code: "not-a-player" } : undefined;
    case "undo":
      return ending?.reason === "time" ? { code: "lost-on-time" } : canUndo(state) ? undefined : { code: "no-undo" };
    case "redo":
      return canRedo(state) ? undefined : { code: "no-redo" };
    case "play-on":
      return isWarned ? undefined : { code: "no-warning" };
    case "why":
      return hasHumanLost(state) ? undefined : { code: "not-lost" };
    case "retry":
      if (ending?.reason === "time") return { code: "lost-on-time" };
      return outcomeOf(state) && slipShown(state) ? undefined : { code: "no-moment" };
  }
}

/** `now` is in milliseconds, from any fixed moment. An action that comes after a player's time has run out is too late. */
export function updateGomoku(state: GomokuPlay, action: GomokuAction, now = 0): GomokuPlay | GomokuRefusal {
  const late = state.clock ? flagFallen(state.clock, now) : undefined;
  const next = late === undefined ? apply(state, action) : lostBy(state, late, "time");
  if ("code" in next || !next.clock) return next;

  const player = next.isPaused || next.coaching ? undefined : playerToAct(next);
  const hasMoved = "actor" in action && IN_TURN.includes(action.type) &&
    (next.cursor.game !== state.cursor.game || next.opening !== state.opening);
  if (!hasMoved && action.type !== "tick" && player === next.clock.running?.player) return next;
  const clock = runClock(next.clock, player, now);
  return { ...next, clock: hasMoved ? addIncrement(clock, playerToAct(state)!) : clock };
}

function apply(state: GomokuPlay, action: GomokuAction): GomokuPlay | GomokuRefusal {
  const objection = objectionTo(state, action);
  // Whoever asks for a swap that is not due may have meant a change of sides.
  const isSwap = action.type === "step" && action.step.type === "swap";
  if (objection) return isSwap && objection.code === "wrong-step" ? { code: "no-swap" } : objection;
  switch (action.type) {
    case "move":
      return playAt(state, action.point);
    case "step":
      return playStep(state, action.step);
    case "pass":
      return passTurn(state);
    case "draw":
      return state.drawOffer === null
        ? { ...state, notice: null, drawOffer: action.actor as Player }
        : ended(state, { result: "draw", reason: "agreement" });
    case "decline":
      return { ...state, drawOffer: null, notice: { kind: "declined", by: colorOf(state, action.actor as Player) } };
    case "hint":
      return { ...state, hint: "wanted", notice: null };
    case "undo":
      return undo(state);
    case "redo":
      return redo(state);
    case "sides":
      return changeSides(state);
    case "resign":
      return lostBy(state, action.actor as Player, "resignation");
    case "review":
      return { ...state, isAssisted: state.isAssisted || isReviewHelp(state) };
    case "thought":
      return withThought(state, action.analysis);
    case "hinted": {
      const { analysis, reasons } = action;
      if (analysis.drawsByPass) return { ...state, hint: null, notice: { kind: "pass-draws" }, isAssisted: true };
      return {
        ...withThought(state, analysis),
        hint: analysis.best && { type: "place", point: analysis.best },
        hintReasons: reasons ? { reasons, isLost: (analysis.winIn ?? 0) < 0 } : null,
        isAssisted: true,
      };
    }
    case "coach":
      return toggleCoach(state);
    case "play-on":
      return { ...state, coaching: null, notice: null };
    case "why":
      return { ...state, coaching: state.coaching ? null : { kind: "seeking" }, notice: null };
    case "retry":
      return undoFrom(state, slipShown(state)!.number);
    case "coached": {
      const { slip } = action;
      return { ...state, coaching: outcomeOf(state) ? { kind: "moment", slip } : slip && { kind: "warning", slip } };
    }
    case "step-hinted":
      return { ...state, hint: action.step, hintReasons: null, isAssisted: true };
    case "tick":
      return state;
    case "pause":
    case "resume":
      return { ...state, isPaused: action.type === "pause" };
  }
}

function toggleCoach(state: GomokuPlay): GomokuPlay {
  const isOn = !state.isCoached;
  const isAssisted = state.isAssisted || (isOn && !outcomeOf(state));
  return { ...state, isCoached: isOn, coaching: null, notice: { kind: "coach", isOn }, isAssisted };
}

function ended(state: GomokuPlay, ending: GomokuPlay["ending"]): GomokuPlay {
  return { ...state, ending, hint: null, notice: null, drawOffer: null, coaching: null };
}

function lostBy(state: GomokuPlay, loser: Player, reason: Reason): GomokuPlay {
  return ended(state, { result: opponent(colorOf(state, loser)), reason });
}

function withThought(state: GomokuPlay, analysis: Analysis): GomokuPlay {
  return { ...state, thought: { game: state.cursor.game, analysis } };
}

/**
 * Changes sides with the bot; each keeps their own time. Where two bots play, the human takes over the side to move;
 * where two humans, the bot does.
 */
function changeSides(state: GomokuPlay): GomokuPlay {
  const { seats, blackPlayer, cursor, isAssisted } = state;
  const changed: GomokuPlay = soleHuman(state)
    ? { ...state, blackPlayer: 1 - blackPlayer }
    : { ...state, seats: seats.with(playerToAct(state)!, seats[0] === "bot" ? "human" : "bot") };
  const notice: Notice = { kind: "changed-sides", human: soleHuman(changed)! };
  const isHelp = cursor.game.moves.length > 0;
  return {
    ...changed,
    hint: null,
    chosen: [],
    drawOffer: null,
    coaching: null,
    notice,
    isAssisted: isAssisted || isHelp,
  };
}
