/** Checks a whole proof: that every entry is right, and that every position that one cites has an entry. */
import { formatMoves, formatPoints } from "../../coordinates.ts";
import { PASS } from "../../board.ts";
import { stonesOf } from "../../game.ts";
import { ATTACKER, pointAt, ProofBoard } from "./board.ts";
import { Checker, type Escape } from "./checker.ts";
import type { Win } from "./known_wins.ts";
import { ALL_BY_FOURS, BY_FOURS, NO_STONE } from "../plan.ts";
import { gameOf, type Position } from "../position.ts";
import type { Entry, Proof, Sides } from "../proof.ts";

export interface Finding {
  /** How many of the attacker's moves were played. */
  readonly positions: number;
  /** What is wrong, in a sentence, or null if nothing is. */
  readonly fault: string | null;
}

type EntryCheck = (sides: Sides, entries: readonly Entry[]) => Finding | Promise<Finding>;

const ENTRIES_AT_A_TIME = 8;

const CAUSES: Readonly<Record<Escape["cause"], string>> = {
  "no-fours": "the proof has no move, and there is no win by fours",
  "illegal-move": "the proof's last move is not legal",
  "defender-wins": "the defender makes five",
  "draw": "both sides pass",
};

function describe({ settings, winner }: Sides, position: Position): string {
  const game = gameOf({ settings, winner }, position);
  const { turn } = game;
  const pointsOf = (color: string): string =>
    formatPoints(stonesOf(game).filter((stone) => stone.color === color)) || "none";
  return `With black stones ${pointsOf("black")}, white stones ${pointsOf("white")} and ${turn} to move`;
}

/** Whether an entry's plan wins against every reply that it does not cite. */
export function checkEntry(
  checker: Checker,
  { position, plan, cited }: Pick<Entry, "position" | "plan" | "cited">,
): Win | undefined {
  checker.board.load(position.stones);
  if (position.turn === ATTACKER) return checker.attack(plan, new Set(cited));
  return checker.defend(plan === BY_FOURS ? ALL_BY_FOURS : plan.answers, new Set(cited));
}

/** Checks entries, each by itself, up to the first that is wrong. */
export function checkEntries(sides: Sides, entries: readonly Entry[]): Finding {
  const board = new ProofBoard(sides.settings, sides.winner);
  let positions = 0;
  for (const entry of entries) {
    const checker = new Checker(board);
    const win = checkEntry(checker, entry);
    positions += checker.positions;
    if (win && win.plies <= entry.plies) continue;
    const place = describe(sides, entry.position);
    if (win) return { positions, fault: `${place}, the win takes ${win.plies} plies, not ${entry.plies}.` };
    const { line, cause } = checker.escape!;
    const moves = formatMoves(line.map((cell) => cell === NO_STONE ? PASS : pointAt(sides.settings, cell)));
    return { positions, fault: `${place}, ${moves && `after ${moves} `}${CAUSES[cause]}.` };
  }
  return { positions, fault: null };
}

/** Shares out entries among threads, each of which does as `checkEntries`. */
export async function checkOnThreads(
  { settings, winner }: Sides,
  entries: readonly Entry[],
  threads: readonly EntryCheck[],
  onProgress?: (share: number, positions: number) => void,
): Promise<Finding> {
  let [next, done, positions] = [0, 0, 0];
  let fault: string | null = null;
  await Promise.all(threads.map(async (check) => {
    while (next < entries.length && !fault) {
      const batch = entries.slice(next, next += ENTRIES_AT_A_TIME);
      const finding = await check({ settings, winner }, batch);
      fault ??= finding.fault;
      done += batch.length;
      positions += finding.positions;
      onProgress?.(done / entries.length, positions);
    }
  }));
  return { positions, fault };
}

/** Whether a proof is whole and right. */
export async function checkProof(
  proof: Proof,
  threads: readonly EntryCheck[] = [checkEntries],
  onProgress?: (share: number, positions: number) => void,
): Promise<Finding> {
  if (gameOf(proof, proof.root).outcome) return { positions: 0, fault: "The game is over before the proof begins." };
  if (proof.winIn() !== undefined) return await checkOnThreads(proof, proof.entriesUnder(), threads, onProgress);
  const [open] = proof.openPositions();
  return { positions: 0, fault: `${describe(proof, open?.position ?? proof.root)}, the proof is not finished.` };
}
