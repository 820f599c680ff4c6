/**
 * Draws come of running out of room. The network sees only the stones' surroundings, and training calls a long game
 * drawn, so its own guess is weighed with the room that is left. `bench/calibration.ts` shows whether this still fits.
 */
import { RULE_SETS } from "../../../../lib/gomoku/rules/rule_sets.ts";
import type { Settings } from "../../../../lib/gomoku/settings.ts";

/** The side of a square of empty points in which half of the level games are drawn. Caro's fives need more. */
const EVEN_ROOM = 13.5;
const EVEN_ROOM_IN_CARO = 15.9;
const GUESS_WEIGHT = 0.2;
/** A narrow board gains no room from being more than this many times as long as it is wide. */
const MOST_USEFUL_LENGTH = 3;

/** As `Evaluation.drawishness`, from the log odds that the network gives it. */
export function drawishnessOf(guess: number, { rows, columns, rules }: Settings, stones: number): number {
  const area = rows * columns;
  const usefulArea = Math.min(area, MOST_USEFUL_LENGTH * Math.min(rows, columns) ** 2);
  const room = Math.sqrt(usefulArea * (1 - stones / area));
  const evenRoom = RULE_SETS[rules].weights === "caro" ? EVEN_ROOM_IN_CARO : EVEN_ROOM;
  return 1 / (1 + Math.exp(room - evenRoom - GUESS_WEIGHT * guess));
}
