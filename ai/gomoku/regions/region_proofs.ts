/**
 * The solver on a position that is split into regions. A region alone is only a quick way to a win, which is then
 * checked against the rest. The whole board has its turn in every round: it finds the attacks that cross from one
 * region into another, and nothing else may say that there is no win.
 */
import type { Cell, Side } from "../board/grid.ts";
import { type FoursGroup, groupFours } from "./distant_fours.ts";
import { proofCells } from "../proof/proof_line.ts";
import { LONGEST_PROOF } from "../proof/proof_search.ts";
import { type Proof, proveWin, proveWinByFours, type Verdict } from "../proof/solver.ts";
import { searchThreats } from "../proof/stages.ts";
import type { RegionMap } from "./region_map.ts";
import type { SearchContext } from "../search/context.ts";
import { LINKED_RUNS } from "../threats/fours_search.ts";

/** What each region gets in the first round, and by how much that grows in each later round. */
const FIRST_ROUND_NODES = 40;
const ROUND_GROWTH = 6;
/** The whole board gets as much as this many regions, and so does the check of a region's win. */
const WHOLE_BOARD_WEIGHT = 25;
const NODES_FOR_THREAT = 10_000;

export interface Attempt {
  readonly attacker: Side;
  /** Whether to go on until it is certain that there is no win. */
  readonly isThorough?: boolean;
  readonly isByFours?: boolean;
  readonly nodesToShorten?: number;
}

/** Proves a win for the attacker, who need not be the side to move, on a board of any size, within the phase. */
export function findWin(context: SearchContext, regions: RegionMap, attempt: Attempt): Verdict {
  if (regions.isOneRegion) return tryWholeBoard(context, regions, attempt, regions.turn, Infinity);
  const verifier = new RegionVerifier(context, regions, attempt.attacker);
  const search = rounds(context, regions, attempt, regions.turn);
  for (let step = search.next();; step = search.next()) {
    if (step.done) return step.value;
    const { center, nodes } = step.value;
    const proof = verifier.prove([center], nodes * WHOLE_BOARD_WEIGHT);
    if (proof) return proof;
  }
}

/**
 * Looks, within a share of the budget, for a place where a side would win if it moved first, and yields its center.
 * If the attack runs through several regions, they are joined in every later focus.
 */
export function* sweepRegions(context: SearchContext, regions: RegionMap, side: Side, share: number): Generator<Cell> {
  context.budget.beginSolverPhase(share);
  const step = rounds(context, regions, { attacker: side }, side).next();
  if (!step.done) yield step.value.center;
  else if (typeof step.value !== "string") {
    regions.join(step.value.line);
    yield step.value.line[0];
  }
}

function tryWholeBoard(
  context: SearchContext,
  regions: RegionMap,
  { attacker, isThorough, isByFours, nodesToShorten }: Attempt,
  turn: Side,
  nodes: number,
): Verdict {
  if (isByFours) {
    regions.focusOnFours(turn);
    return proveWinByFours(context, nodes);
  }
  regions.focusOnAll(turn);
  const verdict = proveWin(context, attacker, { nodes, isThorough, nodesToShorten });
  return verdict === "none" && !regions.hasEveryThreat ? "not-found" : verdict;
}

/**
 * Whether fours that follow from each other seem to win. The other runs of a crowded board are its fours in every
 * order. A node's cost follows the fours in focus, so each run starts among those of one group.
 */
function hasLinkedRun(
  { board, budget, prover }: SearchContext,
  regions: RegionMap,
  turn: Side,
  nodes: number,
): boolean {
  const lastNode = budget.nodes + nodes;
  for (const cells of regions.groupedFoursOf(turn)) {
    if (budget.nodes >= lastNode || budget.isOver()) break;
    board.focus({ cells, candidates: [], leastInterest: 0, salt: cells[0] }, turn);
    if (prover.moves.fours.find(LINKED_RUNS, LONGEST_PROOF, lastNode - budget.nodes) > 0) return true;
  }
  return false;
}

/** With the defender to move, the attacker needs a run of fours. One look for that is far cheaper than one in each region. */
function mayThreaten(context: SearchContext, regions: RegionMap, attacker: Side): boolean {
  const { budget } = context;
  const lastNode = budget.nodes + NODES_FOR_THREAT;
  return hasLinkedRun(context, regions, attacker, NODES_FOR_THREAT) || budget.nodes >= lastNode || budget.isSpent;
}

/**
 * Gives the whole board and each of the attacker's regions a little search, and the undecided ones more and more.
 * Yields each region that the attacker would win if no other existed, and returns the verdict on the whole board.
 */
function* rounds(
  context: SearchContext,
  regions: RegionMap,
  attempt: Attempt,
  turn: Side,
): Generator<{ center: Cell; nodes: number }, Verdict> {
  const { budget } = context;
  const { attacker } = attempt;
  if (budget.isOver()) return "unknown";
  if (turn !== attacker && regions.isCrowded && !mayThreaten(context, regions, attacker)) return "not-found";
  let open = attempt.isByFours ? [] : regions.regionsOf(attacker);
  for (let nodes = FIRST_ROUND_NODES;; nodes *= ROUND_GROWTH) {
    // On a crowded board every node is slow, so threats on all of it are the last resort.
    const isPostponed = regions.isCrowded && !attempt.isByFours && (open.length > 0 || !attempt.isThorough);
    const whole = isPostponed ? { attacker, isByFours: true } : attempt;
    if (!isPostponed || (turn === attacker && hasLinkedRun(context, regions, turn, nodes * WHOLE_BOARD_WEIGHT))) {
      const verdict = tryWholeBoard(context, regions, whole, turn, nodes * WHOLE_BOARD_WEIGHT);
      if (typeof verdict !== "string" || (verdict !== "unknown" && !isPostponed)) return verdict;
    }
    if (open.length === 0 && isPostponed) return "not-found";

    const undecided: Cell[] = [];
    for (const center of open) {
      if (budget.check()) return "unknown";
      regions.focus([center], turn);
      const result = searchThreats(context, attacker, { nodes });
      if (result === "proved") yield { center, nodes };
      if (result === "proved" || result === "unknown") undecided.push(center);
    }
    if (budget.check()) return "unknown";
    // A win that no check confirms costs no nodes to recall, so it must not keep the rounds going for ever.
    open = nodes < Number.MAX_SAFE_INTEGER ? undecided : [];
  }
}

/** Makes proofs in one region that hold on the whole board. */
class RegionVerifier {
  private distant: FoursGroup[] | undefined;

  constructor(
    private readonly context: SearchContext,
    private readonly regions: RegionMap,
    private readonly attacker: Side,
  ) {}

  /** Proves the win in these regions, widening the focus until no four outside it could change the outcome. */
  prove(centers: readonly Cell[], nodes: number): Proof | undefined {
    const { context, regions, attacker } = this;
    const { grid, layer } = context.board;
    const distant = this.distant ??= context.budget.outsidePhase(
      Infinity,
      () => groupFours(context, attacker ^ 1, regions.foursOf(attacker ^ 1)),
    );
    while (distant) {
      const inFocus = new Set(regions.focus(centers));
      const proof = context.budget.outsidePhase(nodes, () => proveWin(context, attacker));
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
