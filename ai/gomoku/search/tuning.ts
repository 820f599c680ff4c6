import forNetwork from "./network_tuning.json" with { type: "json" };
import forPatterns from "./pattern_tuning.json" with { type: "json" };

/** Depth is counted in sixteenths of a ply. */
export const ONE_PLY = 16;

/** The search's margins. `bench/train/tune_search.ts` fits them by self-play. Depths are in sixteenths of a ply. */
export interface Tuning {
  /** A position this far below alpha, in points, is searched only for a win by fours. */
  readonly razorBase: number;
  readonly razorPerPly: number;
  /** Sixteen times the points that it grows by for each unit of the rise that the evaluation expects. */
  readonly razorByRise: number;
  /** More points where a cut-off is expected. */
  readonly razorAtCut: number;
  /** A position this far above beta is not searched. */
  readonly futilityBase: number;
  readonly futilityPerPly: number;
  readonly futilityByFall: number;
  /** Less of `futilityPerPly` for each ply after the second. */
  readonly futilityTaper: number;
  /** Fewer points where a cut-off is expected. */
  readonly futilityAtCut: number;
  /** Sixteen times the number of moves tried, once one of them is known not to lose. */
  readonly moveCountBase: number;
  readonly moveCountPerPly: number;
  /** Sixteen times the moves fewer where a cut-off is expected. */
  readonly moveCountAtCut: number;
  /** Moves that score this far below the likeliest are not tried. */
  readonly gapBase: number;
  readonly gapPerPly: number;
  /** Stands in for `gapBase` among the answers to an open three. */
  readonly gapUnderThreat: number;
  /** The same at the root. */
  readonly rootGapBase: number;
  readonly rootGapPerPly: number;
  /** Reductions of later moves: by their rank, by their score, where a cut-off is expected, and off the best line. */
  readonly reduceByCount: number;
  readonly reduceByGap: number;
  readonly reduceAtCut: number;
  readonly reduceOffLine: number;
  /** For each 256 points that the position seems to be below alpha. */
  readonly reduceByDeficit: number;
  /** For each unit by which the log of the likeliest move's chance is below zero. */
  readonly reduceByDoubt: number;
  /** For a move that makes a three, and a four, when nothing has to be answered. */
  readonly reduceThree: number;
  readonly reduceFour: number;
  /** Sixteenths of the reduction by rank that apply at the root. */
  readonly reduceAtRoot: number;
  /** Further reductions for a block of an open three, and for a four that only puts the block off. */
  readonly reduceAnswer: number;
  readonly reduceCounterFour: number;
  /** A move that passes its test at a depth reduced by no more than this is not tested again. */
  readonly trustedReduction: number;
  /**
   * The depth used up by blocking a four, and by answering a three. Less than a ply is an extension. Together they must
   * stay well above what a sharp position gains, or a run of counter-fours costs nothing and swamps the search.
   */
  readonly blockCost: number;
  readonly answerCost: number;
  /** A three is still answered this far beyond the end of the depth. */
  readonly answerBeyond: number;
  /** A score in the table may be this much too shallow for each 256 points that it lies beyond the window. */
  readonly slackByMargin: number;
  /** The depth lost where the table suggests no move. */
  readonly noHintCost: number;
  /** In 64ths: how much of the errors found after the same move, and the same two moves, an evaluation is given. */
  readonly correctByMove: number;
  readonly correctByPair: number;
  /** The same after pairs that leave out the last move. */
  readonly correctByEarlierPair: number;
  /** The depth gained for each unit of log odds that the evaluation expects to rise, and to fall; and that lost at none. */
  readonly deepenByRise: number;
  readonly deepenByFall: number;
  readonly quietCost: number;
  /** What a move's score gains from causing cut-offs elsewhere in the search. */
  readonly historyWeight: number;
  /** The same for those that it caused after the mover's own last move. */
  readonly followUpWeight: number;
  /** What each iteration adds to the depth: at least a ply. */
  readonly depthStep: number;
  /** Half the first aspiration window. */
  readonly window: number;
  /** The longest run of fours tried at the end of a line. */
  readonly leafFours: number;
  /** 1 if a score in the table overrides the evaluation at the end of a line, and otherwise 0. */
  readonly probesLeaves: number;
  /** When playing, the percentage of the budget that the solver gets before the search. */
  readonly solverShare: number;
}

/** The tuner keeps fractions between its steps, but the search wants small integers. */
export function rounded(tuning: Tuning): Tuning {
  return Object.fromEntries(
    Object.entries(tuning).map(([name, value]) => [name, Math.round(value) | 0]),
  ) as unknown as Tuning;
}

export const NETWORK_TUNING = rounded(forNetwork);
/** For the games that have no network. */
export const PATTERN_TUNING = rounded(forPatterns);
