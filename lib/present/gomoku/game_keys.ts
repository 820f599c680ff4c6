/** The keys of a game of Gomoku: those on offer now, its help, and what a key asks before it acts. */
import { opponent } from "../../gomoku/board.ts";
import { hasJustPassed, passRefusal } from "../../gomoku/game.ts";
import { OPENING_RULES } from "../../gomoku/opening/opening_rules.ts";
import { MORE_WAYS } from "../../gomoku/opening/wording.ts";
import { describeRules } from "../../gomoku/wording.ts";
import {
  colorOf,
  decisionOf,
  type GomokuPlay,
  hasHumanLost,
  isBotsTurn,
  isReviewHelp,
  outcomeOf,
  playerToAct,
  playerToAnswer,
  slipShown,
} from "../../play/gomoku/game.ts";
import { fitsSgf } from "../../records/sgf_letters.ts";
import { capitalized } from "../../text.ts";
import { type Help, HELP_AND_QUIT, type KeyHint, LEAVE_GAME_HELP, type Question } from "../message.ts";
import { BOARD_HELP, SHOW_NUMBERS } from "./board.ts";
import { describeLevel } from "./levels.ts";
import { OPEN_STUDY_QUESTION, STUDY_HELP, STUDY_KEY } from "./study_links.ts";

const OLD_GAME_STAYS = "this one stays in the menu";

export const DECLARE_QUESTION = "How many fifth moves:";

const UNDO: KeyHint = ["u", "undo"];
const HINT: KeyHint = ["t", "hint"];

/** Whether a human has been offered a draw. */
export function isDrawAsked(state: GomokuPlay): boolean {
  const asked = playerToAnswer(state);
  return asked !== undefined && state.seats[asked] === "human";
}

export function hasPasses({ cursor }: GomokuPlay): boolean {
  return passRefusal(cursor.game)?.code !== "no-passing";
}

function ownKeys(state: GomokuPlay): KeyHint[] {
  const sides: KeyHint = ["s", state.opening ? "sides" : "swap"];
  if (outcomeOf(state)) {
    const undo = state.ending?.reason === "time" ? [] : [UNDO];
    if (state.coaching) {
      const retry: KeyHint[] = slipShown(state) && undo.length > 0 ? [["t", "try again from here"]] : [];
      return [...retry, ["b", "the end"], ["v", "review"], ["n", "new game"]];
    }
    const why: KeyHint[] = hasHumanLost(state) ? [["b", "what went wrong"]] : [];
    const level: KeyHint[] = state.suggestion ? [["y", `level ${state.suggestion.level}`]] : [];
    return [...why, ...level, ["v", "review"], ["n", "new game"], ...undo, STUDY_KEY, ["w", "write"], ["Esc", "menu"]];
  }
  if (state.coaching?.kind === "warning") return [["y", "take it back"], ["n", "play on"], ["c", "coach off"]];
  if (isDrawAsked(state)) return [["y", "accept the draw"], ["n", "decline"], UNDO];
  if (isBotsTurn(state)) return [["m", "move now"], UNDO, sides, ["e", "evaluation"]];
  const decision = decisionOf(state);
  if (decision?.kind === "choose") {
    const held = colorOf(state, playerToAct(state)!);
    const more: KeyHint[] = decision.more ? [["m", MORE_WAYS[decision.more]]] : [];
    return [["y", `swap to ${capitalized(opponent(held))}`], ["n", `stay ${capitalized(held)}`], ...more, HINT, UNDO];
  }
  if (decision?.kind === "declare") return [["Enter", "type the number"], HINT, UNDO];
  if (decision?.kind === "offer") return [["Enter", "choose a point, or take it back"], HINT, UNDO];
  const pass: KeyHint[] = !decision && !passRefusal(state.cursor.game) ? [["p", "pass"]] : [];
  const draw: KeyHint[] = decision ? [] : [["d", "draw"]];
  return [UNDO, ["r", "redo"], HINT, ["c", "coach"], ...pass, sides, ["x", "resign"], ["n", "new"], ...draw, [
    "#",
    "numbers",
  ]];
}

export function gameKeys(state: GomokuPlay): KeyHint[] {
  return [...ownKeys(state), ...HELP_AND_QUIT];
}

export function gameHelp(state: GomokuPlay): Help {
  const { cursor, opening } = state;
  const rule = opening && OPENING_RULES[opening.rule];
  return {
    title: "Gomoku keys",
    keys: [
      ...BOARD_HELP,
      ...opening ? [["y  n  m", "at a choice in the opening: swap, stay, or the third way"] as const] : [],
      ["u  r", "undo, redo"],
      ["t  c", "a hint, and why; the coach, on or off"],
      ["m", "make the bot move now"],
      ["s", "change sides with the bot"],
      ...hasPasses(state) ? [["p", "pass; two passes in a row draw"] as const] : [],
      ["d  x", "offer a draw, resign"],
      ["n", `new game; ${OLD_GAME_STAYS}`],
      ["#  e", `${SHOW_NUMBERS}, the bot's evaluation`],
      ["v  b", "review the game; after a loss, see where it went wrong"],
      STUDY_HELP,
      ["w", "write the game to a file"],
      LEAVE_GAME_HELP,
    ],
    note: describeRules(cursor.game.settings) + (rule ? ` ${rule.title}: ${rule.summary}` : "") +
      (state.seats.includes("bot") ? ` ${describeLevel(state.level)}` : ""),
  };
}

const CONFIRMABLE = ["sides", "resign", "new", "review", "study", "pass", "draw"] as const;

export type Confirmable = typeof CONFIRMABLE[number];

export function isConfirmable(command: string): command is Confirmable {
  return CONFIRMABLE.includes(command as Confirmable);
}

/** What the player must say yes to first, if anything. */
export function questionBefore(state: GomokuPlay, step: Confirmable): string | undefined {
  return {
    sides: state.opening ? "Change sides with the bot? This is not the opening's swap." : "Swap sides?",
    resign: "Resign?",
    new: outcomeOf(state) ? undefined : `Start a new game? ${capitalized(OLD_GAME_STAYS)}.`,
    review: isReviewHelp(state) ? "Review the game so far? It counts as help." : undefined,
    study: `${OPEN_STUDY_QUESTION}${isReviewHelp(state) ? " It counts as help." : ""}`,
    pass: hasJustPassed(state.cursor.game) ? "Pass, and draw the game?" : "Pass?",
    draw: isDrawAsked(state) ? "Accept the draw?" : "Offer a draw?",
  }[step];
}

export function fileQuestion({ cursor }: GomokuPlay): Question {
  const text = fitsSgf(cursor.game.settings) ? "game.sgf" : "game.json";
  return { question: "Write to (.sgf, .psq, .txt or .json):", text };
}
