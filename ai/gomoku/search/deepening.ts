import { isBanned } from "../board/bans.ts";
import { type Cell, NO_CELL } from "../board/grid.ts";
import { VACANT } from "../board/stone_layer.ts";
import { cellToBlock, immediateResult } from "../threats/tactics.ts";
import type { SearchContext } from "./context.ts";
import { isDecided, type RootMove } from "./root_move.ts";
import { DECISIVE, INFINITE } from "./scores.ts";
import { ALONE, MAIN, type Role, shareBest, takeDeepest } from "./teamwork.ts";
import { ONE_PLY } from "./tuning.ts";

export interface Deepening {
  readonly lines: number;
  readonly maxDepth: number;
  readonly role?: Role;
}

/** Once a win or a loss is seen, this many more iterations look for a faster win or a way out. */
export const ITERATIONS_AFTER_RESULT = 4;
const MAX_LINE_LENGTH = 30;

/** The depth after this one, in plies, which need not be whole. It stops at `maxDepth` on its way past that. */
export function nextDepth({ alphaBeta }: SearchContext, depth: number, maxDepth: number): number {
  const next = depth + alphaBeta.tuning.depthStep / ONE_PLY;
  return depth < maxDepth ? Math.min(maxDepth, next) : next;
}

/** Searches ever deeper, and yields the whole plies of each depth that it completes. */
export function* deepen(
  context: SearchContext,
  moves: RootMove[],
  { lines, maxDepth, role = ALONE }: Deepening,
): Generator<number> {
  context.alphaBeta.role = role;
  try {
    let decided = 0;
    for (
      let depth = 1;
      depth <= maxDepth && decided <= ITERATIONS_AFTER_RESULT;
      depth = nextDepth(context, depth, maxDepth)
    ) {
      if (!searchDepth(context, moves, lines, depth + role.lead / ONE_PLY)) {
        if (role === MAIN) takeDeepest(context, moves);
        return;
      }
      yield Math.floor(depth);
      decided = moves.slice(0, lines).every(isDecided) ? decided + 1 : 0;
    }
  } finally {
    context.alphaBeta.role = ALONE;
  }
}

/**
 * One iteration, which leaves the best of `moves` first and in order. It returns false if the budget ended it early.
 * A better first move that it had found is then kept. Several lines go back to the last whole iteration instead, since
 * scores from two depths cannot be ranked.
 */
export function searchDepth(context: SearchContext, moves: RootMove[], lines: number, depth: number): boolean {
  const wanted = Math.min(lines, moves.length);
  const before = wanted > 1 && depth > 1 ? moves.map((move) => ({ ...move })) : [];
  for (let rank = 0; rank < wanted && !context.budget.isSpent; rank++) searchRank(context, moves, rank, depth);
  if (context.budget.isSpent) moves.splice(0, before.length, ...before);
  else moves.splice(0, wanted, ...moves.slice(0, wanted).sort((first, second) => second.score - first.score));
  return !context.budget.isSpent;
}

/** Finds the best of the moves from `rank` on, in a window round the last score that widens until it holds. */
function searchRank(context: SearchContext, moves: RootMove[], rank: number, depth: number): void {
  const expected = moves[rank].score;
  let width = depth < 4 || Math.abs(expected) >= DECISIVE ? 2 * INFINITE : context.alphaBeta.tuning.window;
  let alpha = Math.max(-INFINITE, expected - width);
  let beta = Math.min(INFINITE, expected + width);
  for (;;) {
    const score = searchRoot(context, moves, rank, alpha, beta, (depth * ONE_PLY) | 0);
    if (context.budget.isSpent || (score > alpha && score < beta)) return;
    width = Math.abs(score) >= DECISIVE ? 2 * INFINITE : 2 * width;
    if (score <= alpha) alpha = Math.max(-INFINITE, score - width);
    else beta = Math.min(INFINITE, score + width);
  }
}

function searchRoot(
  context: SearchContext,
  moves: RootMove[],
  rank: number,
  alpha: number,
  beta: number,
  depth: number,
): number {
  const { alphaBeta, budget } = context;
  // Each line is chosen as the first would be if the lines above it did not exist.
  const leastGap = moves.slice(rank).reduce((least, { gap }) => Math.min(least, gap), Infinity);
  let best = -INFINITE;
  for (let index = rank; index < moves.length && best < beta; index++) {
    const move = moves[index];
    if (index > rank && best > -DECISIVE && !alphaBeta.triesAtRoot(depth, move.gap - leastGap)) continue;
    const [low, high] = [shift(alpha, -move.bias), shift(beta, -move.bias)];
    const found = index === rank
      ? alphaBeta.searchAfter(move.cell, low, high, depth - ONE_PLY, false)
      : alphaBeta.searchLater(
        move.cell,
        low,
        high,
        depth - ONE_PLY,
        alphaBeta.rootReduction(depth, index - rank),
        false,
      );
    if (budget.isSpent) break;
    const score = shift(found, move.bias);
    best = Math.max(best, score);
    if (index === rank || score > alpha) move.score = score;
    if (score > alpha) {
      alpha = score;
      moves.splice(rank, 0, ...moves.splice(index, 1));
      if (rank === 0 && alphaBeta.role !== ALONE) shareBest(context, move, depth);
    }
  }
  return best;
}

/** A bias moves evaluations, but not wins and losses. */
export function shift(score: number, bias: number): number {
  return Math.abs(score) >= DECISIVE ? score : score + bias;
}

/** The line that the search expects after a move, read from the table. Every move in it is legal. */
export function expectedLine({ board, table }: SearchContext, first: Cell): Cell[] {
  const line: Cell[] = [];
  for (let cell = first; cell !== NO_CELL && line.length < MAX_LINE_LENGTH;) {
    line.push(cell);
    board.place(cell);
    board.nodes--;
    if (immediateResult(board) !== 0) break;
    cell = cellToBlock(board) || (table.probe(board.lowHash, board.highHash, 0) ? table.move : NO_CELL);
    if (board.stones[cell] !== VACANT || isBanned(board, cell, board.turn)) break;
  }
  line.forEach(() => board.undo());
  return line;
}
