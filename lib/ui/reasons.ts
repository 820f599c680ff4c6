/** Why a move is good, in the game's words. Hints, reviews, puzzles and the coach all use these. */
import { type Color, opponent, type Point } from "../gomoku/board.ts";
import { formatPoint } from "../gomoku/coordinates.ts";
import type { MoveReason } from "../gomoku/move_reasons.ts";
import type { Fork, Shape } from "../gomoku/threats.ts";
import { capitalized, numberWord } from "../text.ts";
import { describeForced } from "./phrases.ts";

const MOVES_OF_WIN = 6;

/** A line is called by its stones, so at seven in a row a four is a six. */
function lineName(stones: number, count = 1): string {
  const name = stones === 1 ? "single" : numberWord(stones);
  return count === 1 ? name : name + (name.endsWith("x") ? "es" : "s");
}

/** "open three", or with a count "open threes". */
export function shapeName(shape: Shape, win: number, count = 1): string {
  const [adjective, short] = ({
    "open-four": ["open ", 1],
    "four": ["", 1],
    "open-three": ["open ", 2],
    "closed-three": ["closed ", 2],
    "open-two": ["open ", 3],
  } as const)[shape];
  return adjective + lineName(win - short, count);
}

function counted(name: string, count = 1): string {
  return `${count > 1 ? numberWord(count) : /^[eo]/.test(name) ? "an" : "a"} ${name}`;
}

/** "an open three", "two open threes". */
export function describeShapes(shape: Shape, win: number, count = 1): string {
  return counted(shapeName(shape, win, count), count);
}

function describeFork(fork: Fork, win: number): string {
  if (fork !== "four-three") return describeShapes(fork === "four-four" ? "four" : "open-three", win, 2);
  return `${describeShapes("four", win)} and ${counted(lineName(win - 2))}`;
}

function describeReason(reason: MoveReason, mover: Color, win: number): string {
  const other = capitalized(opponent(mover));
  switch (reason.kind) {
    case "wins":
      return "wins at once";
    case "center":
      return "starts in the middle, where lines have most room";
    case "win-by-fours": {
      const { moves } = reason;
      const shown = moves.slice(0, MOVES_OF_WIN).map(formatPoint).join(", ");
      const rest = moves.length > MOVES_OF_WIN ? ` and ${moves.length - MOVES_OF_WIN} more` : "";
      return `begins a win by ${lineName(win - 1, 2)}: ${shown}${rest}`;
    }
    case "forced-win":
      return `begins a ${describeForced(reason.plies)}`;
    case "forbidden-block":
      return `makes ${describeShapes("four", win)} that ${other} may not block at ${formatPoint(reason.point)}`;
    case "fork":
      return `makes ${describeFork(reason.fork, win)} at once`;
    case "makes":
      return `makes ${describeShapes(reason.shape, win, reason.count)}`;
    case "blocks": {
      const { shape, count, leavesAnother } = reason;
      if (shape === "open-four") return `blocks only one end of ${other}'s ${shapeName(shape, win)}`;
      const lines = `${count > 1 ? `${numberWord(count)} of ` : ""}${other}'s ${shapeName(shape, win, count)}`;
      return `blocks ${lines}${leavesAnother ? " (though another threat stands)" : ""}`;
    }
    case "takes-fork":
      return `takes the point where ${other} would make ${describeFork(reason.fork, win)}`;
    case "stops-fork":
      return `stops ${other}'s fork at ${formatPoint(reason.point)} (${describeFork(reason.fork, win)})`;
    case "prepares-fork":
      return `prepares a fork at ${formatPoint(reason.point)} (${describeFork(reason.fork, win)})`;
    case "builds":
      return `gives a line ${reason.stones} of the ${win} stones that it needs`;
  }
}

/** A clause to follow the move's name, such as "blocks White's open three". It is empty if there are no reasons. */
export function describeReasons(reasons: readonly MoveReason[], mover: Color, win: number): string {
  const clauses = reasons.map((reason) => describeReason(reason, mover, win));
  return clauses.join(clauses.some((clause) => clause.includes(" and ")) ? ", and " : " and ");
}

/** "h8 blocks White's open three", or just "h8". */
export function describeReasonedMove(point: Point, reasons: readonly MoveReason[], mover: Color, win: number): string {
  return `${formatPoint(point)} ${describeReasons(reasons, mover, win)}`.trim();
}
