import type { Cell, Side } from "./board/grid.ts";
import { type FoursGroup, groupFours } from "./proof/distant_fours.ts";
import { proofCells } from "./proof/proof_line.ts";
import { type Proof, proveWin } from "./proof/solver.ts";
import type { Scene } from "./scene.ts";
import type { Searcher } from "./searcher.ts";

/** What each fight gets in the first round of a sweep, and by how much that grows in each later round. */
const FIRST_ROUND_NODES = 40;
const ROUND_GROWTH = 6;

/**
 * Gives each of a side's fights a little proof search, and the undecided ones more and more, within a share of
 * the budget. Yields the center of each fight that the side would win if it moved first and no other fight existed.
 * Returns whether every fight was decided.
 */
export function* sweepFights(searcher: Searcher, scene: Scene, side: Side, share: number): Generator<Cell, boolean> {
  const { budget, prover } = searcher;
  const lastShare = budget.usedShare() + share * (1 - budget.usedShare());
  if (budget.usedShare() >= lastShare) return false;
  let open = scene.fightsOf(side);
  let isComplete = true;
  for (let nodes = FIRST_ROUND_NODES; open.length > 0; nodes *= ROUND_GROWTH) {
    const undecided: Cell[] = [];
    for (const center of open) {
      if (budget.usedShare() >= lastShare) return false;
      scene.focus([center], side);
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
export function findWin(searcher: Searcher, scene: Scene, share: number): Proof | "none" | "unknown" {
  if (scene.isOneFight) {
    scene.focus();
    searcher.budget.beginPhase(share);
    return proveWin(searcher, scene.turn);
  }
  const verifier = new FightVerifier(searcher, scene, scene.turn);
  const sweep = sweepFights(searcher, scene, scene.turn, share);
  for (let step = sweep.next();; step = sweep.next()) {
    if (step.done) return step.value ? "none" : "unknown";
    const proof = verifier.prove([step.value]);
    if (proof) return proof;
  }
}

/** Makes proofs in one fight that hold on the whole board. */
export class FightVerifier {
  private distant: FoursGroup[] | undefined;

  constructor(private readonly searcher: Searcher, private readonly scene: Scene, private readonly attacker: Side) {}

  /** Proves the win in these fights, widening the focus until no four outside it could change the outcome. */
  prove(centers: readonly Cell[]): Proof | undefined {
    const { searcher, scene, attacker } = this;
    const { grid, layer } = searcher.board;
    searcher.budget.beginPhase(1 / 2);
    const distant = this.distant ??= groupFours(searcher, attacker ^ 1, scene.foursOf(attacker ^ 1));
    while (distant) {
      const inFocus = new Set(scene.focus(centers));
      searcher.budget.beginPhase(1 / 2);
      const proof = proveWin(searcher, attacker);
      if (typeof proof === "string") return undefined;
      const used = proofCells(searcher, attacker, proof.plies);
      if (!used) return undefined;

      const isNear = (cell: Cell): boolean => [...used].some((other) => grid.distance(cell, other) <= 2 * layer.reach);
      const missed = distant.filter(({ isHarmless, reached }) => !isHarmless || reached.some(isNear))
        .flatMap(({ fours }) => fours.find((cell) => !inFocus.has(cell)) ?? []);
      if (missed.length === 0) return proof;
      centers = [...centers, ...missed];
    }
  }
}
