/** Which marks a move deserves, given what is known of the positions before and after it. */
import { LEAST_CHANCE } from "../../../gomoku/advisor.ts";
import { type Color, type Move, opponent } from "../../../gomoku/board.ts";
import type { Mark } from "../../../gomoku/tree.ts";
import { chanceFor, type Finding, isBestIn, SEEN, winInFor } from "./finding.ts";

/** A win this short is there for anyone to see. */
const PLAIN_PLIES = 5;
const HOPELESS = 0.1;
const MISTAKE = 0.2;
/** The least that the losing move gives up for good. */
const SLIP = 0.15;

/** All but the losing move, which depends on the rest of the game. */
export function marksOf(before: Finding, move: Move, after: Finding): Mark[] {
  if (isBestIn(before, move)) return [];
  const [was, now] = [before, after].map((finding) => chanceFor(move.color, finding));
  const [winIn, opponentWinIn] = [winInFor(move.color, before), winInFor(opponent(move.color), after)];
  const marks: Mark[] = [];
  // Near 100% a slower win has probably been kept, and near 0 the defense probably fails too. Only a plain win is
  // worth a mark so close to either.
  if (winIn !== null && now < 1 - (winIn <= PLAIN_PLIES ? SEEN : HOPELESS)) marks.push("missed-win");
  if (opponentWinIn !== null && was > (opponentWinIn <= PLAIN_PLIES ? 2 * LEAST_CHANCE : SEEN)) {
    marks.push("missed-defence");
  }
  return marks.length === 0 && was - now >= MISTAKE ? ["mistake"] : marks;
}

/** The index of the loser's last move that had a better one, and gave up some hope that never came back. Else -1. */
export function losingMoveOf(moves: readonly Move[], findings: readonly Finding[], loser: Color): number {
  let mostLater = 0;
  return moves.findLastIndex((move, index) => {
    mostLater = Math.max(mostLater, chanceFor(loser, findings[index + 1]));
    return move.color === loser && !isBestIn(findings[index], move) && mostLater < 0.5 &&
      chanceFor(loser, findings[index]) - mostLater >= SLIP;
  });
}
