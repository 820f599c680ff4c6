/** Whether several lines of moves are one game that was wrapped, or a game each. */
import { distanceBetween, isPass, type Pass, type Point } from "../../gomoku/board.ts";
import { formatMove } from "../../gomoku/coordinates.ts";

export interface MoveLine {
  readonly text: string;
  readonly moves: readonly (Point | Pass)[];
}

/** Fewer on a line are turns of one game. */
const LEAST_MOVES = 3;
/** Lines that an editor wrapped are at least so long, and differ by no more than a numbered move. */
const WRAPPED = { least: 30, slack: 9 };
/** A game's next stone is seldom further from all the others. */
const NEAR = 2;
const OWN_GAME = /gomocalc\.com|(^|\s)(1-0|0-1|1\/2-1\/2|\*)$/i;

/** `isSure` is false where the other reading fits too. */
export function readingOf(lines: readonly MoveLine[]): { readonly isGameALine: boolean; readonly isSure: boolean } {
  const [first, ...others] = lines;
  const numbers = (text: string): string[] => text.match(/(?<![\w/-])\d+(?=[.):\s])/g) ?? [];
  const goesOnCounting = others.length > 0 && numbers(first.text).length > 1 && +numbers(others[0].text)[0] > 2;
  const long = lines.filter(({ moves }) => moves.length >= LEAST_MOVES).length;
  if (long < 2 || 2 * long <= lines.length || goesOnCounting) return { isGameALine: false, isSure: true };
  if (lines.slice(0, -1).every(({ text }) => OWN_GAME.test(text))) return { isGameALine: true, isSure: true };

  const stones = new Map<string, Point>();
  let [repeats, isJoined] = [0, true];
  for (const line of lines) {
    const points = line.moves.filter((move): move is Point => !isPass(move));
    const starts = points.slice(0, 1).map(formatMove);
    // One point that comes twice may be a slip in one game.
    repeats += points.filter((point) => stones.has(formatMove(point))).length + Number(stones.has(starts[0]));
    if (repeats > 1) return { isGameALine: true, isSure: true };
    isJoined &&= line === first || points.length === 0 ||
      stones.values().some((stone) => distanceBetween(stone, points[0]) <= NEAR);
    for (const point of points) stones.set(formatMove(point), point);
  }
  const widths = lines.map(({ text }) => text.length);
  const widest = widths.reduce((most, width) => Math.max(most, width));
  const counts = lines.map(({ moves }) => moves.length);
  const isEven = counts.every((count, index) => index < others.length ? count === counts[0] : count <= counts[0]);
  const isWrapped = widest >= WRAPPED.least &&
    (isEven || widths.slice(0, -1).every((width) => widest - width <= WRAPPED.slack));
  const isSpaced = first.text.includes(" ");
  const isOneGame = isWrapped || (isJoined && (isSpaced || isEven));
  return { isGameALine: !isOneGame, isSure: !isOneGame && repeats > 0 };
}
