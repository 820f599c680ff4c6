/**
 * A proof made in one region of a large board ignores the defender's fours elsewhere. They only put the end off,
 * unless a run of them wins or comes near the region. This module plays out every such run to find the ones that might.
 */
import type { Cell, Side } from "../board/grid.ts";
import { ALL_RUNS } from "../threats/fours_search.ts";
import { cellToBlock } from "../threats/tactics.ts";
import { groupsOf } from "./groups.ts";
import type { SearchContext } from "../search/context.ts";
import { LONGEST_PROOF } from "../proof/proof_search.ts";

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
export function groupFours(context: SearchContext, defender: Side, fours: readonly Cell[]): FoursGroup[] | undefined {
  const { grid, layer } = context.board;
  let groups: FoursGroup[] = fours.map((cell) => ({ fours: [cell], reached: [cell], isHarmless: false }));
  for (let isPlayedOut = false;; isPlayedOut = true) {
    const merged = groupsOf(grid, groups, ({ reached }) => reached, 2 * layer.reach);
    if (isPlayedOut && merged.length === groups.length) return groups;
    groups = [];
    for (const parts of merged) {
      if (context.budget.isOver()) return undefined;
      const isKnown = isPlayedOut && parts.length === 1;
      groups.push(isKnown ? parts[0] : playOut(context, defender, parts.flatMap((part) => part.fours)));
    }
  }
}

function playOut({ board, prover }: SearchContext, defender: Side, fours: readonly Cell[]): FoursGroup {
  board.focus({ cells: fours, candidates: [], leastInterest: 0, salt: 1 }, defender);
  const reached = new Set(fours);
  const search = prover.moves.fours;
  const plies = search.find(ALL_RUNS, LONGEST_PROOF, NODES_PER_GROUP, {
    onPosition() {
      if (board.ply > 0) reached.add(board.lastMove(1)).add(board.lastMove(2));
      // A block that is no four ends the run, and is a stone too.
      reached.add(cellToBlock(board) || fours[0]);
    },
  });
  const isHarmless = plies === 0 && !search.wasStopped && !search.wasCutShort;
  return { fours, reached: [...reached], isHarmless };
}
