import { isBanned } from "../board/bans.ts";
import { type Cell, CELL_BITS, CELL_MASK, NO_CELL, type Side } from "../board/grid.ts";
import { cellToBlock, immediateResult } from "../board/tactics.ts";
import { FOUR } from "../board/threats.ts";
import { groupsOf } from "../groups.ts";
import type { Searcher } from "../searcher.ts";
import { LONGEST_PROOF } from "./proof_search.ts";

/**
 * A proof made in one fight of a large board ignores the defender's fours elsewhere. They only put the end off,
 * unless a run of them wins or comes near the fight. This module plays out every such run to find the ones that might.
 */

/** Fours that can bear on one another, and every cell that a run of them can put a stone on. */
export interface FoursGroup {
  readonly fours: readonly Cell[];
  readonly reached: readonly Cell[];
  /** No run of these fours wins. */
  readonly isHarmless: boolean;
}

/** A group with more runs than this is not called harmless. */
const NODES_PER_GROUP = 2000;

/** Groups the defender's fours so that no two groups can touch. Undefined if the budget ran out. */
export function groupFours(searcher: Searcher, defender: Side, fours: readonly Cell[]): FoursGroup[] | undefined {
  const { grid, layer } = searcher.board;
  let groups: FoursGroup[] = fours.map((cell) => ({ fours: [cell], reached: [cell], isHarmless: false }));
  for (let isPlayedOut = false;; isPlayedOut = true) {
    const merged = groupsOf(grid, groups, ({ reached }) => reached, 2 * layer.reach);
    if (isPlayedOut && merged.length === groups.length) return groups;
    groups = [];
    for (const parts of merged) {
      if (searcher.budget.isOver()) return undefined;
      const isKnown = isPlayedOut && parts.length === 1;
      groups.push(isKnown ? parts[0] : playOut(searcher, defender, parts.flatMap((part) => part.fours)));
    }
  }
}

function playOut({ board, budget }: Searcher, defender: Side, fours: readonly Cell[]): FoursGroup {
  board.focus({ cells: fours, candidates: [], leastInterest: 0, salt: 1 }, defender);
  const reached = new Set(fours);
  const lastNode = budget.nodes + NODES_PER_GROUP;

  const after = (cell: Cell, next: () => boolean): boolean => {
    reached.add(cell);
    board.place(cell);
    const isHarmless = next();
    board.undo();
    return isHarmless;
  };
  const block = (): boolean => immediateResult(board) >= 0 && after(cellToBlock(board), goOn);
  const goOn = (): boolean => {
    const result = immediateResult(board);
    if (result !== 0) return result < 0;
    if (budget.nodes > lastNode || board.ply > LONGEST_PROOF) return false;
    const forced = cellToBlock(board);
    // A block that is no four hands the move to the attacker, whose threat still stands.
    if (forced !== NO_CELL) {
      return board.threatAt(forced, defender) < FOUR ? Boolean(reached.add(forced)) : after(forced, block);
    }
    const { entries, start, end } = board.threats[defender];
    return entries.subarray(start, end).every((entry) =>
      entry >> CELL_BITS < FOUR || isBanned(board, entry & CELL_MASK, defender) || after(entry & CELL_MASK, block)
    );
  };
  const isHarmless = goOn();
  return { fours, reached: [...reached], isHarmless };
}
