/** What a review knows of one position, and what that says of the positions before and after it. */
import { type Analysis, LEAST_CHANCE } from "../../../gomoku/advisor.ts";
import { type Color, isPass, type Move, opponent, PASS, sameMove } from "../../../gomoku/board.ts";
import { type Game, hasJustPassed, replay } from "../../../gomoku/game.ts";

/** A chance this near 0 or 1 is a result that the search has seen, though it may not have proved it. */
export const SEEN = 0.02;
/** A proof may be carried back through thousands of moves, and each position keeps a line. */
const LONGEST_LINE = 200;

export interface Finding {
  readonly turn: Color;
  /** The best line found. It is empty once the game is over. */
  readonly line: readonly Move[];
  readonly blackChance: number;
  readonly proof: { readonly winner: Color; readonly plies: number } | null;
  /** Whether the line is that of the proof, or else the position after its first move has had a long search. */
  readonly isLineChecked: boolean;
}

export function chanceFor(color: Color, { blackChance }: Pick<Finding, "blackChance">): number {
  return color === "black" ? blackChance : 1 - blackChance;
}

/** Plies to a color's proven win. */
export function winInFor(color: Color, { proof }: Finding): number | null {
  return proof?.winner === color ? proof.plies : null;
}

export function isBestIn({ line }: Finding, move: Move): boolean {
  return line.length === 0 || sameMove(line[0], move);
}

function proved(winner: Color, plies: number): Pick<Finding, "proof" | "blackChance"> {
  return { proof: { winner, plies }, blackChance: winner === "black" ? 1 : 0 };
}

function unproved(blackChance: number): Pick<Finding, "proof" | "blackChance"> {
  return { proof: null, blackChance: Math.min(1 - LEAST_CHANCE, Math.max(LEAST_CHANCE, blackChance)) };
}

/** `analysis` is of no account if the game is over. */
export function findingOf(game: Game, analysis: Analysis): Finding {
  const { turn, outcome } = game;
  if (outcome) {
    return { turn, line: [], isLineChecked: true, ...outcome === "draw" ? unproved(0.5) : proved(outcome, 0) };
  }
  const { winIn, chance } = analysis;
  if (hasJustPassed(game) && chance < 0.5) {
    return { turn, line: [{ ...PASS, color: turn }], isLineChecked: true, ...unproved(0.5) };
  }
  // The referee says whose stone each point of the line is. It has no need of the moves so far.
  const { moves: line, outcome: end } = replay({ ...game, moves: [], history: undefined }, analysis.line).game;
  const plies = line.length === 1 && end === turn ? 1 : winIn;
  return plies === null
    ? { turn, line, isLineChecked: false, ...unproved(chanceFor(turn, { blackChance: chance })) }
    : { turn, line, isLineChecked: true, ...proved(plies > 0 ? turn : opponent(turn), Math.abs(plies)) };
}

/** A position as judged by one move from it. That the move loses proves nothing of the position. */
export function throughMove(move: Move, after: Finding): Finding {
  const line = [move, ...after.line.slice(0, LONGEST_LINE)];
  const winIn = winInFor(move.color, after);
  const passes = winIn && after.turn === move.color ? 1 : 0;
  const value = winIn === null ? unproved(after.blackChance) : proved(move.color, winIn + 1 + passes);
  return { turn: move.color, line, isLineChecked: winIn !== null, ...value };
}

/**
 * What the position after a move adds to the one before it: a move that wins makes that position won, and a best move
 * that loses makes it look lost. Returns `before` itself if there is nothing to add.
 */
export function carriedBack(before: Finding, move: Move, after: Finding): Finding {
  const [was, now] = [before, after].map((finding) => chanceFor(move.color, finding));
  const winIn = winInFor(move.color, after);
  const isNews = before.proof
    ? winIn !== null && winIn + 2 < (winInFor(move.color, before) ?? 0)
    : winIn !== null || (now >= 1 - SEEN && was < 1 - SEEN) || (isBestIn(before, move) && now <= SEEN && was > SEEN);
  return isNews ? throughMove(move, after) : before;
}

/**
 * What the position before a move adds to the one after it: a lost position stays lost whatever is played, and a won
 * one stays won after the proof's own move. Returns `after` itself if there is nothing to add.
 */
export function carriedForward(before: Finding, move: Move, after: Finding): Finding {
  const follows = before.isLineChecked && isBestIn(before, move);
  // A proof knows nothing of the draw that two passes make.
  if (after.line.length === 0 || isPass(after.line[0])) return after;
  if (after.proof || !before.proof || (before.proof.winner === move.color && !follows)) return after;
  const { winner, plies } = before.proof;
  // A search never overlooks a five, so there is none to be made at once.
  const value = proved(winner, Math.max(plies - 1, winner === after.turn ? 3 : 2));
  const hasLine = follows && before.line.length > 1;
  return { ...after, ...value, line: hasLine ? before.line.slice(1) : after.line, isLineChecked: hasLine };
}
