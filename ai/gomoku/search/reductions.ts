/** How much less deeply the search tests a move that is not the first. The parts add up, in sixteenths of a ply. */
import * as threatsModule from "../threats/threats.ts";
import type { Tuning } from "./tuning.ts";

const { FOUR, QUIET } = threatsModule;

/** In points. Beyond this a position is no more hopeless, or hopeful, for its later moves. */
const MOST_DEFICIT = 300;
/** In the units of a move's score. */
const MOST_DOUBT = 48;

/** Sixteen times the natural logarithm of a small number. */
function logOf(count: number): number {
  // Linear between powers of two, which is near enough and needs no table.
  const power = 31 - Math.clz32(count);
  return (((power << 4) + (((count - (1 << power)) << 4) >> power)) * 11) >> 4;
}

/** By the move's rank, and by how far it scores below the likeliest. */
export function reductionByRank(tuning: Tuning, depth: number, tried: number, gap: number): number {
  return (logOf((depth >> 4) + 1) * (logOf(tried) * tuning.reduceByCount + ((gap * tuning.reduceByGap) >> 2))) >> 11;
}

/** By the threat that the move makes. */
export function reductionByKind(tuning: Tuning, threat: number, isThreatened: boolean): number {
  if (isThreatened) return threat >= FOUR ? tuning.reduceCounterFour : tuning.reduceAnswer;
  return threat >= FOUR ? tuning.reduceFour : threat === QUIET ? 0 : tuning.reduceThree;
}

/** By how far below alpha the position seems: by its evaluation and, less, by its best move so far. */
export function reductionByDeficit(tuning: Tuning, alpha: number, estimate: number, best: number): number {
  const deficit = (3 * (alpha - estimate) + Math.min(2 * MOST_DEFICIT, alpha - best)) >> 2;
  return (Math.max(-MOST_DEFICIT, Math.min(MOST_DEFICIT, deficit)) * tuning.reduceByDeficit) >> 8;
}

/** By how unlikely even the likeliest move is, and by the kind of node. It is the same for all of a node's moves. */
export function reductionByNode(tuning: Tuning, topScore: number, isPrincipal: boolean, expectCut: boolean): number {
  return ((Math.max(-MOST_DOUBT, Math.min(MOST_DOUBT, 0 - topScore)) * tuning.reduceByDoubt) >> 5) +
    (expectCut ? tuning.reduceAtCut : 0) + (isPrincipal ? 0 : tuning.reduceOffLine);
}
