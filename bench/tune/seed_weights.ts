import { SHAPE_COUNT } from "../../ai/gomoku/board/shapes.ts";
import { TERM_COUNT } from "../../ai/gomoku/board/patterns.ts";
import { FIVE } from "../../ai/gomoku/board/threats.ts";
import { CONTEXT_COUNT, NEAR_COUNT, type SideWeights } from "../../ai/gomoku/weights/weights.ts";

/** A rough worth for each shape, only to get the first generation of self-play going. */
const GUESS = [0, 0, 0, 10, 25, 30, 35, 50, 60, 110, 120, 120, 120, 300, 300, 0];

function byShape(scale: number): number[] {
  return Array.from({ length: TERM_COUNT }, (_, term) => term < SHAPE_COUNT ? Math.round(10 * scale * GUESS[term]) : 0);
}

export function seedWeights(): SideWeights {
  const zeros = (length: number): number[] => new Array<number>(length).fill(0);
  return {
    moving: byShape(1.3),
    waiting: byShape(-0.9),
    attack: byShape(20),
    defense: byShape(15),
    context: zeros(CONTEXT_COUNT),
    nearLast: zeros(NEAR_COUNT),
    nearOwn: zeros(NEAR_COUNT),
    underThreat: zeros(FIVE + 1),
  };
}
