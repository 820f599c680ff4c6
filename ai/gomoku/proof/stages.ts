/** The order in which the solver's searches take turns. It depends on nodes alone, so a larger limit only goes on. */
import type { Side } from "../board/grid.ts";
import type { SearchContext } from "../search/context.ts";
import { ALL_RUNS, LINKED_RUNS } from "../threats/fours_search.ts";
import { seesWin } from "./guide.ts";
import { LONGEST_PROOF, type ProofLimits, type ProofResult } from "./proof_search.ts";

const FIRST_ROUND_NODES = 300;
const ROUND_GROWTH = 4;
/** Up to a round of this size the search by fours has most of the nodes, and after it the search by threats. */
const LAST_ROUND_FOR_FOURS = 100_000;
const LESSER_SHARE = 1 / 8;
/** From a round of this size on, the main search has a turn too, until it sees a win. */
const FIRST_ROUND_WITH_GUIDE = 60_000;
const GUIDE_SHARE = 1 / 2;
/** A win that takes this long to find may need an unlikely move. A thorough search then gives those a turn of their own. */
const FIRST_SKEPTICAL_ROUND = 15_000;

/** Looks for a win by fours for the side to move. `fours` has the run, and the table's fields its plies. */
export function searchFours({ prover, budget }: SearchContext, limits: ProofLimits = {}): ProofResult {
  const { plies = LONGEST_PROOF, nodes = Infinity } = limits;
  const { fours } = prover.moves;
  const lastNode = budget.nodes + nodes;
  const found = fours.find(LINKED_RUNS, plies, Math.min(nodes / 2, 10 * FIRST_ROUND_NODES)) ||
    fours.find(ALL_RUNS, plies, lastNode - budget.nodes);
  if (found === 0) return fours.wasStopped ? "unknown" : fours.wasCutShort ? "not-found" : "disproved";
  prover.table.setProved(found, 0);
  return "proved";
}

/**
 * Looks for a win by threats: by fours and by the likely threats in turn, and then, if it `isThorough` and those are
 * used up, by every threat. The proof is in the table's fields.
 */
export function searchThreats(context: SearchContext, attacker: Side, limits: ProofLimits = {}): ProofResult {
  const { board, prover, budget } = context;
  const { plies = LONGEST_PROOF, nodes = Infinity } = limits;
  prover.initialNumbers.guide = undefined;
  if (prover.recalls(attacker, plies)) return "proved";
  const lastNode = budget.nodes + nodes;
  const upTo = (wanted: number): number => Math.min(wanted, lastNode - budget.nodes);
  let triesFours = board.turn === attacker;
  let isThorough = false;
  for (let round = FIRST_ROUND_NODES;; round *= ROUND_GROWTH) {
    const isForFours = round <= LAST_ROUND_FOR_FOURS;
    if (triesFours) {
      const result = searchFours(context, {
        plies: Math.min(plies, LONGEST_PROOF - board.ply),
        nodes: upTo(isForFours ? round : round * LESSER_SHARE),
      });
      if (result === "proved") {
        prover.keepRun(prover.table.plies);
        return result;
      }
      triesFours = result === "unknown";
    }
    if (round >= FIRST_ROUND_WITH_GUIDE && board.turn === attacker && !isThorough && !prover.initialNumbers.guide) {
      if (seesWin(context, upTo(round * GUIDE_SHARE))) prover.initialNumbers.guide = context.table;
    }
    const share = Math.max(FIRST_ROUND_NODES, triesFours && isForFours ? round * LESSER_SHARE : round);
    let result = prover.prove(attacker, { plies, nodes: upTo(share), isThorough });
    const isStuck = result === "unknown" && round >= FIRST_SKEPTICAL_ROUND && !prover.initialNumbers.guide;
    if (isStuck && limits.isThorough && !isThorough) {
      result = prover.prove(attacker, { plies, nodes: upTo(share), isSkeptical: true });
    }
    if (result === "not-found" && limits.isThorough && !isThorough) {
      isThorough = true;
      result = prover.prove(attacker, { plies, nodes: upTo(share), isThorough });
    }
    if (result === "not-found" && triesFours) result = "unknown";
    if (result !== "unknown" || budget.isOver() || budget.nodes >= lastNode) return result;
  }
}
