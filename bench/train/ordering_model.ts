/** The move ordering as the tuner sees it: a softmax over the moves, each scored as `MoveScores` does. */
import { isBanned } from "../../ai/gomoku/board/bans.ts";
import { type Cell, CELL_MASK, type Side } from "../../ai/gomoku/board/grid.ts";
import {
  EDGE_COUNT,
  KIND_COUNT,
  kindOf,
  NEAR_RADIUS,
  nearIndex,
  stageOf,
} from "../../ai/gomoku/evaluation/move_features.ts";
import { allPatterns } from "../../ai/gomoku/board/patterns.ts";
import type { SearchContext } from "../../ai/gomoku/search/context.ts";
import type { OrderingWeights } from "../../ai/gomoku/evaluation/pattern_weights.ts";
import type { Model, Parts } from "./descent.ts";

type Name = keyof OrderingWeights;

export interface OrderingSample {
  readonly turn: Side;
  /** For each move in turn, its index in each of the model's parts. */
  readonly features: Int16Array;
  /** The index of the best move. */
  readonly target: number;
}

/** The feature of a move to which a part does not apply. */
const ABSENT = -1;

const PARTS: Model<Name, OrderingSample>["parts"] = {
  attack: { isByTerm: true, rate: 0.03, spread: 0.5 },
  defense: { isByTerm: true, rate: 0.03, spread: 0.5 },
  bothKinds: { rate: 0.03, spread: 0.3 },
  attackByStage: { rate: 0.03, spread: 0.3 },
  defenseByStage: { rate: 0.03, spread: 0.3 },
  nearLast: { rate: 0.03, spread: 0.5 },
  nearOwn: { rate: 0.03, spread: 0.5 },
  nearEdge: { rate: 0.03, spread: 0.5 },
  underThreat: { rate: 0.03, spread: 0.5 },
};
const NAMES = Object.keys(PARTS) as Name[];

/** Undefined if there is no choice, or the search would not have tried the best move below the root. */
export function orderingSample({ board, stack }: SearchContext, best: Cell): OrderingSample | undefined {
  const { grid, codes, turn, threats } = board;
  const isThreatened = stack.pushAnswers();
  if (!isThreatened) stack.pushCandidates();
  const cells = Array.from(stack.moves.subarray(0, stack.top), (move) => move & CELL_MASK)
    .filter((cell) => !isBanned(board, cell, turn));
  stack.top = 0;
  if (cells.length < 2 || !cells.includes(best)) return undefined;

  const { ofCode, shapes } = allPatterns();
  const stage = stageOf(threats[turn].mask, threats[turn ^ 1].mask);
  const features = new Int16Array(NAMES.length * cells.length);
  cells.forEach((cell, index) => {
    const { row, column } = grid.pointOf(cell);
    const near = (other: Cell): number => {
      const last = grid.pointOf(other);
      return grid.distance(cell, other) > NEAR_RADIUS ? ABSENT : nearIndex(row - last.row, column - last.column);
    };
    const own = ofCode[(codes[cell] >>> (16 * turn)) & 0xffff];
    const other = ofCode[(codes[cell] >>> (16 - 16 * turn)) & 0xffff];
    const toEdge = grid.toEdge(cell);
    const feature: Record<Name, number> = {
      attack: own,
      defense: other,
      bothKinds: kindOf(shapes[own]) * KIND_COUNT + kindOf(shapes[other]),
      attackByStage: stage * KIND_COUNT + kindOf(shapes[own]),
      defenseByStage: stage * KIND_COUNT + kindOf(shapes[other]),
      nearLast: near(board.lastMove(1)),
      nearOwn: near(board.lastMove(2)),
      nearEdge: toEdge < EDGE_COUNT ? toEdge : ABSENT,
      underThreat: isThreatened ? board.threatAt(cell, turn) : ABSENT,
    };
    NAMES.forEach((name, part) => features[NAMES.length * index + part] = feature[name]);
  });
  return { turn, features, target: cells.indexOf(best) };
}

const scores = new Float64Array(4096);

/** Each move's score, in log odds. The array is reused. */
export function scoresOf({ features }: OrderingSample, weights: Parts<Name>): Float64Array {
  const count = features.length / NAMES.length | 0;
  scores.fill(0, 0, count);
  NAMES.forEach((name, part) => {
    const table = weights[name];
    for (let move = 0, index = part; move < count; move++, index += NAMES.length) {
      if (features[index] !== ABSENT) scores[move] += table[features[index]];
    }
  });
  return scores.subarray(0, count);
}

export const ORDERING: Model<Name, OrderingSample> = {
  parts: PARTS,
  loss(sample, weights, gradient) {
    const { turn, features, target } = sample;
    const odds = scoresOf(sample, weights[turn % weights.length]);
    let total = 0;
    for (let move = 0; move < odds.length; move++) total += odds[move] = Math.exp(odds[move]);
    const loss = -Math.log(odds[target] / total);
    odds[target] -= total;
    NAMES.forEach((name, part) => {
      const table = gradient[turn % weights.length][name];
      for (let move = 0, index = part; move < odds.length; move++, index += NAMES.length) {
        if (features[index] !== ABSENT) table[features[index]] += odds[move] / total;
      }
    });
    return loss;
  },
};
