/** What the screen of a dice game invites the player to do. */
import { getScore } from "../../anitroc/scoring.ts";
import { isWatched } from "../../play/actor.ts";
import { type DicePlay, isHumansTurn } from "../../play/anitroc/game.ts";
import { type Help, HELP_AND_QUIT, type KeyHint, LEAVE_GAME_HELP, type Message } from "../message.ts";
import { NO_ROLLS_LEFT } from "./phrases.ts";

/** How far a screen has come in showing the last decision. The game goes from it to the next roll in one step. */
export interface Moment {
  readonly isTumbling: boolean;
  /** A round has ended and its dice are still on the table. */
  readonly showsResult: boolean;
  /** How many times faster than usual the bots play. */
  readonly speed: number;
  readonly isPaused: boolean;
  /** The last Enter was passed over, since the key may be held down. */
  readonly isEnterHeld: boolean;
}

export const REPORT_NAME = "the report on skill and luck";

export const DICE_HELP: Help = {
  title: "ANITROC! keys",
  keys: [
    ["click, 1 to 5", "mark a die for rerolling, or unmark it"],
    ["Enter, Space", "reroll the marked dice; with none marked, take the score"],
    ["y  n", "take a strike with rolls left, or play on, when asked"],
    ["t, h", "hint: the bot's choice (the score is then marked)"],
    ["c", "the coach, who rates each decision once it is made"],
    ["v", REPORT_NAME],
    ["+  -", "the bot's speed"],
    ["p  e", "when watching: pause, skip to the end"],
    ["n", "a new game, once this one is over"],
    LEAVE_GAME_HELP,
  ],
  note:
    "A round ends when you reroll nothing or have no rolls left. Dice that meet no row of the table are a strike. " +
    "The game ends at the last strike, or after its last round.",
};

export function guidanceOf(state: DicePlay, { showsResult, isEnterHeld }: Moment): Message {
  if (isEnterHeld) return { text: `Press Enter again to ${showsResult ? "go on" : "end the round"}.`, tone: "notable" };
  if (showsResult && !isWatched(state.seats)) {
    return { text: isHumansTurn(state) ? "Press Enter to roll the next round." : "Press Enter for the bot's round." };
  }
  if (!isHumansTurn(state)) return { text: "" };
  return { text: state.game.rollsLeft > 0 ? "Mark the dice to reroll: click, or 1 to 5." : NO_ROLLS_LEFT };
}

export function diceKeys(state: DicePlay, moment: Moment): KeyHint[] {
  return [...ownKeys(state, moment), ...HELP_AND_QUIT];
}

function ownKeys(state: DicePlay, { showsResult, speed, isPaused }: Moment): KeyHint[] {
  const { game, seats, marked, isCoached } = state;
  const report: KeyHint = ["v", "report"];
  const coach: KeyHint = ["c", isCoached ? "coach off" : "coach"];
  const speeds: KeyHint[] = [["+", "faster"], ["-", `slower (${speed}x)`]];
  if (game.isOver) return [report, ["n", "new game"], ["Esc", "menu"]];
  if (isWatched(seats)) return [...speeds, ["e", "skip to the end"], ["p", isPaused ? "go on" : "pause"]];
  if (!isHumansTurn(state)) return [["Enter", "go on"], coach, ...speeds];
  if (showsResult) return [["Enter", "roll"], coach];
  if (state.isAskingToStop) return [["y", "take the strike"], ["n", "play on"], ["t", "hint"]];
  const stop = getScore(game.dice) > 0 ? "take the score" : "take the strike";
  return [["Enter", marked.length > 0 ? `reroll ${marked.length}` : stop], ["t", "hint"], coach, report];
}
