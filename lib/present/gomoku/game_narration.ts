/** A game of Gomoku told as it goes, for line mode. */
import type { Color } from "../../gomoku/board.ts";
import { formatPoint } from "../../gomoku/coordinates.ts";
import { describeSettings } from "../../gomoku/wording.ts";
import { type GomokuPlay, hintShown, outcomeOf, seatOf, soleHuman } from "../../play/gomoku/game.ts";
import { capitalized, describeMisreading } from "../../text.ts";
import { type Block, table } from "../document.ts";
import { describeEnd, describeNotice, playerName } from "./game.ts";
import { askForPoint, colorAndLetter, describeHint } from "./phrases.ts";

const HOW_TO = askForPoint("help");

export const GAME_WORDS: Block = table([
  ["h8", "play on a point: its column letter and row number"],
  ["undo, redo", "take your last move back, or play it again"],
  ["hint", "ask the bot what it would play"],
  ["swap", "change sides with the bot"],
  ["resign", "give the game up"],
  ["board [h8]", "print the board again, or the part of it round a point"],
  ["review", "find where the game was won and lost"],
  ["save FILE", "save the game as .sgf, .psq, .txt (moves) or .json"],
  ["quit", "leave; --resume continues the game"],
], "ll");

export function introduceGame(state: GomokuPlay): Block[] {
  const { game } = state.cursor;
  const player = (color: Color): string => `${colorAndLetter(color)}: ${playerName(state, color)}.`;
  const end = describeEnd(state);
  return [
    `Gomoku: ${describeSettings(game.settings)}. Seed ${state.seed}.`,
    `${player("black")} ${player("white")} ${HOW_TO}`,
    { kind: "board", game },
    ...end ? [end] : [],
  ];
}

export function gamePrompt(state: GomokuPlay): string {
  return outcomeOf(state) ? "undo, review, save FILE or quit" : capitalized(state.cursor.game.turn);
}

export function describeNotAMove(typed: string, howTo = HOW_TO): string {
  return `${describeMisreading(typed, "a move")} ${howTo}`;
}

/** What to say of a change of state. */
export function narrateGame(state: GomokuPlay, before: GomokuPlay): Block[] {
  const { cursor, notice } = state;
  const [hint, end] = [hintShown(state), describeEnd(state)];
  return [
    ...cursor.game === before.cursor.game ? [] : narrateMoves(state, before),
    ...notice && notice !== before.notice ? [describeNotice(notice, cursor.game.settings)] : [],
    ...hint && hint !== before.hint ? [describeHint(hint)] : [],
    ...end && end !== describeEnd(before) ? [end] : [],
  ];
}

function narrateMoves(state: GomokuPlay, before: GomokuPlay): Block[] {
  const { game } = state.cursor;
  const earlier = before.cursor.game.moves;
  const removed = earlier.slice(game.moves.length);
  // Between a human's move and the bot's answer, the board would only scroll away.
  const showsBoard = game.outcome || seatOf(state, game.turn) === "human" || !soleHuman(state);
  return [
    ...removed.length > 0 ? [`Took back ${removed.map(formatPoint).join(" and ")}.`] : [],
    ...game.moves.slice(earlier.length).map((move) => `${capitalized(move.color)} plays ${formatPoint(move)}.`),
    ...showsBoard ? [{ kind: "board", game } as const] : [],
  ];
}
