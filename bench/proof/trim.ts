/**
 * Makes a proof's file smaller. A borrowed plan brings branches that no position needs, so this plays every entry and
 * keeps what was played. It takes as long as a check, and is not one: run `prove check` on the result. Proofs for one
 * board under several rule sets go into one file.
 *
 *     deno run -A bench/proof/trim.ts FILE... OUTPUT
 */
import assert from "node:assert/strict";
import { ProofBoard } from "../../lib/gomoku/proof/check/board.ts";
import { Checker } from "../../lib/gomoku/proof/check/checker.ts";
import { EntryChecker, likeTogether } from "../../lib/gomoku/proof/check/entry_checker.ts";
import { KnownWins, type Win } from "../../lib/gomoku/proof/check/known_wins.ts";
import { readProofs, writeProof } from "../../lib/gomoku/proof/file.ts";
import { type Answers, BY_FOURS, type Cell, type Plan } from "../../lib/gomoku/proof/plan.ts";
import type { Proof } from "../../lib/gomoku/proof/proof.ts";

/** By answers: those that were played next. */
const followers = new Map<Answers | undefined, Set<Answers>>();

class TracingChecker extends Checker {
  private current: Answers | undefined;

  override defend(answers: Answers, cited?: ReadonlySet<Cell>): Win | undefined {
    const { current } = this;
    followers.set(current, (followers.get(current) ?? new Set()).add(answers));
    this.current = answers;
    const win = super.defend(answers, cited);
    this.current = current;
    return win;
  }
}

const trimmedPlans = new Map<Plan, Plan>();

function trimmed(plan: Plan): Plan {
  if (plan === BY_FOURS) return plan;
  if (!trimmedPlans.has(plan)) {
    const { move, answers } = plan;
    const wasPlayed = (next: Plan): boolean => next !== BY_FOURS && followers.get(answers)?.has(next.answers) === true;
    const kept = [...answers.listed].filter(([, next]) => wasPlayed(next));
    const listed = new Map(kept.map(([reply, next]) => [reply, trimmed(next)]));
    const otherwise = wasPlayed(answers.otherwise) ? trimmed(answers.otherwise) : BY_FOURS;
    trimmedPlans.set(plan, { move, answers: { listed, otherwise } });
  }
  return trimmedPlans.get(plan)!;
}

function trace(proof: Proof): void {
  const board = new ProofBoard(proof.settings, proof.winner);
  const [entryChecker, known] = [new EntryChecker(board), new KnownWins(board)];
  for (const entry of likeTogether(proof.settings, [...proof.entries.values()])) {
    const checker = new TracingChecker(board, known);
    checker.mostPlies = entry.plies;
    assert(entryChecker.check(checker, entry), "An entry is wrong. `prove check` says which.");
  }
}

const proofs = Deno.args.slice(0, -1).flatMap((path) => readProofs(Deno.readTextFileSync(path))).map((proof) =>
  proof.pruned()
);
proofs.forEach(trace);
const [first, ...others] = proofs.map((proof) =>
  proof.with(proof.entries.values().map((entry) => ({ ...entry, plan: trimmed(entry.plan) })))
);
Deno.writeTextFileSync(Deno.args.at(-1)!, writeProof(first, undefined, others));
