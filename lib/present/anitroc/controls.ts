/** What the screen of a dice game invites the player to do. */
import { getScore } from "../../anitroc/scoring.ts";
import { type Actor, isWatched } from "../../play/actor.ts";
import { type DicePlay, isHumansTurn } from "../../play/anitroc/game.ts";
import type { Moment } from "../../play/anitroc/pace.ts";
import { type Help, HELP_AND_QUIT, type KeyHint, LEAVE_GAME_HELP, type Message } from "../message.ts";
import { NO_ROLLS_LEFT, seatName } from "./phrases.ts";

/** Who looks at the game, and through what. The default is everyone who plays, at one keyboard. */
export interface Viewer {
  /** In a duel between devices, whose screen it is. The bot's help is then off until the game ends. */
  readonly actor?: Actor;
  /** Every key has a button, so no sentence need name one. */
  readonly hasButtons?: boolean;
}

export const REPORT_NAME = "the report on skill and luck";

const PLAYING_KEYS: readonly KeyHint[] = [
  ["click, 1 to 5", "mark a die for rerolling, or unmark it"],
  ["Enter, Space", "reroll the marked dice; with none marked, take the score"],
  ["y  n", "take a strike with rolls left, or play on, when asked"],
];

export const DICE_HELP: Help = {
  title: "ANITROC! keys",
  keys: [
    ...PLAYING_KEYS,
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

/** Between devices there is no bot, and none of its help. */
export function diceHelp({ actor }: Viewer): Help {
  return actor === undefined ? DICE_HELP : { ...DICE_HELP, keys: PLAYING_KEYS };
}

/** The game waits for somebody at another device. */
export function isAnothersTurn({ game }: DicePlay, { actor }: Viewer): boolean {
  return actor !== undefined && actor !== game.turn && !game.isOver;
}

export function guidanceOf(state: DicePlay, { showsResult, isEnterHeld }: Moment, viewer: Viewer = {}): Message {
  const { hasButtons } = viewer;
  if (isAnothersTurn(state, viewer)) return { text: `It is ${seatName(state.seats, state.game.turn)}'s turn.` };
  if (isEnterHeld) return { text: `Press Enter again to ${showsResult ? "go on" : "end the round"}.`, tone: "notable" };
  if (showsResult && !isWatched(state.seats)) {
    if (hasButtons) return { text: isHumansTurn(state) ? describeNextRoll(state, viewer) : "The bot's round is next." };
    return { text: isHumansTurn(state) ? "Press Enter to roll the next round." : "Press Enter for the bot's round." };
  }
  if (!isHumansTurn(state)) return { text: "" };
  if (state.game.rollsLeft === 0) return { text: NO_ROLLS_LEFT };
  return { text: hasButtons ? "Pick the dice to reroll." : "Mark the dice to reroll: click, or 1 to 5." };
}

function describeNextRoll({ game, seats }: DicePlay, { actor }: Viewer): string {
  const name = seatName(seats, game.turn);
  return name === "You" || actor === game.turn ? "Roll when you are ready." : `${name} is next to roll.`;
}

export function diceKeys(state: DicePlay, moment: Moment): KeyHint[] {
  return [...ownKeys(state, moment), ...HELP_AND_QUIT];
}

/** What Enter does while the game goes on. */
export function nameStep(state: DicePlay, { showsResult }: Moment): string {
  if (!isHumansTurn(state)) return "go on";
  if (showsResult) return "roll";
  if (state.marked.length > 0) return `reroll ${state.marked.length}`;
  return getScore(state.game.dice) > 0 ? "take the score" : "take the strike";
}

function ownKeys(state: DicePlay, moment: Moment): KeyHint[] {
  const { showsResult, speed, isPaused } = moment;
  const step: KeyHint = ["Enter", nameStep(state, moment)];
  const { game, seats, isCoached } = state;
  const report: KeyHint = ["v", "report"];
  const coach: KeyHint = ["c", isCoached ? "coach off" : "coach"];
  const speeds: KeyHint[] = [["+", "faster"], ["-", `slower (${speed}x)`]];
  if (game.isOver) return [report, ["n", "new game"], ["Esc", "menu"]];
  if (isWatched(seats)) return [...speeds, ["e", "skip to the end"], ["p", isPaused ? "go on" : "pause"]];
  if (!isHumansTurn(state)) return [step, coach, ...speeds];
  if (showsResult) return [step, coach];
  if (state.isAskingToStop) return [["y", "take the strike"], ["n", "play on"], ["t", "hint"]];
  return [step, ["t", "hint"], coach, report];
}
