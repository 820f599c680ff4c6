/** Finds out who wins a position: from a shipped proof, or by growing one for each side in turn. */
import { Failure } from "../../failure.ts";
import type { Limits } from "../advisor.ts";
import { type Color, type Move, opponent } from "../board.ts";
import { type Game, hasJustPassed } from "../game.ts";
import { sameSettings } from "../settings.ts";
import { Allowance, grow, type Growth, LEAST_CHANCES } from "./grow.ts";
import { Guide, type Place } from "./guide.ts";
import { positionOf } from "./position.ts";
import { MOST_SQUARES, positionsIn, Proof } from "./proof.ts";
import type { ProofBot } from "./task.ts";
import { type Variations, variationsOf } from "./variations.ts";

export interface Proving extends Growth {
  /** With none it goes on to the end. Without `threads` it has every core, unless `nodes` or `depth` is given. */
  readonly limits?: Limits;
  /** The proof to go on from, which must be of this position. It grows in place. */
  readonly earlier?: Proof;
}

export interface Standing {
  /** The attacker's moves that the checker has played for the settled positions. */
  readonly positions: number;
  /** Positions that are still to be settled. */
  readonly open: number;
}

export interface ProofAnswer extends Standing {
  /** For the side to move. */
  readonly result: "win" | "loss" | "unknown";
  /** The proof's move, or in a loss a reply that it answers. */
  readonly best: Move | null;
  /** The most plies that the win takes, and negative for a loss. */
  readonly winIn: number | null;
  /** The proof of this position, whole or as far as it got. */
  proof(): Proof;
  /** Only for a win or a loss. */
  variations(mostNodes?: number): Variations | undefined;
}

export function standingOf(proof: Proof): Standing {
  return { positions: positionsIn(proof.entriesUnder()), open: [...proof.openPositions()].length };
}

export function isProofOf(proof: Proof, game: Game): boolean {
  return sameSettings(proof.settings, game.settings) &&
    proof.keyOf(proof.root) === proof.keyOf(positionOf(game, proof.winner));
}

/** After a pass the side to move can draw by another, so it cannot be proved to lose. */
function possibleWinners(game: Game): Color[] {
  return hasJustPassed(game) ? [game.turn] : [game.turn, opponent(game.turn)];
}

function answerAt(guide: Guide, game: Game, place: Place, proof: () => Proof): ProofAnswer {
  const wins = game.turn === guide.proof.winner;
  const { moves, other } = guide.movesAt(place);
  return {
    result: wins ? "win" : "loss",
    best: moves[0] ?? other,
    winIn: wins ? place.winIn : -place.winIn,
    ...standingOf(guide.proof),
    proof,
    variations: (mostNodes) => variationsOf(guide, game, place, mostNodes),
  };
}

/** What a proof says of a game that has got to its root, or has followed it from there. Nothing is searched or checked. */
export function lookUp(proof: Proof, game: Game): ProofAnswer | undefined {
  const guide = new Guide(proof);
  const place = possibleWinners(game).includes(proof.winner) ? guide.placeOf(game) : undefined;
  return place && answerAt(guide, game, place, () => guide.excerpt(place, positionOf(game, proof.winner)));
}

/** Each side in turn gets as far as the round allows, and the next round asks less of a move. */
async function search(game: Game, bot: ProofBot, proving: Proving): Promise<{ proof: Proof; isExhausted: boolean }> {
  const { limits = {}, earlier } = proving;
  const proofs = possibleWinners(game).map((winner) =>
    earlier?.winner === winner ? earlier : new Proof(game.settings, winner, positionOf(game, winner))
  );
  const allowance = new Allowance(limits, () => performance.now());
  const provers = bot.provers(limits.threads ?? (limits.nodes || limits.depth ? 1 : undefined));
  const firstRound = Math.min(earlier?.round ?? 0, LEAST_CHANCES.length - 1);
  // One side's work gives way to the other's only once that has a first move.
  let kept = earlier ?? proofs[0];
  const onChange = (proof: Proof): void => {
    if (proof.entries.has(proof.keyOf(proof.root))) kept = proof;
    proving.onChange?.(kept);
  };
  try {
    for (let turn = firstRound * proofs.length + Math.max(0, proofs.indexOf(kept));; turn++) {
      const [proof, round] = [proofs[turn % proofs.length], Math.floor(turn / proofs.length)];
      if (round === LEAST_CHANCES.length) return { proof: kept, isExhausted: true };
      if (proof.round !== round) proof.abandoned.clear();
      proof.round = round;
      const model = proving.model?.winner === proof.winner ? proving.model : undefined;
      const ending = await grow(proof, provers, allowance, { ...proving, model, onChange });
      if (ending !== "hopeless") return { proof: kept, isExhausted: false };
    }
  } finally {
    for (const prover of provers) prover.close();
  }
}

/** It throws a `Failure` if the game is over, its board is too large, or a proof that is given does not fit it. */
export async function prove(game: Game, bot: ProofBot, proving: Proving = {}): Promise<ProofAnswer> {
  const { settings, settings: { rows, columns } } = game;
  const { earlier, model } = proving;
  if (game.outcome) throw new Failure("usage", "The game is over, so there is nothing to prove.");
  if (rows * columns > MOST_SQUARES) {
    throw new Failure(
      "usage",
      `A proof's board has at most ${MOST_SQUARES} squares. On ${rows}x${columns}, try solve.`,
    );
  }
  if (earlier && !isProofOf(earlier, game)) {
    throw new Failure("usage", "The proof to go on from is of another position or game. Name a new file for this one.");
  }
  if (model && !sameSettings({ ...model.settings, rules: settings.rules }, settings)) {
    throw new Failure("usage", "The proof to borrow from is for another board or win length.");
  }
  const shipped = earlier ? undefined : await bot.shipped(game);
  const known = shipped && lookUp(shipped, game);
  if (known) return known;
  const { proof, isExhausted } = await search(game, bot, proving);
  const answer = proof.winIn() === undefined ? undefined : lookUp(proof, game);
  if (answer) return { ...answer, proof: () => proof };
  return {
    result: "unknown",
    best: null,
    winIn: null,
    ...isExhausted ? { positions: 0, open: 0 } : standingOf(proof),
    proof: () => proof,
    variations: () => undefined,
  };
}

/** Joins proofs of one game and winner. The root is that with the fewest stones. A whole proof keeps only what it needs. */
export function merge(proofs: readonly Proof[]): Proof {
  const [first, ...others] = proofs.toSorted((one, other) =>
    one.root.stones.flat().length - other.root.stones.flat().length
  );
  if (others.some(({ settings, winner }) => winner !== first.winner || !sameSettings(settings, first.settings))) {
    throw new Failure("usage", "Proofs can be merged only if they have the same board, rules and winner.");
  }
  const all = first.with([]);
  for (const proof of [first, ...others]) all.absorb(proof);
  all.round = first.round;
  return all.winIn() === undefined ? all : all.pruned();
}
