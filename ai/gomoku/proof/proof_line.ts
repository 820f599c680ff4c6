import { isBanned } from "../board/bans.ts";
import { type Cell, CELL_MASK, NO_CELL, type Side } from "../board/grid.ts";
import type { SearchBoard } from "../board/search_board.ts";
import { anyLegalMove, cellToBlock, findWinningFour, immediateResult } from "../threats/tactics.ts";
import { FIVE } from "../threats/threats.ts";
import type { SearchContext } from "../search/context.ts";

/** Plenty to find again a step of a proof that the table has lost. */
const NODES_TO_RECALL = 200_000;

/** The natural move where `immediateResult` has decided the game, or no answer to a three exists. */
function closingMove(board: SearchBoard): Cell {
  const { turn } = board;
  const five = board.threats[turn].find(FIVE);
  if (five !== NO_CELL) return five;
  const cell = cellToBlock(board) || findWinningFour(board, turn) || findWinningFour(board, turn ^ 1);
  return cell !== NO_CELL && !isBanned(board, cell, turn) ? cell : anyLegalMove(board);
}

/**
 * The proof's move here: the attacker's fastest or the defender's most stubborn. Undefined if it cannot be recalled.
 */
function provedMove({ board, prover }: SearchContext, attacker: Side, mostPlies: number): Cell | undefined {
  if (immediateResult(board) !== 0) return closingMove(board);
  if (prover.prove(attacker, mostPlies) !== "proved") return undefined;
  return prover.table.move || closingMove(board);
}

/** The main line of a proof just made, up to the five. A pass is `NO_CELL`. */
export function proofLine(context: SearchContext, attacker: Side, plies: number): Cell[] | undefined {
  const { board, budget } = context;
  const line: Cell[] = [];
  const root = board.ply;
  return budget.withGrace(NODES_TO_RECALL, () => {
    let cell: Cell | undefined;
    while ((cell = provedMove(context, attacker, plies - line.length)) !== undefined) {
      line.push(cell);
      if (board.threatAt(cell, board.turn) === FIVE) break;
      board.place(cell);
    }
    while (board.ply > root) board.undo();
    return cell === undefined ? undefined : line;
  });
}

/** Every cell on which a proof just made places a stone, whatever the defense. Undefined if it cannot be recalled. */
export function proofCells(context: SearchContext, attacker: Side, plies: number): Set<Cell> | undefined {
  const { board, budget, prover, prover: { stack } } = context;
  const cells = new Set<Cell>();
  const seen = new Set<string>();
  const visit = (pliesLeft: number): boolean => {
    const key = `${board.lowHash} ${board.highHash}`;
    if (seen.has(key)) return true;
    seen.add(key);
    const main = provedMove(context, attacker, pliesLeft);
    if (main === undefined) return false;
    if (immediateResult(board) !== 0) return Boolean(cells.add(main));

    const first = stack.top;
    if (board.turn !== attacker) prover.pushMoves(attacker);
    const moves = new Set([main, ...Array.from(stack.moves.subarray(first, stack.top), (move) => move & CELL_MASK)]);
    stack.top = first;
    return [...moves].every((cell) => {
      cells.add(cell);
      board.place(cell);
      const isComplete = visit(pliesLeft - 1);
      board.undo();
      return isComplete;
    });
  };
  return budget.withGrace(NODES_TO_RECALL, () => visit(plies)) ? cells : undefined;
}
