/** What the screen of a dice game invites the player to do. */
import { isDuel } from "../../../anitroc/game.ts";
import { type Actor, isWatched } from "../../../session/actor.ts";
import type { Message } from "../../../session/message.ts";
import { type DicePlay, isHumansTurn } from "../model/game.ts";
import type { Moment } from "../model/pace.ts";
import { DUEL_TITLE } from "./form.ts";
import { NO_ROLLS_LEFT, seatName } from "./phrases.ts";

/** Who looks at the game, and through what. The default is everyone who plays, at one keyboard. */
export interface DiceViewer {
  /** In a duel between devices, whose screen it is. The bot's help is then off until the game ends. */
  readonly actor?: Actor;
  /** Every key has a button, so no sentence need name one. */
  readonly hasButtons?: boolean;
}

export const REPORT_NAME = "the report on skill and luck";

/** The game waits for somebody at another device. */
export function isAnothersTurn({ game }: DicePlay, { actor }: DiceViewer): boolean {
  return actor !== undefined && actor !== game.turn && !game.isOver;
}

export function guidanceOf(state: DicePlay, { showsResult, isEnterHeld }: Moment, viewer: DiceViewer = {}): Message {
  const { hasButtons } = viewer;
  if (isAnothersTurn(state, viewer)) {
    return { text: `It is ${seatName(state.seats, state.game.turn).replace("Your", "your")}'s turn.` };
  }
  if (isEnterHeld) return { text: `Press Enter again to ${showsResult ? "go on" : "end the round"}.`, tone: "notable" };
  if (showsResult && !isWatched(state.seats)) {
    if (hasButtons) return { text: isHumansTurn(state) ? describeNextRoll(state) : "The bot's round is next." };
    return { text: isHumansTurn(state) ? "Press Enter to roll the next round." : "Press Enter for the bot's round." };
  }
  if (!isHumansTurn(state)) return { text: "" };
  if (state.game.rollsLeft === 0) return { text: NO_ROLLS_LEFT };
  return { text: hasButtons ? "Pick the dice to reroll." : "Mark the dice to reroll: click, or 1 to 5." };
}

function describeNextRoll({ game, seats }: DicePlay): string {
  const name = seatName(seats, game.turn);
  return name === "You" ? "Roll when you are ready." : `${name} is next to roll.`;
}

export function diceTitle({ game }: DicePlay): string {
  return isDuel(game) ? DUEL_TITLE : game.rounds === null ? "Endless ANITROC!" : "ANITROC!";
}
