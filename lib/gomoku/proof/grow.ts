/** Grows a proof: hands its open positions to the provers, and takes back a move that leads to a hopeless one. */
import type { Limits } from "../advisor.ts";
import { ATTACKER } from "./board.ts";
import { Hints } from "./hints.ts";
import { type Cell, NO_STONE } from "./plan.ts";
import { after, type Position } from "./position.ts";
import { positionAtReply, type Proof } from "./proof.ts";
import type { Prover } from "./task.ts";

/** By round: how sure the engine must be of a move. In the last round every move is tried. */
export const LEAST_CHANCES = [0.8, 0.55, 0];

/** What is left of the limits. The work takes from it. */
export class Allowance {
  nodes: number;
  private readonly deadline: number;

  constructor({ ms = Infinity, nodes = Infinity }: Limits, private readonly now: () => number) {
    this.nodes = nodes;
    this.deadline = now() + ms;
  }

  get ms(): number {
    return this.deadline - this.now();
  }
}

function abandonedMoves(proof: Proof, position: Position): Cell[] {
  if (proof.abandoned.size === 0) return [];
  return [NO_STONE, ...proof.symmetries[0]].filter((move) => proof.abandoned.has(proof.keyOf(after(position, move))));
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

/**
 * Works on a proof until it is whole, the allowance is spent, or it is `hopeless`: no move is left that is good enough
 * for its round. `onChange` is called after each piece, and the work goes on when it has settled.
 */
export async function grow(
  proof: Proof,
  provers: readonly Prover[],
  allowance: Allowance,
  onChange: () => void | Promise<void>,
): Promise<"whole" | "stopped" | "hopeless"> {
  const { settings, winner } = proof;
  const hints = new Hints(proof);
  const idle = [...provers];
  const running = new Map<string, Promise<void>>();
  let ending: "stopped" | "hopeless" | undefined;

  async function settle(prover: Prover, key: string, task: Parameters<Prover["settle"]>[0]): Promise<void> {
    const { entry, wasStopped, nodes } = await prover.settle(task);
    allowance.nodes -= nodes;
    if (entry) proof.add(entry);
    else if (wasStopped) ending ??= "stopped";
    else if (!abandon(proof, key)) ending = "hopeless";
    running.delete(key);
    idle.push(prover);
  }

  do {
    for (const { key, position, links } of ending ? [] : proof.openPositions()) {
      if (running.has(key)) continue;
      const task = {
        settings,
        winner,
        position,
        hints: hints.after(links),
        excluded: abandonedMoves(proof, position),
        leastChance: LEAST_CHANCES[proof.round] ?? 0,
        ms: allowance.ms,
        nodes: allowance.nodes / provers.length,
      };
      running.set(key, settle(idle.pop()!, key, task));
      if (idle.length === 0) break;
    }
    if (running.size === 0) break;
    await Promise.race(running.values());
    await onChange();
  } while (true);
  return proof.winIn() === undefined ? ending ?? "hopeless" : "whole";
}
