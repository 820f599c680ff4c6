import { isBanned } from "../board/bans.ts";
import { type Cell, NO_CELL, type Side } from "../board/grid.ts";
import { VACANT } from "../board/stone_layer.ts";
import { cellToBlock, immediateResult } from "../threats/tactics.ts";
import { FIVE } from "../threats/threats.ts";
import type { SearchContext } from "../search/context.ts";
import { proofLine } from "./proof_line.ts";

/** A win against every defense. `line` ends in the five, and has `NO_CELL` for a pass. */
export interface Proof {
  readonly line: readonly Cell[];
  /** The longest that the defender can hold out against this proof. */
  readonly plies: number;
}

/** The least that is spent on looking for a shorter proof than the first. */
const NODES_TO_SHORTEN = 4000;
/** Beyond this many cells a loss is proved only where a threat leaves few moves to try. */
const MOST_CELLS_TO_TRY = 625;

/** Proves a win by threats for the attacker, who need not be the side to move, within the current phase. */
export function proveWin(context: SearchContext, attacker: Side): Proof | "none" | "unknown" {
  const { prover, budget } = context;
  const nodesBefore = budget.nodes;
  const result = prover.prove(attacker);
  if (result !== "proved") return result === "disproved" && !prover.wasCutShort ? "none" : "unknown";

  // The first proof is the easiest to find, not the shortest.
  let plies = prover.table.plies;
  budget.beginPhase(1 / 2, NODES_TO_SHORTEN + (budget.nodes - nodesBefore) / 2);
  while (plies > 3 && prover.prove(attacker, plies - 2) === "proved") plies = prover.table.plies;
  const line = proofLine(context, attacker, plies);
  return line ? { line, plies } : "unknown";
}

/** Proves that the side to move loses. Where no threat narrows the choice, it refutes every legal move in turn. */
export function proveLoss(context: SearchContext, isWholeBoard: boolean): Proof | undefined {
  const { board, prover, prover: { stack } } = context;
  const attacker = board.turn ^ 1;
  if (immediateResult(board) > 0) return undefined;
  if (cellToBlock(board) !== NO_CELL || stack.isThreatened()) {
    const proof = proveWin(context, attacker);
    return typeof proof === "string" ? undefined : proof;
  }

  const { rows, columns } = board.grid;
  if (!isWholeBoard || rows * columns > MOST_CELLS_TO_TRY) return undefined;
  const moves = board.grid.square(board.grid.cellAt(0, 0), MOST_CELLS_TO_TRY)
    .filter((cell) => board.stones[cell] === VACANT && !isBanned(board, cell, board.turn))
    .map((cell) => ({ cell, score: stack.scores.of(cell) }))
    .sort((first, second) => second.score - first.score);
  let longest = { cell: NO_CELL, plies: 0 };
  for (const { cell } of moves) {
    board.place(cell);
    const isRefuted = (longest.plies > 0 && prover.prove(attacker, longest.plies) === "proved") ||
      prover.prove(attacker) === "proved";
    board.undo();
    if (!isRefuted) return undefined;
    if (prover.table.plies > longest.plies) longest = { cell, plies: prover.table.plies };
  }
  const rest = moves.length > 0 && after(context, longest.cell, () => proofLine(context, attacker, longest.plies));
  return rest ? { line: [longest.cell, ...rest], plies: longest.plies + 1 } : undefined;
}

/** Proves that a move wins, be it a threat or not, or that it loses. */
export function proveMove(context: SearchContext, cell: Cell, wins: boolean, isWholeBoard: boolean): Proof | undefined {
  const { board } = context;
  if (board.threatAt(cell, board.turn) === FIVE) return wins ? { line: [cell], plies: 1 } : undefined;
  const rest = after(context, cell, () => wins ? proveLoss(context, isWholeBoard) : proveWin(context, board.turn));
  return typeof rest === "object" ? { line: [cell, ...rest.line], plies: rest.plies + 1 } : undefined;
}

function after<Result>({ board }: SearchContext, cell: Cell, look: () => Result): Result {
  board.place(cell);
  const result = look();
  board.undo();
  return result;
}
