/** Judges a move in a lesson, and makes the opponent's reply. The referee does both, so any right move is accepted. */
import { opponent, type Point } from "../../../gomoku/board.ts";
import { type Game, isBan, play, replay } from "../../../gomoku/game.ts";
import { AXES, runThrough } from "../../../gomoku/lines.ts";
import { emptyPoints } from "../../../gomoku/proof_checker.ts";
import { forkOf, isFour, LineReader, threatsOf } from "../../../gomoku/threats.ts";
import type { Goal } from "./lessons.ts";

function meets(game: Game, point: Point, goal: Goal): boolean {
  const result = play(game, point);
  if (!result.ok) {
    const { code } = result.refusal;
    return (goal === "forbidden" && isBan(code)) || (goal === "long" && code === "overline");
  }
  const lines = new LineReader(game).linesMade(point, game.turn, "open-three");
  switch (goal) {
    case "five":
      return result.game.outcome === game.turn;
    case "four":
      return lines.some(isFour);
    case "open-four":
      return lines.some(({ shape }) => shape === goal);
    case "stop":
      return threatsOf(result.game, opponent(game.turn)).length === 0;
    case "long":
      return AXES.some((axis) => runThrough(result.game.board, point, axis).length > game.settings.win);
    case "closed":
      return result.blocked !== undefined;
    case "forbidden":
      return false;
    case "unblockable-four":
      return lines.some((line) => isFour(line) && !play(result.game, line.points[0]).ok);
    default:
      return forkOf(lines) === goal;
  }
}

/** The opponent blocks the strongest threat. Where that is forbidden, it plays on the nearest point that is not. */
export function replyIn(game: Game): Point {
  const [{ points: [block] }] = threatsOf(game, opponent(game.turn));
  const distance = ({ row, column }: Point): number => Math.hypot(row - block.row, column - block.column);
  return emptyPoints(game).sort((first, second) => distance(first) - distance(second))
    .find((point) => play(game, point).ok)!;
}

/** Whether a move meets the first goal, and the others can still be met after the reply. */
export function isRight(game: Game, point: Point, [goal, ...rest]: readonly Goal[]): boolean {
  if (!meets(game, point, goal)) return false;
  if (rest.length === 0) return true;
  const moved = replay(game, [point]).game;
  return rightMoveIn(replay(moved, [replyIn(moved)]).game, rest) !== undefined;
}

export function rightMoveIn(game: Game, goals: readonly Goal[]): Point | undefined {
  return emptyPoints(game).find((point) => isRight(game, point, goals));
}
