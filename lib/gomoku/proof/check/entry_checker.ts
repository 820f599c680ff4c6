/** Checks one entry after another, and lets each profit by what the others showed. */
import { distanceBetween } from "../../board.ts";
import type { Settings } from "../../settings.ts";
import { ATTACKER, DEFENDER, pointAt, type ProofBoard } from "./board.ts";
import { Checker } from "./checker.ts";
import { KnownWins, type Win } from "./known_wins.ts";
import { ALL_BY_FOURS, BY_FOURS, type Cell, type Step } from "../plan.ts";
import type { Position } from "../position.ts";
import type { Entry } from "../proof.ts";

export type Claim = Pick<Entry, "position" | "plan" | "cited">;

/** A position's stones, less the defender's one that is farthest from the attacker's. */
function coreOf(settings: Settings, { stones }: Position): (readonly Cell[])[] {
  const distances = stones[DEFENDER].map((cell) =>
    stones[ATTACKER].reduce((sum, own) => sum + distanceBetween(pointAt(settings, cell), pointAt(settings, own)), 0)
  );
  return stones.with(DEFENDER, stones[DEFENDER].toSpliced(distances.indexOf(Math.max(...distances)), 1));
}

/** The entries, with those of one core together, so that each profits most by the last. */
export function likeTogether(settings: Settings, entries: Iterable<Entry>): Entry[] {
  return [...Map.groupBy(entries, ({ position }) => `${coreOf(settings, position)}`).values()].flat();
}

/** Whether a plan wins against every reply that is not cited. */
export function checkClaim(checker: Checker, { position, plan, cited }: Claim): Win | undefined {
  checker.board.load(position.stones);
  if (position.turn === ATTACKER) return checker.attack(plan, new Set(cited));
  return checker.defend(plan === BY_FOURS ? ALL_BY_FOURS : plan.answers, new Set(cited));
}

/**
 * Many entries differ only in one distant stone. Once their plan has been played in the core, the checker recalls each
 * part of it whose zone allows that stone. No verdict rests on the core but through those zones.
 */
export class EntryChecker {
  private readonly known: KnownWins;
  /** By plan: the cores of the positions that it has won, and whether it has been played in each. */
  private readonly cores = new WeakMap<Step, Map<string, boolean>>();

  constructor(private readonly board: ProofBoard, private readonly onProgress?: () => void) {
    this.known = new KnownWins(board);
  }

  /** It knows all that the earlier ones found. */
  newChecker(): Checker {
    return new Checker(this.board, this.known, this.onProgress);
  }

  /** As `checkClaim`. */
  check(checker: Checker, claim: Claim): Win | undefined {
    const { position, plan, cited } = claim;
    if (plan === BY_FOURS || position.turn !== ATTACKER) return checkClaim(checker, claim);
    const core = coreOf(this.board.settings, position);
    const cores = this.cores.get(plan) ?? new Map<string, boolean>();
    const key = `${core}`;
    // Only at the second meeting, since most cores of a hard line are met once.
    if (cores.get(key) === false) {
      this.board.load(core);
      checker.forZones(() => checker.attack(plan, new Set(cited)));
      cores.set(key, true);
    }
    const win = checkClaim(checker, claim);
    if (win && !cores.has(key)) this.cores.set(plan, cores.set(key, false));
    return win;
  }
}
