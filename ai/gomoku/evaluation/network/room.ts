/**
 * The network sees only the stones' surroundings, so what a player is told also counts the room on the board. The
 * constants are fitted to games that were played out; `bench/calibration.ts` shows whether they still fit.
 */
import { RULE_SETS } from "../../../../lib/gomoku/rules/rule_sets.ts";
import type { Settings } from "../../../../lib/gomoku/settings.ts";

/** The side of a square of empty points in which half of the level games are drawn. Caro's fives need more. */
const EVEN_ROOM = 12.97;
const EVEN_ROOM_IN_CARO = 14.54;
/** In log odds: for each line of room, and for each unit of the network's guess. */
const ROOM_WEIGHT = 0.74;
const GUESS_WEIGHT = 0.43;
/** A narrow board gains no room from being more than this many times as long as it is wide. */
const MOST_USEFUL_LENGTH = 3;
const USUAL_OVERSTATEMENT = 1.3;
/** The sides of the boards on which a lead would be worth nothing, and is worth all that it seems. */
const CRAMPED_SIDE = 5;
const AMPLE_SIDE = 10.5;
const LEAST_WORTH = 0.2;

/** The side of the square board that gives as much room. */
function usefulSide({ rows, columns }: Settings): number {
  return Math.sqrt(Math.min(rows * columns, MOST_USEFUL_LENGTH * Math.min(rows, columns) ** 2));
}

/** As `Evaluation.drawishness`. `guess` is the network's log odds, from training that calls a long game drawn. */
export function drawishnessOf(guess: number, settings: Settings, stones: number): number {
  const room = usefulSide(settings) * Math.sqrt(1 - stones / (settings.rows * settings.columns));
  const evenRoom = RULE_SETS[settings.rules].weights === "caro" ? EVEN_ROOM_IN_CARO : EVEN_ROOM;
  return 1 / (1 + Math.exp(ROOM_WEIGHT * (room - evenRoom) - GUESS_WEIGHT * guess));
}

/** As `Evaluation.overstatement`. On a small board an attack runs out of room, so a lead is worth less. */
export function overstatementOn(settings: Settings): number {
  const worth = (usefulSide(settings) - CRAMPED_SIDE) / (AMPLE_SIDE - CRAMPED_SIDE);
  return USUAL_OVERSTATEMENT / Math.max(LEAST_WORTH, Math.min(1, worth));
}
