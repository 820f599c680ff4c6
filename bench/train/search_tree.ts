/**
 * Reads a search's tree out of the transposition table, so that one search gives an example for each inner node.
 *
 * A tree is its nodes, each before those below it. A node is `NODE_WORDS` 16-bit words: its ply, the point that led to
 * it, its score (signed), and the bound that this is. The bound is 0 where a move is forced.
 */
import { isBanned } from "../../ai/gomoku/board/bans.ts";
import { type Cell, CELL_MASK, NO_CELL } from "../../ai/gomoku/board/grid.ts";
import type { SearchContext } from "../../ai/gomoku/search/context.ts";
import { ONE_PLY } from "../../ai/gomoku/search/tuning.ts";
import { cellToBlock, immediateResult } from "../../ai/gomoku/threats/tactics.ts";
import { FOUR } from "../../ai/gomoku/threats/threats.ts";
import type { Point } from "../../lib/gomoku/board.ts";
import { pointOf, wordOf } from "./games_file.ts";

export const NODE_WORDS = 4;
/** A shallower search knows little that the network does not. */
const LEAST_DEPTH = 2 * ONE_PLY;
/** A tree's length must fit in a word. */
const MOST_WORDS = 60_000;

/** The legal moves that the search would try here, each with its score. */
export function choicesOf({ board, stack }: SearchContext): number[] {
  if (!stack.pushAnswers()) stack.pushCandidates();
  const moves: number[] = [];
  for (let index = 0; index < stack.top; index++) {
    if (!isBanned(board, stack.moves[index] & CELL_MASK, board.turn)) moves.push(stack.moves[index]);
  }
  stack.top = 0;
  return moves;
}

/** The searched positions below the board's. `visited` has the hashes of those to leave out, and gains the rest. */
export function treeBelow(context: SearchContext, visited: Set<number>): Uint16Array {
  const { board, table } = context;
  const words: number[] = [];
  const isWanted = (lowHash: number, highHash: number): boolean =>
    table.probe(lowHash, highHash, 0) && table.depth >= LEAST_DEPTH && !visited.has(highHash >> 1);

  function visitMoves(): void {
    visited.add(board.highHash >> 1);
    const block = cellToBlock(board);
    if (block !== NO_CELL) return visit(block);
    // The table has no entry just after a four. The likeliest move comes first, so it gets the transpositions.
    const moves = choicesOf(context).filter((move) => {
      const cell = move & CELL_MASK;
      return board.threatAt(cell, board.turn) >= FOUR || isWanted(board.lowHashAfter(cell), board.highHashAfter(cell));
    });
    for (const move of moves.sort((first, second) => second - first)) visit(move & CELL_MASK);
  }

  function visit(cell: Cell): void {
    board.place(cell);
    const point = wordOf(board.grid.pointOf(cell));
    const isOpen = immediateResult(board) === 0 && words.length < MOST_WORDS;
    if (isOpen && cellToBlock(board) !== NO_CELL && !visited.has(board.highHash >> 1)) {
      const length = words.push(board.ply, point, 0, 0);
      visitMoves();
      if (words.length === length) words.length -= NODE_WORDS;
    } else if (isOpen && isWanted(board.lowHash, board.highHash)) {
      words.push(board.ply, point, table.score, table.bound);
      visitMoves();
    }
    board.undo();
  }

  if (immediateResult(board) === 0) visitMoves();
  return Uint16Array.from(words);
}

/** The moves from a tree's root to the node with this index. */
export function lineTo(tree: Uint16Array, node: number): Point[] {
  const line: Point[] = [];
  for (let at = 0; at <= node * NODE_WORDS; at += NODE_WORDS) {
    line.splice(tree[at] - 1, Infinity, pointOf(tree[at + 1]));
  }
  return line;
}
