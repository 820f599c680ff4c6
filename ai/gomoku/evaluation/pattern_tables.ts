import { inUnits, type SideWeights, type Weights } from "./pattern_weights.ts";
import { FEATURE_UNIT } from "./sums_network.ts";
import { KIND_BITS, kindOf, MOVE_SCORE_UNIT } from "./move_features.ts";
import { allPatterns, byCode, isBare, sumTerms } from "../board/patterns.ts";

const CODE_COUNT = 1 << 16;
/** Low enough that the changes of one move, summed, stay within 16 bits. */
const MAX_FEATURE = 2500;
/** Low enough that a move's whole score fits in the 11 bits above its cell. */
const MAX_PATTERN_SCORE = 320;

/** Everything that the pattern evaluation and the move scores look up by one side's 16-bit code. */
export class PatternTables {
  /** Where White's half of a table starts. It is 0 where both sides have the same weights. */
  readonly whiteOffset: number;
  /** The cell's first feature in the high half, and its second in the low half. */
  readonly features: Int32Array;
  /** The move score of playing on one's own code, and on the opponent's. The low bits hold the pattern's kind. */
  readonly attack: Int16Array;
  readonly defense: Int16Array;

  constructor(readonly weights: Weights) {
    const isShared = weights[0] === weights[1];
    this.whiteOffset = isShared ? 0 : CODE_COUNT;
    this.features = new Int32Array(this.whiteOffset + CODE_COUNT);
    this.attack = new Int16Array(this.features.length);
    this.defense = new Int16Array(this.features.length);
    this.fill(0, weights[0]);
    if (!isShared) this.fill(CODE_COUNT, weights[1]);
  }

  private fill(offset: number, weights: SideWeights): void {
    const { shapes } = allPatterns();
    const [first, second] = [weights.firstFeature, weights.secondFeature]
      .map((terms) => inUnits(sumTerms(terms), FEATURE_UNIT, MAX_FEATURE));
    const [attack, defense] = [weights.attack, weights.defense].map((terms) =>
      inUnits(sumTerms(terms), MOVE_SCORE_UNIT, MAX_PATTERN_SCORE)
        .map((score, pattern) => (score << KIND_BITS) | kindOf(shapes[pattern]))
    );
    const features = shapes.map((pattern, index) => isBare(pattern) ? 0 : (first[index] << 16) + second[index]);
    byCode(this.features.subarray(offset), features);
    byCode(this.attack.subarray(offset), attack);
    byCode(this.defense.subarray(offset), defense);
  }
}
