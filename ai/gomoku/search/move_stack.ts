import type { CellSet } from "../board/cell_set.ts";
import type { Cell } from "../board/grid.ts";
import * as gridModule from "../board/grid.ts";
import type { SearchBoard } from "../board/search_board.ts";
import { Defenses } from "../threats/tactics.ts";
import * as threatsModule from "../threats/threats.ts";
import type { MoveScores } from "../evaluation/move_scores.ts";

const { CELL_BITS, CELL_MASK } = gridModule;
const { FOUR } = threatsModule;

/** More than the blocks of any three. */
const HEADROOM = 256;

/**
 * The moves of every node on the line being searched, packed with their scores. A node notes `top`, pushes its moves
 * and puts `top` back when it is done. Moves are not checked for bans.
 */
export class MoveStack {
  moves = new Int32Array(1 << 15);
  top = 0;
  private readonly defenses: Defenses;

  constructor(private readonly board: SearchBoard, readonly scores: MoveScores) {
    this.defenses = new Defenses(board);
  }

  /** Pushes the blocks and counter-fours that answer the opponent's open three. Says whether there is such a three. */
  pushAnswers(): boolean {
    const { board, defenses } = this;
    const { turn } = board;
    const count = defenses.find(turn ^ 1);
    if (count < 0) return false;
    this.reserve(board.threats[turn].end - board.threats[turn].start);
    const first = this.top;
    const { policy } = this.scores;
    for (let index = 0; index < count; index++) {
      const threat = board.threatAt(defenses.cells[index], turn);
      if (threat < FOUR) this.push(defenses.cells[index], policy.answerBonus(threat));
    }
    const { entries, start, end } = board.threats[turn];
    for (let index = start; index < end; index++) {
      const threat = entries[index] >> CELL_BITS;
      if (threat >= FOUR) this.push(entries[index] & CELL_MASK, policy.answerBonus(threat));
    }
    this.scores.addTo(this.moves, first, this.top);
    return true;
  }

  pushCandidates(): void {
    const { codes } = this.board;
    const { cells, count } = this.board.currentCandidates();
    this.reserve(count);
    const { moves } = this;
    let end = this.top;
    for (let index = 0; index < count; index++) {
      const cell = cells[index];
      moves[end] = cell;
      // Without a branch: a cell that is taken or dead has code 0, and the next one overwrites it.
      end = (end + ((codes[cell] | -codes[cell]) >>> 31)) | 0;
    }
    this.scores.addTo(moves, this.top, end);
    this.top = end;
  }

  /** Pushes these cells, with their scores. */
  pushAll({ cells, count }: CellSet): void {
    this.reserve(count);
    for (let index = 0; index < count; index++) this.push(cells[index], 0);
    this.scores.addTo(this.moves, this.top - count, this.top);
  }

  push(cell: Cell, score: number): void {
    this.moves[this.top++] = (score << CELL_BITS) | cell;
  }

  /** Swaps the best move from `index` up to `end` into `index`, and returns it. Few nodes need more than a few. */
  takeBest(index: number, end: number): number {
    const { moves } = this;
    let bestIndex = index;
    let best = moves[index];
    for (let other = index + 1; other < end; other++) {
      if (moves[other] > best) {
        best = moves[other];
        bestIndex = other;
      }
    }
    moves[bestIndex] = moves[index];
    moves[index] = best;
    return best;
  }

  /** Drops the moves from `index` up to `end` that score below `least`, and returns the new end. */
  dropBelow(index: number, end: number, least: number): number {
    const { moves } = this;
    let kept = index;
    for (; index < end; index++) {
      const move = moves[index];
      moves[kept] = move;
      kept += (least - 1 - (move >> CELL_BITS)) >>> 31;
    }
    return kept;
  }

  private reserve(count: number): void {
    const needed = this.top + count + HEADROOM;
    if (needed <= this.moves.length) return;
    const larger = new Int32Array(2 * needed);
    larger.set(this.moves);
    this.moves = larger;
  }
}
