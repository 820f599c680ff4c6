/** The positions of a game under review, each at a cost that does not grow with the game's length. */
import type { Limits } from "../../../gomoku/advisor.ts";
import { EMPTY, isPass, type Point, ScratchBoard, type Stone, stoneAt } from "../../../gomoku/board.ts";
import { type Game, historyOf, listsOf } from "../../../gomoku/game.ts";
import { setUpGame } from "../../../gomoku/setup.ts";

/** An engine reads every stone before it searches. So many cost no more than the search does. */
const STONES_PER_SEARCH = 500;
const STONES_PER_NODE = 2;
const STONES_PER_MS = 1000;
const STONES_PER_PLY = 1000;
/** What each move of the game adds to the stones that may be read beyond those. */
const SPARE_STONES_PER_MOVE = 100;

export function isQuickToRead(stones: number, limits: Limits): boolean {
  const { nodes = Infinity, ms = Infinity, depth = Infinity } = limits;
  return stones <= STONES_PER_SEARCH + Math.min(STONES_PER_NODE * nodes, STONES_PER_MS * ms, STONES_PER_PLY * depth);
}

export class ReviewPositions {
  private spareStones: number;
  private count: number;
  private bare: Game;

  constructor(private readonly end: Game) {
    this.count = historyOf(end).length;
    const { history: _, ...position } = end;
    this.bare = { ...position, setup: [], moves: [] };
    this.spareStones = SPARE_STONES_PER_MOVE * this.count + 4 * this.stonesAt(this.count);
  }

  stonesAt(count: number): number {
    return this.end.setup.length + count;
  }

  /** The board, the turn and any pass just made, after so many moves, without the lists of stones: enough for the referee. */
  boardAt(count: number): Game {
    const moves = historyOf(this.end);
    const scratch = new ScratchBoard(this.bare.board);
    for (const move of moves.slice(Math.min(count, this.count), Math.max(count, this.count))) {
      if (!isPass(move)) scratch.set(move, count < this.count ? EMPTY : move.color);
    }
    this.count = count;
    const history = isPass(moves[count - 1]) ? [moves[count - 1]] : undefined;
    const { turn, outcome, winningLine } = count < moves.length
      ? { turn: moves[count].color, outcome: null, winningLine: [] }
      : this.end;
    this.bare = { ...this.bare, board: scratch.board, turn, outcome, winningLine };
    return history ? { ...this.bare, history } : this.bare;
  }

  /** The game after so many moves, for a search with these limits. Undefined if that can no longer be afforded. */
  whole(count: number, limits: Limits): Game | undefined {
    const stones = this.stonesAt(count);
    if (!isQuickToRead(stones, limits)) {
      if (stones > this.spareStones) return undefined;
      this.spareStones -= stones;
    }
    return { ...this.boardAt(count), setup: this.end.setup, ...listsOf(historyOf(this.end).slice(0, count)) };
  }

  /** Only the stones round some points. It is good for an estimate, and never for a proof. */
  excerpt(count: number, centers: readonly Point[]): Game {
    const { board, settings, turn } = this.boardAt(count);
    const radius = settings.win + 3;
    const stones = new Map<number, Stone>();
    for (const center of centers) {
      for (let row = center.row - radius; row <= center.row + radius; row++) {
        for (let column = center.column - radius; column <= center.column + radius; column++) {
          const color = stoneAt(board, { row, column });
          if (color && color !== EMPTY) stones.set(row * settings.columns + column, { row, column, color });
        }
      }
    }
    return setUpGame(settings, [...stones.values()], turn) as Game;
  }
}
