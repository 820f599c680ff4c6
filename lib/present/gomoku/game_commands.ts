/** What can be asked of a game of Gomoku beside a move, and which of those things each key means now. */
import { decisionOf, type GomokuPlay, hasHumanLost, isBotsTurn } from "../../play/gomoku/game.ts";
import { hasPasses, isDrawAsked } from "./game_keys.ts";

/** `draw` makes an offer and `accept` answers one. `level` starts a new game at the level that is suggested. */
export type GameCommand =
  | "swap"
  | "stay"
  | "more"
  | "declare"
  | "pass"
  | "draw"
  | "accept"
  | "decline"
  | "undo"
  | "redo"
  | "hint"
  | "hurry"
  | "coach"
  | "play-on"
  | "why"
  | "retry"
  | "sides"
  | "resign"
  | "new"
  | "level"
  | "review"
  | "study"
  | "numbers"
  | "evaluation"
  | "write";

export type KeyedCommand = Exclude<GameCommand, "declare">;

/** Where the keyboard is shared, a yes or a no answers whatever is being asked of any human. */
export function commandsByKey(state: GomokuPlay): Readonly<Record<string, KeyedCommand | undefined>> {
  const isChoosing = !isBotsTurn(state) && decisionOf(state)?.kind === "choose";
  const [yes, no]: (KeyedCommand | undefined)[] = isChoosing
    ? ["swap", "stay"]
    : state.coaching?.kind === "warning"
    ? ["undo", "play-on"]
    : isDrawAsked(state)
    ? ["accept", "decline"]
    : [state.suggestion ? "level" : undefined, "new"];
  return {
    "y": yes,
    "n": no,
    "m": isChoosing ? "more" : "hurry",
    "p": hasPasses(state) ? "pass" : undefined,
    "d": "draw",
    "u": "undo",
    "r": "redo",
    "t": state.coaching?.kind === "moment" ? "retry" : "hint",
    "c": "coach",
    "b": hasHumanLost(state) ? "why" : undefined,
    "s": "sides",
    "x": "resign",
    "v": "review",
    "a": "study",
    "#": "numbers",
    "e": "evaluation",
    "w": "write",
  };
}
