import type { Settings } from "../../../lib/gomoku/settings.ts";
import { CONTEXT_COUNT, type SideWeights, WEIGHT_SCALE, type Weights } from "../weights/weights.ts";
import type { Side } from "./grid.ts";
import { allPatterns, isBare, sumTerms } from "./patterns.ts";
import { CLOSED_THREE, CLOSED_TWO, type LineRules, OPEN_TWO } from "./shapes.ts";
import { lineRulesFor } from "./stone_layer.ts";
import { DOUBLE_THREE, threatOf } from "./threats.ts";

const CODE_COUNT = 1 << 16;
/** Units of `values` and of move scores in one unit of log odds. */
const VALUE_UNIT = 400;
export const MOVE_SCORE_UNIT = 32;
/** Low enough that the changes of one move, summed, stay within 16 bits. */
const MAX_CELL_VALUE = 2500;
/** Low enough that a move's whole score fits in the 11 bits above its cell. */
const MAX_MOVE_SCORE = 360;

/** Where the evaluation finds the worth of both sides' kinds of threat, given their masks. */
export function contextIndex(turn: Side, ownMask: number, otherMask: number): number {
  return turn * CONTEXT_COUNT + ((((ownMask >> DOUBLE_THREE) & 31) << 5) | ((otherMask >> DOUBLE_THREE) & 31));
}

/** Everything that the search looks up by one side's 16-bit code. */
export class CodeTables {
  /** Where White's half of a table starts. It is 0 where both sides play by the same rules and share the tables. */
  readonly whiteOffset: number;
  readonly threats: Uint8Array;
  /** How much is going on at a cell: 1 for each two, 2 for anything stronger. The same for both sides. */
  readonly interest = new Uint8Array(CODE_COUNT);
  /** The cell's worth to the side to move: in the high half if the code is its own, in the low half if not. */
  readonly values: Int32Array;
  /** The move score of playing on one's own code, and on the opponent's. */
  readonly attack: Int16Array;
  readonly defense: Int16Array;
  readonly contexts = new Int32Array(2 * CONTEXT_COUNT);
  /** For each side, move scores by place relative to the last two moves, and by threat while under threat. */
  readonly moveBonuses: readonly Record<"nearLast" | "nearOwn" | "underThreat", Int16Array>[];

  constructor(settings: Settings, weights: Weights) {
    const isSymmetric = settings.rules !== "renju";
    const sideWeights = [weights[0], weights[isSymmetric ? 0 : weights.length - 1]];
    this.whiteOffset = isSymmetric ? 0 : CODE_COUNT;
    this.threats = new Uint8Array(this.whiteOffset + CODE_COUNT);
    this.values = new Int32Array(this.threats.length);
    this.attack = new Int16Array(this.threats.length);
    this.defense = new Int16Array(this.threats.length);
    lineRulesFor(settings).forEach((rules, side) => {
      if (side === 0 || !isSymmetric) this.fill(side * CODE_COUNT, rules, sideWeights[side], sideWeights[side ^ 1]);
      this.contexts.set(inUnits(sideWeights[side].context, VALUE_UNIT), side * CONTEXT_COUNT);
    });
    this.moveBonuses = sideWeights.map(({ nearLast, nearOwn, underThreat }) => ({
      nearLast: inUnits(nearLast, MOVE_SCORE_UNIT),
      nearOwn: inUnits(nearOwn, MOVE_SCORE_UNIT),
      underThreat: inUnits(underThreat, MOVE_SCORE_UNIT),
    }));
  }

  /** Weights belong to the side to move, so the worth of a side's pattern while it waits is among the other's. */
  private fill(offset: number, rules: LineRules, weights: SideWeights, other: SideWeights): void {
    const { shapes, ofCode } = allPatterns();
    const moving = inUnits(sumTerms(weights.moving), VALUE_UNIT);
    const waiting = inUnits(sumTerms(other.waiting), VALUE_UNIT);
    const attack = inUnits(sumTerms(weights.attack), MOVE_SCORE_UNIT, MAX_MOVE_SCORE);
    const defense = inUnits(sumTerms(weights.defense), MOVE_SCORE_UNIT, MAX_MOVE_SCORE);
    const threats = shapes.map((pattern) => threatOf(pattern, rules));
    const values = shapes.map((pattern, index) => isBare(pattern) ? 0 : (moving[index] << 16) + waiting[index]);
    const leastTwo = rules.win > 5 ? CLOSED_TWO : OPEN_TWO;
    const interest = shapes.map((pattern) =>
      pattern.reduce((sum, shape) => sum + (shape >= CLOSED_THREE ? 2 : shape >= leastTwo ? 1 : 0), 0)
    );
    for (let code = 0; code < CODE_COUNT; code++) {
      const pattern = ofCode[code];
      this.threats[offset + code] = threats[pattern];
      this.values[offset + code] = values[pattern];
      this.attack[offset + code] = attack[pattern];
      this.defense[offset + code] = defense[pattern];
      this.interest[code] = interest[pattern];
    }
  }
}

function inUnits(weights: ArrayLike<number>, unit: number, most = MAX_CELL_VALUE): Int16Array {
  const scaled = new Int16Array(weights.length);
  for (let index = 0; index < scaled.length; index++) {
    scaled[index] = Math.max(-most, Math.min(most, Math.round(weights[index] * unit / WEIGHT_SCALE)));
  }
  return scaled;
}
