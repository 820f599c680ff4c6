import { type Advisor, type Analysis, type Limits, NO_ANALYSIS } from "../gomoku/advisor.ts";
import { type Color, opponent, type Point, samePoint, type Stone } from "../gomoku/board.ts";
import { type Game, replay, undo } from "../gomoku/game.ts";
import { formatPoint, formatPoints } from "../gomoku/coordinates.ts";
import { advance, annotate, atStart, back, forward, treeAt } from "../gomoku/cursor.ts";
import { type GameTree, type Header, mainGame, type Mark } from "../gomoku/tree.ts";
import { capitalized, formatPercent, plural } from "../text.ts";

export const REVIEW_MS_PER_MOVE = 250;

export interface ReviewedMove {
  readonly number: number;
  readonly move: Stone;
  /** The mover's chance with the best move, and after the move played. */
  readonly chanceBefore: number;
  readonly chanceAfter: number;
  /** Plies to the mover's proven win before the move, and to the opponent's after it. */
  readonly winIn: number | null;
  readonly opponentWinIn: number | null;
  /** The best line found before the move. */
  readonly line: readonly Point[];
  readonly isBest: boolean;
  readonly marks: readonly Mark[];
}

export interface Review {
  readonly record: GameTree;
  /** The end of the main line. */
  readonly game: Game;
  /** For each position from the start to the end, Black's chance. */
  readonly blackChances: readonly number[];
  readonly moves: readonly ReviewedMove[];
}

/** A chance this near 0 or 1 is a result that the search has seen, though it may not have proved it. */
const SEEN = 0.02;
/** A win this short is there for anyone to see. */
const PLAIN_PLIES = 5;
const HOPELESS = 0.1;
const MISTAKE = 0.2;

/** Analyzes every position of a game. It works from the end, so that each search starts with what came after. */
export async function reviewGame(
  record: GameTree,
  advisor: Advisor,
  { limits, signal, onProgress }: { limits: Limits; signal?: AbortSignal; onProgress?: (share: number) => void },
): Promise<Review> {
  const end = mainGame(record);
  const { moves } = end;
  const analyses: Analysis[] = [];
  const blackChances: number[] = [];
  for (let game = end, count = moves.length; count >= 0; game = undo(game), count--) {
    const analysis = game.outcome || signal?.aborted
      ? NO_ANALYSIS
      : await advisor(game, { goal: "analyze", limits, signal });
    analyses.push(analysis);
    blackChances.push(blackChanceOf(game, analysis));
    onProgress?.(1 - count / (moves.length + 1));
    // A bot without a Worker never lets go by itself.
    if (!signal?.aborted) await new Promise((resolve) => setTimeout(resolve));
  }
  analyses.reverse();
  blackChances.reverse();
  const judged = moves.map((move, index) => {
    const chance = (position: number): number =>
      move.color === "black" ? blackChances[position] : 1 - blackChances[position];
    const isAnswered = (moves[index + 1]?.color ?? end.turn) !== move.color;
    return judgeMove(index + 1, move, analyses[index], isAnswered ? analyses[index + 1] : NO_ANALYSIS, [
      chance(index),
      chance(index + 1),
    ]);
  });
  return {
    record,
    game: end,
    blackChances,
    moves: withLosingMove(judged, loserOf(record.header, blackChances[moves.length])),
  };
}

function blackChanceOf({ outcome, turn }: Game, { chance }: Analysis): number {
  return outcome ? { black: 1, white: 0, draw: 0.5 }[outcome] : turn === "black" ? chance : 1 - chance;
}

function judgeMove(
  number: number,
  move: Stone,
  before: Analysis,
  after: Analysis,
  [chanceBefore, chanceAfter]: number[],
): ReviewedMove {
  const isBest = before.best === null || samePoint(before.best, move);
  const winIn = before.winIn! > 0 ? before.winIn : null;
  const opponentWinIn = after.winIn! > 0 ? after.winIn : null;
  const marks: Mark[] = [];
  // A slower win is no miss if it is proved, nor if the search sees one and the win given up was a long one.
  const keepsWin = chanceAfter === 1 || (winIn! > PLAIN_PLIES && chanceAfter > 1 - SEEN);
  if (winIn && (!keepsWin || (winIn === 1 && after.best))) marks.push("missed-win");
  if (opponentWinIn && (chanceBefore > SEEN || (chanceBefore > 0 && opponentWinIn <= PLAIN_PLIES))) {
    marks.push("missed-defence");
  }
  if (marks.length === 0 && chanceBefore - chanceAfter >= MISTAKE) marks.push("mistake");
  return {
    number,
    move,
    chanceBefore,
    chanceAfter,
    winIn,
    opponentWinIn,
    line: before.line,
    isBest,
    marks: isBest ? [] : marks,
  };
}

function loserOf({ result }: Header, finalBlackChance: number): Color | undefined {
  if (Math.abs(finalBlackChance - 0.5) >= 0.5 - SEEN) return finalBlackChance > 0.5 ? "white" : "black";
  return result && result !== "draw" ? opponent(result) : undefined;
}

/** The losing move is the loser's last that had a better one and some hope. */
function withLosingMove(moves: readonly ReviewedMove[], loser: Color | undefined): readonly ReviewedMove[] {
  const index = moves.findLastIndex(({ move, isBest, chanceBefore, chanceAfter }) =>
    move.color === loser && !isBest && chanceBefore > HOPELESS && chanceAfter < chanceBefore
  );
  if (index < 0) return moves;
  const marks = moves[index].marks.filter((mark) => mark !== "mistake");
  return moves.with(index, { ...moves[index], marks: [...marks, "losing-move"] });
}

const MARK_NAMES: Record<Mark, string> = {
  "missed-win": "missed win",
  "missed-defence": "missed defence",
  "losing-move": "the losing move",
  "mistake": "mistake",
};

export function describeMarks({ marks }: ReviewedMove): string {
  return capitalized(marks.map((mark) => MARK_NAMES[mark]).join(", "));
}

/** A win in so many plies takes the winner this many moves. */
export function movesToWin(plies: number): string {
  return plural(Math.ceil(Math.abs(plies) / 2), "move");
}

/** Says what was wrong with a marked move. It says "forced win" only of a proof. */
export function explainMove(reviewed: ReviewedMove): string {
  const { move, winIn, opponentWinIn, line, chanceBefore, chanceAfter } = reviewed;
  const [mover, other] = [move.color, opponent(move.color)].map(capitalized);
  const drop = `${mover}'s chance falls from ${formatPercent(chanceBefore)} to ${formatPercent(chanceAfter)}.`;
  return [
    `${describeMarks(reviewed)}.`,
    winIn && `${mover} had a forced win in ${movesToWin(winIn)}, from ${formatPoint(line[0])}.`,
    opponentWinIn ? `${other} now has a forced win in ${movesToWin(opponentWinIn)}.` : !winIn && drop,
    !winIn && `Better: ${formatPoint(line[0])}.`,
  ].filter(Boolean).join(" ");
}

export function annotatedRecord({ record, moves, blackChances }: Review): GameTree {
  let cursor = atStart(record);
  for (const move of moves) {
    const chance = `Black's chance: ${formatPercent(blackChances[move.number])}.`;
    const { marks, line, number } = move;
    if (marks.length > 0) {
      const better = advance(cursor, replay(cursor.game, line).game, "variation");
      cursor = back(better, better.game.moves.length - number + 1);
    }
    cursor = annotate(forward(cursor), {
      marks,
      comment: marks.length > 0 ? `${explainMove(move)} ${chance}` : chance,
    });
  }
  return treeAt(cursor);
}

export function describeLine({ line }: ReviewedMove, mostMoves: number): string {
  return formatPoints(line.slice(0, mostMoves)) + (line.length > mostMoves ? " ..." : "");
}
