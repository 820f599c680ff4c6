import type { Settings } from "../../../lib/gomoku/settings.ts";
import freestyle from "./freestyle.json" with { type: "json" };
import house from "./house.json" with { type: "json" };
import renju from "./renju.json" with { type: "json" };
import standard from "./standard.json" with { type: "json" };

/** Weights are stored as whole numbers, this many to one unit of log odds. */
export const WEIGHT_SCALE = 10_000;
export const CONTEXT_COUNT = 1024;
/** Move ordering knows how many rows and columns, up to this, a move is from each of the last two. */
export const NEAR_RADIUS = 4;
export const NEAR_COUNT = (NEAR_RADIUS + 1) * (NEAR_RADIUS + 2) / 2;

/** What `bench/tune` fits to self-play games. The first four are by pattern term. */
export interface SideWeights {
  /** A cell's worth to the side to move, when the pattern is its own and when it is the opponent's. */
  readonly moving: readonly number[];
  readonly waiting: readonly number[];
  /** How likely a cell is to be the best move, when the pattern is the mover's and when it is the opponent's. */
  readonly attack: readonly number[];
  readonly defense: readonly number[];
  /** The worth of each pairing of the two sides' kinds of threat. */
  readonly context: readonly number[];
  /** By `nearIndex` from the opponent's last move, and from one's own. */
  readonly nearLast: readonly number[];
  readonly nearOwn: readonly number[];
  /** By the move's own threat, when it answers an open three. */
  readonly underThreat: readonly number[];
}

/** One set for both sides, or Black's and then White's. */
export type Weights = readonly SideWeights[];

export function nearIndex(rows: number, columns: number): number {
  const far = Math.max(Math.abs(rows), Math.abs(columns));
  return far * (far + 1) / 2 + Math.min(Math.abs(rows), Math.abs(columns));
}

/** Shapes are named by the stones they lack, so the weights fitted at five in a row serve every win length. */
export function weightsFor({ rules }: Settings): Weights {
  return { freestyle, house, renju, standard }[rules];
}
