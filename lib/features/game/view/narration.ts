/** A game of Gomoku told as it goes, for line mode. */
import { type Color, isPass, type Move } from "../../../gomoku/board.ts";
import { formatTimeControl } from "../../../gomoku/clock.ts";
import { formatMove } from "../../../gomoku/coordinates.ts";
import { hasJustPassed, historyOf } from "../../../gomoku/game.ts";
import { formatStep } from "../../../gomoku/opening/notation.ts";
import { OPENING_RULES } from "../../../gomoku/opening/opening_rules.ts";
import { describeSettings } from "../../../gomoku/wording.ts";
import { capitalized, listed } from "../../../text.ts";
import type { Block } from "../../../ui/document.ts";
import { askForPoint, colorAndLetter } from "../../../ui/phrases.ts";
import {
  decisionOf,
  type GomokuPlay,
  hasHumanLost,
  hintShown,
  isBotsTurn,
  isDrawAsked,
  outcomeOf,
  slipShown,
  soleHuman,
} from "../model/game.ts";
import { coachMarks, describeCoaching, describeThreats, explainHint, TAKE_BACK_QUESTION } from "./coach.ts";
import { describeLevel, describeSuggestion } from "./levels.ts";
import { describeDue, describeStepHint, describeSteps, openingMarks, renjuOpeningName } from "./opening.ts";
import { describeClocks, describeDrawOffer, describeEnd, describeNotice, playerName } from "./phrases.ts";

const HOW_TO = askForPoint("help");

/** The board, with what the opening and the last move have to mark on it. */
export function boardOf(state: GomokuPlay): Extract<Block, { kind: "board" }> {
  const { cursor: { game }, notice } = state;
  const blocked = notice?.kind === "moved" && notice.blocked;
  const { threats = [], hint, ...coached } = coachMarks(state);
  const signs = [
    ...hint ? [{ ...hint, kind: "best", text: "*" } as const] : [],
    ...threats.map((
      { row, column, whose },
    ) => ({ row, column, kind: "note", text: whose === "own" ? "+" : "!" } as const)),
  ];
  return { kind: "board", game, ...openingMarks(state), ...blocked && { alarm: blocked }, ...coached, signs };
}

function given(...lines: (Block | undefined | null | false)[]): Block[] {
  return lines.filter((line): line is Block => Boolean(line));
}

function describePlayers(state: GomokuPlay): string {
  const player = (color: Color): string => `${colorAndLetter(color)}: ${playerName(state, color)}.`;
  return `${player("black")} ${player("white")}`;
}

export function introduceGame(state: GomokuPlay): Block[] {
  const { cursor: { game }, opening, clock } = state;
  const rule = opening && OPENING_RULES[opening.rule];
  const control = clock ? `, ${formatTimeControl(clock.control)} each` : "";
  return given(
    `Gomoku: ${describeSettings(game.settings)}${control}. Seed ${state.seed}.`,
    rule && `${rule.title}: ${rule.summary}`,
    ...describeSteps(state, 0),
    `${describePlayers(state)} ${HOW_TO}`,
    state.seats.includes("bot") && state.engine === undefined && describeLevel(state.level),
    state.notice && describeNotice(state.notice, state),
    boardOf(state),
    ...describeWaiting(state),
    describeDrawOffer(state),
    describeEnd(state),
  );
}

/** The clocks, and the decision that a human has to make. */
function describeWaiting(state: GomokuPlay): Block[] {
  return given(describeClocks(state), !isBotsTurn(state) && describeDue(state), describeThreats(state));
}

export function gamePrompt(state: GomokuPlay): string {
  if (outcomeOf(state)) {
    const canUndo = state.ending?.reason !== "time";
    const coach = state.coaching ? canUndo && slipShown(state) && "retry" : hasHumanLost(state) && "why";
    return [coach, canUndo && "undo", "review, save FILE or quit"].filter(Boolean).join(", ");
  }
  if (state.coaching?.kind === "warning") return `${TAKE_BACK_QUESTION} yes or no`;
  if (isDrawAsked(state)) return "accept or decline";
  const decision = decisionOf(state);
  switch (decision?.kind) {
    case "choose":
      return decision.more ? "swap, stay or more" : "swap or stay";
    case "declare":
      return "declare N";
    case "offer":
      return "offer POINT...";
    case "pick":
      return "Keep";
    default:
      return capitalized(state.cursor.game.turn);
  }
}

/** What to say of a change of state. */
export function narrateGame(state: GomokuPlay, before: GomokuPlay): Block[] {
  const { cursor, opening, notice, chosen, drawOffer, coaching, suggestion } = state;
  const [hint, end] = [hintShown(state), describeEnd(state)];
  const hasMoved = cursor.game !== before.cursor.game || opening !== before.opening;
  // Between a human's move and the bot's answer, the board would only scroll away.
  const showsBoard = hasMoved
    ? !(isBotsTurn(state) && soleHuman(state))
    : (coaching !== before.coaching && slipShown(state) !== null) ||
      (state.isCoached !== before.isCoached && describeThreats(state) !== undefined);
  const isAsked = !hasMoved && (chosen.length !== before.chosen.length || state.blackPlayer !== before.blackPlayer);
  return given(
    ...hasMoved ? narrateMoves(state, before) : [],
    showsBoard && boardOf(state),
    ...showsBoard ? describeWaiting(state) : [],
    notice && notice !== before.notice && describeNotice(notice, state),
    isAsked && !isBotsTurn(state) && describeDue(state),
    drawOffer !== before.drawOffer && describeDrawOffer(state),
    hint && hint !== before.hint && describeStepHint(state, hint),
    hint !== before.hint && explainHint(state),
    coaching !== before.coaching && describeCoaching(state),
    end !== describeEnd(before) && end,
    suggestion && suggestion !== before.suggestion &&
      `${describeSuggestion(suggestion)} (--level ${suggestion.level}).`,
  );
}

function narrateMoves(state: GomokuPlay, before: GomokuPlay): Block[] {
  const [[steps, moves], [earlierSteps, earlierMoves]] = [state, before].map(({ opening, cursor }) =>
    [opening?.history ?? [], historyOf(cursor.game).slice(opening?.game.moves.length ?? 0)] as const
  );
  const removed = [
    ...earlierSteps.slice(steps.length).map(formatStep),
    ...earlierMoves.slice(moves.length).map(formatMove),
  ];
  const name = renjuOpeningName(state);
  const hasSettled = before.opening?.decision && !state.opening!.decision;
  return given(
    removed.length > 0 && `Took back ${listed(removed)}.`,
    ...describeSteps(state, earlierSteps.length),
    hasSettled && `The opening is over. ${describePlayers(state)}`,
    ...moves.slice(earlierMoves.length).map(describeMove),
    name !== renjuOpeningName(before) && name && `The opening is ${name}.`,
    hasJustPassed(state.cursor.game) && !outcomeOf(state) && "Another pass draws.",
  );
}

function describeMove(move: Move): string {
  return `${capitalized(move.color)} ${isPass(move) ? "passes" : `plays ${formatMove(move)}`}.`;
}
