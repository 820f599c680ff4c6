/** No evaluation says more than this, so that none is taken for a win. */
export const MAX_EVALUATION = 6000;

/** Judges the position on a search board, whatever it is when asked. */
export interface Evaluation {
  /** For the side to move, in points. */
  evaluate(): number;
  /** How far a search is expected to raise what `evaluate` last gave, and to lower it, in 64ths of a unit of log odds. */
  readonly rise: number;
  readonly fall: number;
  /**
   * The best of many judgments says more than the games bear out, so a search's log odds are divided by this.
   * `bench/calibration.ts` shows whether it still fits.
   */
  readonly overstatement: number;
  /** Of the games from here, the share that is drawn, as a part of the most that the chance leaves room for. */
  drawishness?(): number;
}

/** Tells how likely each move is to be the best, before any search. */
export interface Policy {
  /**
   * Adds its score for the side to move, in `MOVE_SCORE_UNIT`s, to each move from `first` up to `end`.
   * A move is a cell with a score above it in one word, so that the larger word is the better move.
   */
  addScores(moves: Int32Array, first: number, end: number): void;
  /** What a move gains as the answer to an open three, by its own threat. */
  answerBonus(threat: number): number;
}
