import type { Color } from "../../../gomoku/board.ts";
import { type GameTree, type Header, treeOf } from "../../../gomoku/tree.ts";
import { UNTITLED } from "../../study/model/naming.ts";
import { type GomokuPlay, outcomeOf, playerOf, seatOf } from "./game.ts";

/** The game as far as it has been played, with its players' names and its result. */
export function recordOf(state: GomokuPlay): GameTree {
  const name = (color: Color): string =>
    state.names[playerOf(state, color)] ||
    (seatOf(state, color) === "bot" ? state.engine ?? `Fives level ${state.level}` : "Human");
  const { opening, clock, ending } = state;
  return treeOf(state.cursor.game, {
    names: { black: name("black"), white: name("white") },
    result: outcomeOf(state) ?? undefined,
    ...ending,
    ...opening && { opening },
    ...clock && { clock: clock.control },
  });
}

/** What a game's study is called. */
export function titleOf({ names, date }: Header): string {
  return names?.black || names?.white
    ? [`${names.black ?? "?"} - ${names.white ?? "?"}`, date].filter(Boolean).join(", ")
    : UNTITLED;
}
