/** Damages a proof in one place. Now and then the result still wins, so the referee must say which is which. */
import { Bans } from "../../lib/gomoku/proof/check/bans.ts";
import { ATTACKER, DEFENDER, ProofBoard, VACANT } from "../../lib/gomoku/proof/check/board.ts";
import { BY_FOURS, NO_STONE, type Plan } from "../../lib/gomoku/proof/plan.ts";
import type { Proof } from "../../lib/gomoku/proof/proof.ts";
import type { Random } from "../../lib/random.ts";

export const DAMAGES = ["reply left out", "other move", "banned move"] as const;

export type Damage = typeof DAMAGES[number];

/** Long enough that no claim of length gives the damage away. */
const ANY_LENGTH = 999;

/** Gives nothing if the place that it picked cannot take such damage. */
export function damaged(proof: Proof, damage: Damage, random: Random): Proof | undefined {
  const board = new ProofBoard(proof.settings, proof.winner);
  const bans = new Bans(board);

  function harm(plan: Plan): Plan | undefined {
    if (plan === BY_FOURS) return undefined;
    const { move, answers, answers: { listed } } = plan;
    const replies = [...listed.keys()].filter((cell) => board.owners[cell] === VACANT && cell !== move);
    const reply = replies.length > 0 ? random.pick(replies) : undefined;
    if (reply !== undefined && (move === NO_STONE || board.owners[move] === VACANT) && random.below(2) === 0) {
      if (move !== NO_STONE) board.place(move, ATTACKER);
      board.place(reply, DEFENDER);
      const next = harm(listed.get(reply)!);
      return next && { move, answers: { ...answers, listed: new Map(listed).set(reply, next) } };
    }
    if (damage === "reply left out") {
      const others = new Map(listed);
      return others.delete(reply!) ? { move, answers: { ...answers, listed: others } } : undefined;
    }
    const moves = board.cells.filter((cell) =>
      cell !== move && board.owners[cell] === VACANT && bans.isLegal(cell, ATTACKER) === (damage === "other move")
    );
    return moves.length > 0 && move !== NO_STONE ? { move: random.pick(moves), answers } : undefined;
  }

  const entries = proof.entriesUnder();
  const entry = random.pick(entries);
  board.load(entry.position.stones);
  const dropsCited = damage === "reply left out" && entry.cited.length > 0 && random.below(2) === 0;
  const plan = dropsCited ? entry.plan : harm(entry.plan);
  const cited = dropsCited ? entry.cited.toSpliced(random.below(entry.cited.length), 1) : entry.cited;
  return plan &&
    proof.with(entries.map((each) => ({ ...each, ...each === entry && { plan, cited }, plies: ANY_LENGTH })));
}
