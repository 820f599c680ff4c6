import { isBanned } from "../board/bans.ts";
import { type Cell, NO_CELL, type Side } from "../board/grid.ts";
import { VACANT } from "../board/stone_layer.ts";
import { cellToBlock, immediateResult, otherBlock } from "../threats/tactics.ts";
import { FIVE } from "../threats/threats.ts";
import type { SearchContext } from "../search/context.ts";
import { foursLine, proofLine } from "./proof_line.ts";
import { LONGEST_PROOF, type ProofLimits } from "./proof_search.ts";
import { searchFours, searchThreats } from "./stages.ts";

/** A win against every defense. `line` ends in the five, and has `NO_CELL` for a pass. */
export interface Proof {
  readonly line: readonly Cell[];
  /** The longest that the defender can hold out against this proof. */
  readonly plies: number;
}

/** `none` is a proof about the cells in focus. `not-found` says that more nodes would not help this search. */
export type Verdict = Proof | "none" | "not-found" | "unknown";

/** What is spent on looking for a shorter proof than the first: so many nodes, and a share of what the first took. */
const NODES_TO_SHORTEN = 3000;
const SHARE_TO_SHORTEN = 1 / 8;
/** Beyond this many cells a loss is proved only where a threat leaves few moves to try. */
const MOST_CELLS_TO_TRY = 625;

export interface WinLimits extends ProofLimits {
  readonly nodesToShorten?: number;
}

/** Proves a win by threats for the attacker, who need not be the side to move, within the current phase. */
export function proveWin(context: SearchContext, attacker: Side, limits: WinLimits = {}): Verdict {
  const { board, prover, budget } = context;
  const block = board.turn === attacker || immediateResult(board) !== 0 ? NO_CELL : cellToBlock(board);
  if (block !== NO_CELL && otherBlock(board, block) === NO_CELL) {
    return preceded(
      block,
      after(context, block, () => proveWin(context, attacker, limits)),
    );
  }

  const nodesBefore = budget.nodes;
  const result = searchThreats(context, attacker, limits);
  if (result !== "proved") return result === "disproved" ? "none" : result;

  // The first proof is the easiest to find, not the shortest.
  const nodes = (limits.nodesToShorten ?? NODES_TO_SHORTEN) + SHARE_TO_SHORTEN * (budget.nodes - nodesBefore);
  let { plies } = prover.table;
  budget.outsidePhase(nodes, () => {
    while (plies > 3 && searchThreats(context, attacker, { plies: plies - 2 }) === "proved") plies = prover.table.plies;
  });
  const line = proofLine(context, attacker, plies);
  return line ? { line, plies } : "unknown";
}

/** Proves a win by fours for the side to move: the shortest, if the phase lasts long enough to tell. */
export function proveWinByFours(context: SearchContext, nodes = Infinity): Verdict {
  const { budget, prover: { table } } = context;
  const lastNode = budget.nodes + nodes;
  let proof: Proof | undefined;
  while (!proof || proof.plies > 3) {
    const plies = proof ? proof.plies - 2 : LONGEST_PROOF;
    const result = searchFours(context, { plies, nodes: lastNode - budget.nodes });
    if (result !== "proved") return proof ?? (result === "disproved" ? "none" : result);
    proof = { line: foursLine(context, table.plies), plies: table.plies };
  }
  return proof;
}

/** Proves that the side to move loses. Where no threat narrows the choice, it refutes every legal move in turn. */
export function proveLoss(context: SearchContext, isWholeBoard: boolean): Proof | undefined {
  const { board, prover } = context;
  const attacker = board.turn ^ 1;
  if (immediateResult(board) > 0) return undefined;
  const verdict = proveWin(context, attacker);
  if (typeof verdict !== "string") return verdict;

  const { rows, columns } = board.grid;
  if (verdict === "unknown" || !isWholeBoard || rows * columns > MOST_CELLS_TO_TRY) return undefined;
  // Against a threat the search has just met a defense that it cannot refute.
  if (prover.moves.listDefenses(LONGEST_PROOF - board.ply) > 0) return undefined;
  const moves = board.grid.square(board.grid.cellAt(0, 0), MOST_CELLS_TO_TRY)
    .filter((cell) => board.stones[cell] === VACANT && !isBanned(board, cell, board.turn))
    .map((cell) => ({ cell, score: prover.moves.stack.scores.of(cell) }))
    .sort((first, second) => second.score - first.score);
  let longest = { cell: NO_CELL, plies: 0 };
  for (const { cell } of moves) {
    const winsWithin = (plies?: number): boolean => searchThreats(context, attacker, { plies }) === "proved";
    if (!after(context, cell, () => (longest.plies > 0 && winsWithin(longest.plies)) || winsWithin())) return undefined;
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
  const verdict = preceded(cell, rest ?? "unknown");
  return typeof verdict === "string" ? undefined : verdict;
}

function preceded(cell: Cell, rest: Verdict): Verdict {
  return typeof rest === "string" ? rest : { line: [cell, ...rest.line], plies: rest.plies + 1 };
}

function after<Result>({ board }: SearchContext, cell: Cell, look: () => Result): Result {
  board.place(cell);
  const result = look();
  board.undo();
  return result;
}
