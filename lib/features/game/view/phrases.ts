/** What is said of a game of Gomoku, on a screen and in lines. */
import { type Color, COLORS, type Point } from "../../../gomoku/board.ts";
import { formatTimeLeft, timeLeft } from "../../../gomoku/clock.ts";
import { hasJustPassed, stonesOf } from "../../../gomoku/game.ts";
import { describeOpeningRefusal } from "../../../gomoku/opening/wording.ts";
import {
  describeBlocked,
  describeOutcome,
  describeOverline,
  describePassRefusal,
  describeRefusal,
} from "../../../gomoku/wording.ts";
import { NOT_YOUR_TURN, NOT_YOURS } from "../../../session/message.ts";
import { capitalized } from "../../../text.ts";
import type { Dullness } from "../model/dullness.ts";
import {
  colorOf,
  type GomokuPlay,
  type GomokuRefusal,
  inOpening,
  type Notice,
  type Objection,
  outcomeOf,
  playerOf,
  seatOf,
  soleHuman,
} from "../model/game.ts";

const OBJECTIONS: Record<Objection, string> = {
  "bots-turn": "It is the bot's move.",
  "not-your-turn": NOT_YOUR_TURN,
  "not-yours": NOT_YOURS,
  "no-undo": "There is no move of yours to take back.",
  "no-redo": "There is nothing to redo.",
  "not-a-player": "Only a human can resign.",
  "no-opening": "This game has no opening rule. Choose one with --opening. To change sides with the bot, type sides.",
  "no-swap": "The opening is over, so there is no swap. To change sides with the bot, type sides.",
  "in-opening": "That must wait until the opening is over.",
  "no-draw-offer": "You have not been offered a draw.",
  "already-offered": "You have offered a draw already.",
  "lost-on-time": "A loss on time cannot be taken back.",
  "coach-asks": "The coach is waiting: take your move back, or play on.",
  "no-warning": "The coach has asked nothing.",
  "not-lost": "That is for a game that you have lost to the bot.",
  "no-moment": "After a loss, first ask why it went wrong.",
};

const DULL_GAMES: Record<Dullness, string> = {
  "long-line": "At six or more in a row the bot's own games are nearly all drawn. Five makes a livelier game.",
  "short-line": "At this win length Black nearly always wins the bot's own games. Five makes a closer game.",
  "small-board": "On so small a board the bot's own games are nearly all drawn. A larger one makes a livelier game.",
};

export function playerName(state: GomokuPlay, color: Color): string {
  const player = playerOf(state, color);
  const name = state.names[player];
  const role = state.opening && !soleHuman(state) ? ["Opener", "Second"][inOpening(state, player)] : "";
  if (seatOf(state, color) === "bot") return state.engine ?? `${name || role || "Bot"}, level ${state.level}`;
  return name || role || (soleHuman(state) ? "You" : "Human");
}

export function describeEnd(state: GomokuPlay): string | undefined {
  const { cursor: { game }, ending } = state;
  const outcome = outcomeOf(state);
  if (!outcome) return undefined;
  const isFull = stonesOf(game).length === game.settings.rows * game.settings.columns;
  const cause = hasJustPassed(game)
    ? "Both have passed. "
    : isFull
    ? "The board is full. "
    : "Neither side has a legal move. ";
  return (!ending && outcome === "draw" ? cause : "") + describeOutcome(outcome, ending?.reason);
}

/** What a color's clock shows. Without `now`, it is as at the last action. */
export function clockFace(state: GomokuPlay, color: Color, now = state.clock?.running?.since ?? 0): string | undefined {
  return state.clock ? formatTimeLeft(timeLeft(state.clock, playerOf(state, color), now)) : undefined;
}

export function describeClocks(state: GomokuPlay, now?: number): string | undefined {
  if (!state.clock) return undefined;
  return `Clock: ${COLORS.map((color) => `${capitalized(color)} ${clockFace(state, color, now)}`).join(", ")}.`;
}

export function describeDrawOffer(state: GomokuPlay): string | undefined {
  return state.drawOffer === null ? undefined : `${capitalized(colorOf(state, state.drawOffer))} offers a draw.`;
}

/** The stones that a notice is about. */
export function stonesNoticed(notice: Notice | null): readonly Point[] {
  if (notice?.kind === "moved") return notice.blocked ?? notice.overline;
  return notice?.kind === "refused" && "stones" in notice.refusal ? notice.refusal.stones : [];
}

function describeGameRefusal(refusal: GomokuRefusal, { cursor: { game: { settings } }, opening }: GomokuPlay): string {
  if ("stones" in refusal) return describeRefusal(refusal, settings);
  switch (refusal.code) {
    case "no-passing":
    case "early-pass":
    case "ended":
      return describePassRefusal(refusal, settings);
    case "wrong-step":
    case "outside-zone":
    case "bad-declaration":
    case "wrong-offer-count":
    case "symmetric-offer":
    case "not-offered":
      return describeOpeningRefusal(refusal, opening!);
    default:
      return OBJECTIONS[refusal.code];
  }
}

export function describeNotice(notice: Notice, state: GomokuPlay): string {
  const { settings } = state.cursor.game;
  switch (notice.kind) {
    case "refused":
      return describeGameRefusal(notice.refusal, state);
    case "moved":
      return [
        ...notice.overline.length > 0 ? [describeOverline(notice.overline.length, settings)] : [],
        ...notice.blocked ? [describeBlocked(notice.blocked, settings)] : [],
        ...notice.passed ? [`${capitalized(notice.passed)} has no legal move and passes.`] : [],
      ].join(" ");
    case "declined":
      return `${capitalized(notice.by)} declines the draw.`;
    case "result-stands":
      return "The game's first result stands. What you play now is kept as a variation.";
    case "pass-draws":
      return "Hint: pass. That draws the game, and no stone does as well.";
    case "solved-game":
      return "Black wins this game by force, and level 8 knows the proof. For an even game, choose the opening rule Swap2.";
    case "no-engine":
      return "The outside engine is not running, so level 8 plays in its place.";
    case "time-kept":
      return "Undo does not put the clocks back.";
    case "coach":
      return notice.isOn
        ? `The coach is on, which counts as help. It marks threats${
          soleHuman(state) ? ", and warns of a losing move" : ""
        }.`
        : "The coach is off.";
    case "dull":
      return DULL_GAMES[notice.dullness];
    case "changed-sides":
      return `You now play ${capitalized(notice.human)}.`;
  }
}
