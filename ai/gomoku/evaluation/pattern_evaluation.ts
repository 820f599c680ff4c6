import type { SearchBoard } from "../board/search_board.ts";
import { MAX_PLY } from "../threats/threat_lists.ts";
import type { Evaluation } from "./evaluation.ts";
import * as moveFeaturesModule from "./move_features.ts";
import type { PatternTables } from "./pattern_tables.ts";
import { SumsNetwork } from "./sums_network.ts";

const { contextOf } = moveFeaturesModule;

/**
 * Judges the search board by the patterns on its empty cells. It keeps each side's two features summed over the cells,
 * and brings the sums up to date from the board's log only when it is asked, so a run of fours costs it nothing.
 */
export class PatternEvaluation implements Evaluation {
  /** Patterns do not tell a sharp position from a quiet one. */
  readonly rise = 0;
  readonly fall = 0;
  readonly overstatement = 1;
  /** A row for each ply, and one before the root: the sums of Black's two features over the cells, and of White's. */
  readonly sums = new Int32Array(4 * (MAX_PLY + 2));
  /** By ply: the board's stamp when that row was written. */
  private readonly stamps = new Int32Array(MAX_PLY + 1).fill(-1);
  private readonly networks: readonly SumsNetwork[];

  constructor(private readonly board: SearchBoard, readonly tables: PatternTables) {
    this.networks = tables.weights.map((weights, side) => new SumsNetwork(side, weights));
  }

  /** For the side to move. 200 points are one unit of log odds. */
  evaluate(): number {
    const { turn, ply, threats } = this.board;
    this.catchUp();
    return this.networks[turn].of(this.sums, 4 * ply + 4, contextOf(threats[turn].mask, threats[turn ^ 1].mask));
  }

  private catchUp(): void {
    const { stamps, board } = this;
    let known = board.ply;
    while (known >= 0 && stamps[known] !== board.stamps[known]) known--;
    while (known < board.ply) {
      if (++known === 0) this.sumRoot();
      else this.applyMove(known);
      stamps[known] = board.stamps[known];
    }
  }

  private sumRoot(): void {
    const { focusCells, codes, log, logEnds, ply } = this.board;
    const { features, whiteOffset } = this.tables;
    // The board may be some plies on, so it is wound back for the count and then forward again.
    for (let index = logEnds[ply] - 3; index >= 0; index -= 3) codes[log[index]] = log[index + 1];
    this.sums.fill(0, 0, 4);
    for (const cell of focusCells) {
      this.addFeatures(0, 0, features[codes[cell] & 0xffff], features[whiteOffset + (codes[cell] >>> 16)]);
    }
    this.addFeatures(0, 4, 0, 0);
    for (let index = 0; index < logEnds[ply]; index += 3) codes[log[index]] = log[index + 2];
  }

  private applyMove(ply: number): void {
    const { log, logEnds } = this.board;
    const { features, whiteOffset } = this.tables;
    let black = 0;
    let white = 0;
    for (let index = logEnds[ply - 1], end = logEnds[ply]; index < end; index = (index + 3) | 0) {
      const before = log[(index + 1) | 0];
      const after = log[(index + 2) | 0];
      black = (black + features[after & 0xffff] - features[before & 0xffff]) | 0;
      white = (white + features[whiteOffset | (after >>> 16)] - features[whiteOffset | (before >>> 16)]) | 0;
    }
    this.addFeatures(4 * ply, 4 * ply + 4, black, white);
  }

  /** Writes one row of `sums` as another plus a change for each side, which has its two features packed in one word. */
  private addFeatures(from: number, to: number, black: number, white: number): void {
    const { sums } = this;
    sums[to] = sums[from] + ((black + 0x8000) >> 16);
    sums[to + 1] = sums[from + 1] + ((black << 16) >> 16);
    sums[to + 2] = sums[from + 2] + ((white + 0x8000) >> 16);
    sums[to + 3] = sums[from + 3] + ((white << 16) >> 16);
  }
}
