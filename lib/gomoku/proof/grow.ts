/** Grows a proof: hands its open positions to the provers, and takes back a move that leads to a hopeless one. */
import type { Limits } from "../advisor.ts";
import { ATTACKER } from "./check/board.ts";
import { Hints } from "./hints.ts";
import { type Cell, NO_STONE } from "./plan.ts";
import { after, type Position } from "./position.ts";
import { type Link, type OpenPosition, positionAtReply, type Proof } from "./proof.ts";
import { Shelf } from "./shelf.ts";
import type { Prover, Task } from "./task.ts";

/** By round: how sure the engine must be of a move. In the last round every move is tried. */
export const LEAST_CHANCES = [0.5, 0.25, 0];
/** A line that wins grows surer. Past so many moves the doubt that is allowed shrinks, by this factor with each. */
const MOVES_OF_FULL_DOUBT = 4;
const DOUBT_KEPT = 0.82;
/** Roughly. */
const NODES_PER_MS = 300;

export interface Growth {
  readonly signal?: AbortSignal;
  /** Works only below every `count`th reply at the root, from the one at `index`, so that others may take the rest. */
  readonly part?: { readonly index: number; readonly count: number };
  /** A proof on the same board under other rules, whose entries are tried first. */
  readonly model?: Proof;
  /** Is called after each piece of work. */
  readonly onChange?: (proof: Proof) => void;
}

/** What is left of the limits. The work takes from it. */
export class Allowance {
  nodes: number;
  /** No position is worked on that is this many plies from the root. */
  readonly depth: number;
  /** As in `Task`. */
  readonly scale: number;
  private readonly deadline: number;

  constructor({ ms = Infinity, nodes = Infinity, depth = Infinity }: Limits, private readonly now: () => number) {
    this.nodes = nodes;
    this.depth = depth;
    this.scale = Math.min(nodes, ms * NODES_PER_MS);
    this.deadline = now() + ms;
  }

  get ms(): number {
    return this.deadline - this.now();
  }
}

function leastChanceAt(round: number, moves: number): number {
  const least = LEAST_CHANCES[round] ?? 0;
  return least && 1 - (1 - least) * DOUBT_KEPT ** Math.max(0, moves - MOVES_OF_FULL_DOUBT);
}

function excludedMoves(proof: Proof, position: Position, shelved: readonly string[]): Cell[] {
  if (proof.abandoned.size + shelved.length === 0) return [];
  const taken = new Set(position.stones.flat());
  return [NO_STONE, ...proof.symmetries[0]].filter((move) => {
    const key = !taken.has(move) && proof.keyOf(after(position, move));
    return key && (proof.abandoned.has(key) || shelved.includes(key));
  });
}

/** Drops the entries that cite a position. Says whether the root may still be won. */
function abandon(proof: Proof, hopeless: string): boolean {
  for (const [key, entry] of proof.entries) {
    if (!proof.citationsOf(entry).some((citation) => citation.key === hopeless)) continue;
    proof.entries.delete(key);
    if (entry.position.turn !== ATTACKER) return false;
    const position = positionAtReply(entry);
    proof.abandoned.set(proof.keyOf(position), position);
  }
  return hopeless !== proof.keyOf(proof.root);
}

function isInPart(proof: Proof, [first]: readonly Link[], part: Growth["part"]): boolean {
  if (!first || !part) return true;
  return proof.citationsOf(first.entry).findIndex(({ reply }) => reply === first.reply) % part.count === part.index;
}

/** Works on a proof until it is whole, the work is stopped, or no move is left that is good enough for its round. */
export async function grow(
  proof: Proof,
  provers: readonly Prover[],
  allowance: Allowance,
  { signal, part, model, onChange }: Growth = {},
): Promise<"whole" | "stopped" | "hopeless"> {
  const { settings, winner } = proof;
  const hints = new Hints(proof);
  const shelf = new Shelf(proof);
  const idle = [...provers];
  /** By key: the work on a position, and the keys on the way to it. */
  const running = new Map<string, { work: Promise<void>; way: string[] }>();
  let isFirst = true;
  let ending: "stopped" | "hopeless" | undefined;
  let wake = (): void => {};

  /** Each prover keeps to a branch of its own, where what it has just found is of most use. */
  function nextOpen(): OpenPosition | undefined {
    const busy = new Set(running.values().flatMap(({ way }) => way));
    return proof.openPositions(busy).find(({ key, links }) =>
      !running.has(key) && 2 * links.length < allowance.depth && isInPart(proof, links, part)
    );
  }

  function taskFor({ key, position, links }: OpenPosition): Task {
    const excluded = excludedMoves(proof, position, shelf.keysAfter(key));
    const like = excluded.length === 0 ? model?.entries.get(key) : undefined;
    return {
      settings,
      winner,
      excluded,
      ...like ? { position: like.position, hints: [like.plan], model: like } : { position, hints: hints.after(links) },
      leastChance: Math.max(leastChanceAt(proof.round, links.length), shelf.chanceToBeat(key)),
      ms: allowance.ms,
      nodes: allowance.nodes / provers.length,
      scale: allowance.scale,
      isFirst,
    };
  }

  async function settle(prover: Prover, open: OpenPosition): Promise<void> {
    const { entry, chance, wasStopped, nodes } = await prover.settle(taskFor(open));
    if (signal?.aborted) return;
    allowance.nodes -= nodes;
    if (entry) proof.add(entry);
    if (wasStopped || allowance.nodes <= 0 || allowance.ms <= 0) ending ??= "stopped";
    if (!entry && !wasStopped && !shelf.restore(open.key, open.links) && !abandon(proof, open.key)) ending = "hopeless";
    if (entry?.cited.length) shelf.weigh(entry, 1 - chance, open.links);
    isFirst = false;
    running.delete(open.key);
    idle.push(prover);
  }

  const onAbort = (): void => wake();
  signal?.addEventListener("abort", onAbort);
  try {
    while (!signal?.aborted) {
      for (let open; !ending && idle.length > 0 && (open = nextOpen());) {
        const way = open.links.map(({ entry }) => proof.keyOf(entry.position));
        running.set(open.key, { work: settle(idle.pop()!, open), way });
      }
      if (running.size === 0) break;
      await Promise.race([...running.values().map(({ work }) => work), new Promise<void>((resolve) => wake = resolve)]);
      onChange?.(proof);
    }
  } finally {
    signal?.removeEventListener("abort", onAbort);
  }
  return proof.winIn() === undefined ? ending ?? "stopped" : "whole";
}
