import type { Settings } from "../../../lib/gomoku/settings.ts";
import { inUnits, type SideWeights, type Weights } from "../weights/weights.ts";
import { TRAIT_UNIT } from "./evaluation.ts";
import type { Side } from "./grid.ts";
import { KIND_BITS, kindOf, MOVE_SCORE_UNIT } from "./move_features.ts";
import { allPatterns, isBare, sumTerms } from "./patterns.ts";
import { CLOSED_THREE, CLOSED_TWO, type LineRules, OPEN_TWO } from "./shapes.ts";
import { lineRulesFor } from "./stone_layer.ts";
import { threatOf } from "./threats.ts";

const CODE_COUNT = 1 << 16;
/** Low enough that the changes of one move, summed, stay within 16 bits. */
const MAX_TRAIT = 2500;
/** Low enough that a move's whole score fits in the 11 bits above its cell. */
const MAX_PATTERN_SCORE = 320;

/** Everything that the search looks up by one side's 16-bit code. */
export class CodeTables {
  /** Where White's half of a table starts. It is 0 where both sides play by the same rules and share the tables. */
  readonly whiteOffset: number;
  readonly threats: Uint8Array;
  /** How much is going on at a cell: 1 for each two, 2 for anything stronger. The same for both sides. */
  readonly interest = new Uint8Array(CODE_COUNT);
  /** The cell's first trait in the high half, and its second in the low half. */
  readonly traits: Int32Array;
  /** The move score of playing on one's own code, and on the opponent's. The low bits hold the pattern's kind. */
  readonly attack: Int16Array;
  readonly defense: Int16Array;

  constructor(settings: Settings, readonly weights: Weights) {
    const isSymmetric = settings.rules !== "renju";
    this.whiteOffset = isSymmetric ? 0 : CODE_COUNT;
    this.threats = new Uint8Array(this.whiteOffset + CODE_COUNT);
    this.traits = new Int32Array(this.threats.length);
    this.attack = new Int16Array(this.threats.length);
    this.defense = new Int16Array(this.threats.length);
    lineRulesFor(settings).forEach((rules, side) => {
      if (side === 0 || !isSymmetric) this.fill(side * CODE_COUNT, rules, weights[side]);
    });
  }

  /** The move score of a cell for what it does to this side's own lines, given the cell's whole code. */
  attackScore(code: number, side: Side): number {
    return this.attack[side * this.whiteOffset + ((code >>> (16 * side)) & 0xffff)] >> KIND_BITS;
  }

  private fill(offset: number, rules: LineRules, weights: SideWeights): void {
    const { shapes, ofCode } = allPatterns();
    const [first, second] = [weights.firstTrait, weights.secondTrait]
      .map((terms) => inUnits(sumTerms(terms), TRAIT_UNIT, MAX_TRAIT));
    const [attack, defense] = [weights.attack, weights.defense].map((terms) =>
      inUnits(sumTerms(terms), MOVE_SCORE_UNIT, MAX_PATTERN_SCORE)
        .map((score, pattern) => (score << KIND_BITS) | kindOf(shapes[pattern]))
    );
    const threats = shapes.map((pattern) => threatOf(pattern, rules));
    const traits = shapes.map((pattern, index) => isBare(pattern) ? 0 : (first[index] << 16) + second[index]);
    const leastTwo = rules.win > 5 ? CLOSED_TWO : OPEN_TWO;
    const interest = shapes.map((pattern) =>
      pattern.reduce((sum, shape) => sum + (shape >= CLOSED_THREE ? 2 : shape >= leastTwo ? 1 : 0), 0)
    );
    for (let code = 0; code < CODE_COUNT; code++) {
      const pattern = ofCode[code];
      this.threats[offset + code] = threats[pattern];
      this.traits[offset + code] = traits[pattern];
      this.attack[offset + code] = attack[pattern];
      this.defense[offset + code] = defense[pattern];
      this.interest[code] = interest[pattern];
    }
  }
}
