import * as gridModule from "../board/grid.ts";
import * as moveFeaturesModule from "./move_features.ts";
import type { SearchBoard } from "../board/search_board.ts";
import type { Policy } from "./evaluation.ts";
import { MoveBonuses } from "./move_bonuses.ts";
import type { PatternTables } from "./pattern_tables.ts";

const { CELL_BITS, CELL_MASK } = gridModule;
const { clampIndex, KIND_BITS, KIND_COUNT, stageOf } = moveFeaturesModule;

/** Scores moves by both sides' patterns on the cell, the stage of the fight, the last two moves and the edge. */
export class PatternPolicy implements Policy {
  /** By side. */
  private readonly bonuses: readonly MoveBonuses[];

  constructor(private readonly board: SearchBoard, private readonly tables: PatternTables) {
    const [black, white] = tables.weights;
    const first = new MoveBonuses(board.grid, black);
    this.bonuses = [first, white === black ? first : new MoveBonuses(board.grid, white)];
  }

  addScores(moves: Int32Array, first: number, end: number): void {
    const { board, tables } = this;
    const { turn, codes, threats } = board;
    const { attack, defense } = tables;
    const { byKinds, nearLast, nearOwn, nearEdge } = this.bonuses[turn];
    const offset = turn * tables.whiteOffset;
    const ownShift = 16 * turn;
    const stage = stageOf(threats[turn].mask, threats[turn ^ 1].mask) << (2 * KIND_BITS);
    const far = nearLast.length - 1;
    const fromLast = (far >> 1) - board.lastMove(1);
    const fromOwn = (far >> 1) - board.lastMove(2);
    for (let index = first; index < end; index++) {
      const cell = moves[index] & CELL_MASK;
      const code = codes[cell];
      const own = attack[offset | ((code >>> ownShift) & 0xffff)];
      const other = defense[offset | ((code >>> (16 - ownShift)) & 0xffff)];
      const score = (own >> KIND_BITS) + (other >> KIND_BITS) +
        byKinds[stage | ((own & (KIND_COUNT - 1)) << KIND_BITS) | (other & (KIND_COUNT - 1))] +
        nearLast[clampIndex((cell + fromLast) | 0, far)] + nearOwn[clampIndex((cell + fromOwn) | 0, far)] +
        nearEdge[cell];
      moves[index] += score << CELL_BITS;
    }
  }

  answerBonus(threat: number): number {
    return this.bonuses[this.board.turn].underThreat[threat];
  }
}
