/** What is said of a proof. */
import { capitalized, formatNumber, plural } from "../../text.ts";
import { opponent } from "../board.ts";
import { formatMove, formatPoints } from "../coordinates.ts";
import type { Game } from "../game.ts";
import { describeSettings } from "../wording.ts";
import { gameOf } from "./position.ts";
import type { Proof } from "./proof.ts";
import { type ProofAnswer, type Standing, standingOf } from "./prove.ts";

function describeStanding({ positions, open }: Standing): string {
  return `${plural(positions, "position")} settled, ${formatNumber(open)} open`;
}

export function describeAnswer({ turn }: Game, answer: ProofAnswer): string {
  const { result, best, winIn, open } = answer;
  const within = `within ${formatNumber(Math.abs(winIn ?? 0))} ${winIn === 1 ? "ply" : "plies"}`;
  if (result === "win") return `${capitalized(turn)} wins ${within}, starting with ${formatMove(best!)}.`;
  if (result === "loss") return `${capitalized(opponent(turn))} wins ${within}, whatever ${capitalized(turn)} plays.`;
  return open > 0 ? `Unknown: ${describeStanding(answer)}.` : "Unknown: every move was tried, and neither side's wins.";
}

/** What a file says, checked or not. */
export function describeClaim(proof: Proof): string {
  const { setup, moves, turn } = gameOf(proof, proof.root);
  const position = setup.length > 0
    ? `with ${plural(setup.length, "stone")} set up and ${capitalized(turn)} to move`
    : moves.length > 0
    ? `after ${formatPoints(moves)}`
    : "from the empty board";
  const [winner, plies] = [capitalized(proof.winner), proof.winIn()];
  const claim = plies === undefined
    ? `an unfinished proof that ${winner} wins ${position}; ${describeStanding(standingOf(proof))}`
    : `a proof that ${winner} wins ${position}, within ${plies} ${plies === 1 ? "ply" : "plies"}`;
  return `${describeSettings(proof.settings)}: ${claim}.`;
}

/** The share of the first replies that are settled, and what is still open. */
export function describeGrowth(proof: Proof): [share: number, label: string] {
  const [root] = proof.entriesUnder();
  const replies = root ? proof.citationsOf(root) : [];
  const settled = replies.filter(({ key }) => proof.winIn(key) !== undefined).length;
  const label = `of the first replies; for ${capitalized(proof.winner)}, ${describeStanding(standingOf(proof))}`;
  return [settled / Math.max(1, replies.length), label];
}
