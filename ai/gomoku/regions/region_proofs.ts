import type { Cell, Side } from "../board/grid.ts";
import { type FoursGroup, groupFours } from "./distant_fours.ts";
import { proofCells } from "../proof/proof_line.ts";
import { type Proof, proveWin } from "../proof/solver.ts";
import type { RegionMap } from "./region_map.ts";
import type { SearchContext } from "../search/context.ts";

/** What each region gets in the first round of a sweep, and by how much that grows in each later round. */
const FIRST_ROUND_NODES = 40;
const ROUND_GROWTH = 6;

/**
 * Gives each of a side's regions a little proof search, and the undecided ones more and more, within a share of
 * the budget. Yields the center of each region that the side would win if it moved first and no other region existed.
 * Returns whether every region was decided.
 */
export function* sweepRegions(
  context: SearchContext,
  regions: RegionMap,
  side: Side,
  share: number,
): Generator<Cell, boolean> {
  const { budget, prover } = context;
  const lastShare = budget.usedShare() + share * (1 - budget.usedShare());
  if (budget.usedShare() >= lastShare) return false;
  let open = regions.regionsOf(side);
  let isComplete = true;
  for (let nodes = FIRST_ROUND_NODES; open.length > 0; nodes *= ROUND_GROWTH) {
    const undecided: Cell[] = [];
    for (const center of open) {
      if (budget.usedShare() >= lastShare) return false;
      regions.focus([center], side);
      budget.beginPhase(share, nodes);
      const result = prover.table.confined(nodes, () => prover.prove(side));
      if (result === "proved") yield center;
      if (result === "unknown") undecided.push(center);
      else if (result === "proved" || prover.wasCutShort) isComplete = false;
    }
    open = undecided;
  }
  return isComplete;
}

/** Proves a win by threats for the side to move, on a board of any size, within a share of the budget. */
export function findWin(context: SearchContext, regions: RegionMap, share: number): Proof | "none" | "unknown" {
  if (regions.isOneRegion) {
    regions.focus();
    context.budget.beginPhase(share);
    return proveWin(context, regions.turn);
  }
  const verifier = new RegionVerifier(context, regions, regions.turn);
  const sweep = sweepRegions(context, regions, regions.turn, share);
  for (let step = sweep.next();; step = sweep.next()) {
    if (step.done) return step.value ? "none" : "unknown";
    const proof = verifier.prove([step.value]);
    if (proof) return proof;
  }
}

/** Makes proofs in one region that hold on the whole board. */
export class RegionVerifier {
  private distant: FoursGroup[] | undefined;

  constructor(
    private readonly context: SearchContext,
    private readonly regions: RegionMap,
    private readonly attacker: Side,
  ) {}

  /** Proves the win in these regions, widening the focus until no four outside it could change the outcome. */
  prove(centers: readonly Cell[]): Proof | undefined {
    const { context, regions, attacker } = this;
    const { grid, layer } = context.board;
    context.budget.beginPhase(1 / 2);
    const distant = this.distant ??= groupFours(context, attacker ^ 1, regions.foursOf(attacker ^ 1));
    while (distant) {
      const inFocus = new Set(regions.focus(centers));
      context.budget.beginPhase(1 / 2);
      const proof = proveWin(context, attacker);
      if (typeof proof === "string") return undefined;
      const used = proofCells(context, attacker, proof.plies);
      if (!used) return undefined;

      const isNear = (cell: Cell): boolean => [...used].some((other) => grid.distance(cell, other) <= 2 * layer.reach);
      const missed = distant.filter(({ isHarmless, reached }) => !isHarmless || reached.some(isNear))
        .flatMap(({ fours }) => fours.find((cell) => !inFocus.has(cell)) ?? []);
      if (missed.length === 0) return proof;
      centers = [...centers, ...missed];
    }
  }
}
