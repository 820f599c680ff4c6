import { isBanned } from "../board/bans.ts";
import { type Cell, NO_CELL, type Side } from "../board/grid.ts";
import type { SearchBoard } from "../board/search_board.ts";
import { anyLegalMove, cellToBlock, findWinningFour, immediateResult } from "../threats/tactics.ts";
import { FIVE } from "../threats/threats.ts";
import type { SearchContext } from "../search/context.ts";
import { searchThreats } from "./stages.ts";

/** Plenty to find again a step of a proof that the table has lost. */
const NODES_TO_RECALL = 200_000;

/** The natural move where `immediateResult` has decided the game, or no answer to a threat exists. */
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
function provedMove(context: SearchContext, attacker: Side, plies: number): Cell | undefined {
  const { board, prover } = context;
  if (immediateResult(board) !== 0) return closingMove(board);
  if (searchThreats(context, attacker, { plies, isThorough: true }) !== "proved") return undefined;
  return prover.table.move || closingMove(board);
}

/** Follows `next` up to a five, and puts the board back. */
function lineBy(board: SearchBoard, next: (plies: number) => Cell | undefined): Cell[] | undefined {
  const line: Cell[] = [];
  const root = board.ply;
  let cell: Cell | undefined;
  while ((cell = next(line.length)) !== undefined) {
    line.push(cell);
    if (board.threatAt(cell, board.turn) === FIVE) break;
    board.place(cell);
  }
  while (board.ply > root) board.undo();
  return cell === undefined ? undefined : line;
}

/** The main line of a proof just made, up to the five. A pass is `NO_CELL`. */
export function proofLine(context: SearchContext, attacker: Side, plies: number): Cell[] | undefined {
  return context.budget.withGrace(
    NODES_TO_RECALL,
    () => lineBy(context.board, (played) => provedMove(context, attacker, plies - played)),
  );
}

/** The line of the win by fours that has just been found. */
export function foursLine({ board, prover }: SearchContext, plies: number): Cell[] {
  return lineBy(board, (played) => played < plies - 2 ? prover.moves.fours.run[board.ply] : closingMove(board))!;
}

/** Every cell on which a proof just made places a stone, whatever the defense. Undefined if it cannot be recalled. */
export function proofCells(context: SearchContext, attacker: Side, plies: number): Set<Cell> | undefined {
  const { board, budget, prover: { moves } } = context;
  const cells = new Set<Cell>();
  const seen = new Set<string>();
  const visit = (pliesLeft: number): boolean => {
    const key = `${board.lowHash} ${board.highHash}`;
    if (seen.has(key)) return true;
    seen.add(key);
    const main = provedMove(context, attacker, pliesLeft);
    if (main === undefined) return false;
    if (immediateResult(board) !== 0) return Boolean(cells.add(main));

    moves.isThorough = true;
    if (board.turn !== attacker && moves.listDefenses(pliesLeft) === 0) return false;
    return [...new Set([main, ...board.turn === attacker ? [] : moves.listed()])].every((cell) => {
      cells.add(cell);
      board.place(cell);
      const isComplete = visit(pliesLeft - 1);
      board.undo();
      return isComplete;
    });
  };
  return budget.withGrace(NODES_TO_RECALL, () => visit(plies)) ? cells : undefined;
}
