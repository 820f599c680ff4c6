import { RULE_SETS } from "../../../lib/gomoku/rules/rule_sets.ts";
import type { Settings } from "../../../lib/gomoku/settings.ts";
import freestyle from "./weights/freestyle.json" with { type: "json" };
import house from "./weights/house.json" with { type: "json" };
import renju from "./weights/renju.json" with { type: "json" };
import standard from "./weights/standard.json" with { type: "json" };

/** Weights are stored as whole numbers, this many to one unit of log odds. */
export const WEIGHT_SCALE = 10_000;

/** The evaluation's part of the weights. `SumsNetwork` says how they are used. */
export interface EvaluationWeights {
  /** By pattern term: the two features of this side's cells. */
  readonly firstFeature: readonly number[];
  readonly secondFeature: readonly number[];
  /** The rest apply when this side is to move. This is the worth of each input, and of each pairing of threats. */
  readonly direct: readonly number[];
  readonly context: readonly number[];
  /** For each hidden unit in turn: a weight for each input; one for each bit of the context, and a bias; its worth. */
  readonly unitInputs: readonly number[];
  readonly unitBiases: readonly number[];
  readonly unitOutputs: readonly number[];
}

/** How likely a cell is to be the best move, in log odds: the sum of one weight from each part. */
export interface OrderingWeights {
  /** By pattern term, for the mover's pattern on the cell and for the opponent's. */
  readonly attack: readonly number[];
  readonly defense: readonly number[];
  /** By the kinds of those two patterns together, and by each one's kind in each stage of a fight. */
  readonly bothKinds: readonly number[];
  readonly attackByStage: readonly number[];
  readonly defenseByStage: readonly number[];
  /** By `nearIndex` from the opponent's last move, and from one's own. */
  readonly nearLast: readonly number[];
  readonly nearOwn: readonly number[];
  /** By the distance to the edge. */
  readonly nearEdge: readonly number[];
  /** By the move's own threat, when it answers an open three. */
  readonly underThreat: readonly number[];
}

export type SideWeights = EvaluationWeights & OrderingWeights;

/** Black's and then White's. They are the same object where both play by the same rules. */
export type Weights = readonly [SideWeights, SideWeights];

/** Shapes are named by the stones they lack, so the weights fitted at five in a row serve every win length, and Caro. */
export function weightsFor({ rules }: Settings): Weights {
  const [black, white = black] = { caro: standard, freestyle, house, renju, standard }[RULE_SETS[rules].weights];
  return [black, white];
}

/** Weights as whole numbers, `unit` to one unit of log odds, and no further from zero than `most`. */
export function inUnits(weights: ArrayLike<number>, unit: number, most: number): Int16Array {
  const scaled = new Int16Array(weights.length);
  for (let index = 0; index < scaled.length; index++) {
    scaled[index] = Math.max(-most, Math.min(most, Math.round(weights[index] * unit / WEIGHT_SCALE)));
  }
  return scaled;
}
