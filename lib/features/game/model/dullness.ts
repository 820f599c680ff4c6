/** Settings that make a dull game. The limits come from the bot's own games, which `bench/measure/dull_settings.ts` plays. */
import { type Settings, USUAL_WIN } from "../../../gomoku/settings.ts";

export type Dullness = "long-line" | "short-line" | "small-board";

/** By win length, the longest side of a board that is too small for it. */
const CRAMPED_SIDES: Readonly<Record<number, number>> = { 3: 3, 4: 5, 5: 8 };
/** From this side on, a line shorter than five has all the room that it needs. */
const ROOMY_SIDE = 9;

export function dullnessOf({ rows, columns, win }: Settings): Dullness | undefined {
  if (win > USUAL_WIN) return "long-line";
  if (Math.max(rows, columns) <= CRAMPED_SIDES[win]) return "small-board";
  return win < USUAL_WIN && Math.min(rows, columns) >= ROOMY_SIDE ? "short-line" : undefined;
}
