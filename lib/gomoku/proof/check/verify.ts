/** Checks a whole proof: that every entry is right, and that every position that one cites has an entry. */
import { formatMoves, formatPoints } from "../../coordinates.ts";
import { PASS } from "../../board.ts";
import { stonesOf } from "../../game.ts";
import { pointAt, ProofBoard } from "./board.ts";
import type { Escape } from "./checker.ts";
import { EntryChecker, likeTogether } from "./entry_checker.ts";
import { NO_STONE } from "../plan.ts";
import { gameOf, type Position } from "../position.ts";
import type { Entry, Proof, Sides } from "../proof.ts";

export interface Finding {
  /** How many of the attacker's moves were played. */
  readonly positions: number;
  /** What is wrong, in a sentence, or null if nothing is. */
  readonly fault: string | null;
}

type EntryCheck = (sides: Sides, entries: readonly Entry[]) => Finding | Promise<Finding>;

const MOST_ENTRIES_AT_A_TIME = 250;

const CAUSES: Readonly<Record<Escape["cause"], string>> = {
  "no-fours": "the proof has no move, and there is no win by fours",
  "illegal-move": "the proof's last move is not legal",
  "defender-wins": "the defender makes five",
  "draw": "both sides pass",
  "too-long": "there is no five yet, though the proof says that it takes no longer",
};

function describe({ settings, winner }: Sides, position: Position): string {
  const game = gameOf({ settings, winner }, position);
  const { turn } = game;
  const pointsOf = (color: string): string =>
    formatPoints(stonesOf(game).filter((stone) => stone.color === color)) || "none";
  return `With black stones ${pointsOf("black")}, white stones ${pointsOf("white")} and ${turn} to move`;
}

/** Checks entries, up to the first that is wrong. */
export function checkEntries(sides: Sides, entries: readonly Entry[]): Finding {
  const entryChecker = new EntryChecker(new ProofBoard(sides.settings, sides.winner));
  let positions = 0;
  for (const entry of entries) {
    const checker = entryChecker.newChecker();
    checker.mostPlies = entry.plies;
    const win = entryChecker.check(checker, entry);
    positions += checker.positions;
    if (win) continue;
    const { line, cause } = checker.escape!;
    const moves = formatMoves(line.map((cell) => cell === NO_STONE ? PASS : pointAt(sides.settings, cell)));
    return { positions, fault: `${describe(sides, entry.position)}, ${moves && `after ${moves} `}${CAUSES[cause]}.` };
  }
  return { positions, fault: null };
}

/** Shares out entries among threads, each of which does as `checkEntries`. */
async function checkOnThreads(
  { settings, winner }: Sides,
  entries: readonly Entry[],
  threads: readonly EntryCheck[],
  onProgress?: (share: number, positions: number) => void,
): Promise<Finding> {
  const ordered = likeTogether(settings, entries);
  const atATime = Math.min(MOST_ENTRIES_AT_A_TIME, Math.ceil(entries.length / threads.length));
  let [next, done, positions] = [0, 0, 0];
  let fault: string | null = null;
  await Promise.all(threads.map(async (check) => {
    while (next < entries.length && !fault) {
      const batch = ordered.slice(next, next += atATime);
      const finding = await check({ settings, winner }, batch);
      fault ??= finding.fault;
      done += batch.length;
      positions += finding.positions;
      onProgress?.(done / entries.length, positions);
    }
  }));
  return { positions, fault };
}

/** Whether all of a file's proofs are whole and right. */
export async function checkProofs(
  proofs: readonly Proof[],
  threads?: readonly EntryCheck[],
  onProgress?: (share: number, positions: number) => void,
): Promise<Finding> {
  let positions = 0;
  for (const [index, proof] of proofs.entries()) {
    const finding = await checkProof(
      proof,
      threads,
      (share, count) => onProgress?.((index + share) / proofs.length, positions + count),
    );
    positions += finding.positions;
    if (finding.fault !== null) return { ...finding, positions };
  }
  return { positions, fault: null };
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
