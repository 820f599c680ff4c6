/** A round told roll by roll, so that the other player can read it through. */
import type { DiceAdvisor, Strategy } from "../../../anitroc/advisor.ts";
import { type Decision, decisionsOf, type Game, keptFaces } from "../../../anitroc/game.ts";
import { positionOf } from "../../../anitroc/position.ts";
import type { Dice } from "../../../anitroc/scoring.ts";
import type { DicePlay } from "../model/game.ts";
import { describeKeep, describeResult, reasonFor, seatName } from "./phrases.ts";

export interface Recap {
  readonly title: string;
  readonly steps: readonly { readonly dice: Dice; readonly text: string; readonly reason?: string }[];
}

/** The decisions of the round that the last one belongs to. */
export function latestRound(game: Game): Decision[] {
  return game.last ? decisionsOf(game, game.rules.rolls - game.last.before.rollsLeft) : [];
}

/** The bot's latest round, until a human has decided something. Dice that have not fallen yet are left out. */
export function recapOf(
  advisor: DiceAdvisor,
  { game, seats, firstPlayerChance }: DicePlay,
  hasFallen: boolean,
): Recap | undefined {
  const { last } = game;
  if (!last || seats[last.before.turn] === "human" || !seats.includes("human")) return undefined;
  const { turn, players } = last.before;
  const steps = latestRound(game).filter(({ rerolled }) => rerolled.length > 0).map((
    { before, rerolled },
  ) => ({
    dice: before.dice,
    text: describeKeep(keptFaces(before.dice, rerolled)),
    reason: firstPlayerChance === null
      ? undefined
      : reasonFor(advisor.advise(positionOf(before), seats[turn] as Strategy).options[0]),
  }));
  const end = last.points !== null && hasFallen ? [{ dice: last.dice, text: describeResult(last.dice) }] : [];
  return { title: `${seatName(seats, turn)}, round ${players[turn].rounds + 1}`, steps: [...steps, ...end] };
}
