import { Failure } from "../failure.ts";
import { type Color, isPass, type Pass, type Point } from "../gomoku/board.ts";
import type { Notes } from "../gomoku/history/tree.ts";

export const MAX_NODES = 5_000_000;

/** A stone as a file gives it, before the rules have been asked. */
export interface RecordedStone extends Point {
  readonly color?: Color;
  /** The line of the file, where the format has lines. */
  readonly line?: number;
}

export type RecordedMove = RecordedStone | (Pass & Pick<RecordedStone, "color" | "line">);

export function checkNodeCount(count: number): void {
  if (count > MAX_NODES) {
    throw new Failure("outside", "It has over five million nodes, which is the limit for a record.");
  }
}

/** Spelled out, because a spread is slower and larger, and there may be millions. */
export function onLine(move: RecordedMove, line: number): RecordedMove {
  const { color } = move;
  return isPass(move) ? { isPass: true, color, line } : { row: move.row, column: move.column, color, line };
}

/**
 * A file's nodes, before the rules have been asked: flat lists in depth-first order, with the root at 0. So a node's
 * descendants come straight after it, and the main line is the nodes up to the first leaf.
 */
export class RecordedTree {
  readonly parents: number[] = [-1];
  readonly moves: (RecordedMove | undefined)[] = [undefined];
  readonly notes: (Notes | undefined)[] = [undefined];
  /** The line of the file, or 0 where the format has none. */
  readonly lines: number[] = [0];
  /** Branches that leave before the set-up is complete, each with the nodes that set its stones up. */
  readonly otherStarts = new Map<number, readonly Notes[]>();
  /** One object for each distinct move, since there may be millions of nodes. */
  readonly distinctMoves = new Map<string | number, RecordedMove>();

  get length(): number {
    return this.parents.length;
  }

  /** Adds a child to the last node or to one above it, and gives its index. */
  add(parent: number, move?: RecordedMove, notes?: Notes, line = 0): number {
    checkNodeCount(this.length);
    this.moves.push(move);
    this.notes.push(notes);
    this.lines.push(line);
    return this.parents.push(parent) - 1;
  }

  /** The move that a file spells this way. */
  moveFor(spelling: string | number, read: () => RecordedMove): RecordedMove {
    let move = this.distinctMoves.get(spelling);
    if (!move) this.distinctMoves.set(spelling, move = read());
    return move;
  }

  /** Whether a variation leaves the main line at its first pass or later, so that the pass is more than a filler. */
  forksFromPass(): boolean {
    const { parents, moves } = this;
    let [end, lastStone] = [1, 0];
    for (; parents[end] === end - 1 && !isPass(moves[end]); end++) if (moves[end]) lastStone = end;
    while (parents[end] === end - 1) end++;
    return parents.some((parent, index) => index >= end && parent >= lastStone && parent < end);
  }

  /** The main line, as far as a node that changes the stones or has the index `end`. */
  mainMoves(end = this.length): RecordedMove[] {
    const moves: RecordedMove[] = [];
    for (let index = 1; index < end && this.parents[index] === index - 1; index++) {
      if (changesStones(this.notes[index])) break;
      const [move, line] = [this.moves[index], this.lines[index]];
      if (move) moves.push(line ? onLine(move, line) : move);
    }
    return moves;
  }
}

const STONE_PROPERTIES = new Set(["AB", "AW", "AE", "B", "W"]);

/** Whether the node sets stones up, or has a move that could not be read, so that play cannot be followed past it. */
export function changesStones(notes: Notes | undefined): boolean {
  return notes?.properties?.some((property) =>
    STONE_PROPERTIES.has(property[0]) && property.some((value, index) => index > 0 && value.trim() !== "")
  ) ?? false;
}
