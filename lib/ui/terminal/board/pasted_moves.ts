/** What is made of text that is pasted at a board. */
import { createGame, replay } from "../../../gomoku/game.ts";
import type { Settings } from "../../../gomoku/settings.ts";
import { type GameTree, treeOf } from "../../../gomoku/history/tree.ts";
import { describeRefusal } from "../../../gomoku/wording.ts";
import { parseMoves } from "../../../records/text/move_list.ts";
import { plural } from "../../../text.ts";

const LONGEST_TEXT = 100_000;

export interface PasteOffer {
  readonly question: string;
  readonly title: string;
  readonly tree: GameTree;
}

/** An offer to open a list of moves, or why they cannot be played. Any other text gives nothing. */
export function offerFor(
  text: string,
  { rows, columns, win, rules }: Settings,
  isHelp: boolean,
): PasteOffer | string | undefined {
  if (text.length > LONGEST_TEXT) return "That is too long to paste here. Open it as a file, from the menu.";
  const moves = parseMoves(text);
  if (typeof moves === "string" || moves.length === 0) return undefined;
  const { game, refusal } = replay(createGame({ rows, columns, win, rules }), moves);
  if (refusal) return `The pasted moves cannot be played. ${describeRefusal(refusal, game.settings)}`;
  const question = `Open the ${plural(moves.length, "pasted move")} on the analysis board?${
    isHelp ? " It counts as help." : ""
  }`;
  return { question, title: "Pasted moves", tree: treeOf(game) };
}
