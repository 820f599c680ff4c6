import fitted from "./proof_tuning.json" with { type: "json" };

/**
 * The solver's constants. They order its work and never change a verdict. `bench/train/tune_solver.ts` fits them on
 * wins from self-play, and alone may change them while the program runs.
 *
 * The first guess at a move's proof or disproof number is a sum of terms in sixteenths of a doubling. A term `ByGap` is
 * for each 64 points that the move scores below the likeliest, one `ByValue` for each 256 points of the evaluation,
 * and one `ByPly` for each four plies from the root.
 */
export interface ProofTuning {
  /** The proof number of an attack, by its kind. `unlisted` stands for all the quiet ones. */
  fourThree: number;
  fourPlus: number;
  bareFour: number;
  openThree: number;
  closedThree: number;
  quiet: number;
  unlisted: number;
  /** Of the move that last won after the same attack, whatever its kind. */
  followUp: number;
  /** Of a move with which the main search has seen a win. */
  seen: number;
  /** Added for an attack that is on no line with the one before, or with the four before. */
  unlinked: number;
  unlinkedAfterFour: number;
  attackProofByGap: number;
  attackProofByValue: number;
  attackProofByPly: number;
  attackDisproof: number;
  attackDisproofByGap: number;
  attackDisproofByValue: number;
  attackDisproofIfWeak: number;
  defenseProof: number;
  defenseProofByGap: number;
  defenseProofByValue: number;
  defenseProofByPly: number;
  defenseProofIfFour: number;
  defenseProofIfThree: number;
  defenseDisproof: number;
  defenseDisproofByGap: number;
  defenseDisproofByValue: number;
  defenseDisproofIfFour: number;
  defenseDisproofIfThree: number;
  defenseDisproofIfFollowUp: number;
  /** An evaluation this high is as good as won. */
  winningValue: number;
  /** The history points for a move that succeeds. */
  attackReward: number;
  defenseReward: number;
  /** Moves share their work, so all but the largest count only this many sixteenths in a sum. */
  attacksOverlap: number;
  defensesOverlap: number;
  /** How far past the second best, in sixteenths, the best move is followed. It saves switching back and forth. */
  persistence: number;
  /** The nodes of the search by fours that looks for a win, for a threat, and for the quiet attacks. */
  winNodes: number;
  threatNodes: number;
  tourNodes: number;
  /** A move that another thread is at work on counts as this many sixteenths of its number. */
  busyAttack: number;
  busyDefense: number;
}

export const PROOF_TUNING = Object.fromEntries(
  Object.entries(fitted).map(([name, value]) => [name, Math.round(value) | 0]),
) as unknown as ProofTuning;
