/** What `win` and `none` mean, worked out by trying every move. The referee judges each one, and the engine has no part. */
import { EMPTY, opponent, ScratchBoard, stoneAt } from "../../lib/gomoku/board.ts";
import { AXES, step } from "../../lib/gomoku/lines.ts";
import { judge } from "../../lib/gomoku/referee.ts";
import { sideRules } from "../../lib/gomoku/rules/rule_sets.ts";
import { emptyPoints } from "./games.ts";

class TooLarge extends Error {}

/**
 * Whether the side to move has a win in which each of its moves is a four, or (`by` threats) is a four or threatens a
 * win by fours. The answer is `win` or `none`, or `unknown` if that takes more than so many stones to find out.
 */
export function bruteForce(game, by, mostStones = 20_000) {
  const { settings, turn: attacker } = game;
  const defender = opponent(attacker);
  const scratch = new ScratchBoard(game.board);
  const { points, windows } = windowsOf(game);
  const known = { fours: new Map(), threats: new Map() };
  let position = 0n;

  const isEmpty = (point) => stoneAt(scratch.board, point) === EMPTY;
  const isLegal = (point, color) => isEmpty(point) && judge(scratch, settings, point, color).kind !== "banned";
  /** The empty points of each window that a color could fill with so many more stones. Only these can make a line. */
  const gaps = (color, lacking) => [
    ...new Set(
      windows.filter((window) => window[color] === settings.win - lacking && window[opponent(color)] === 0)
        .flatMap((window) => window.points.filter(isEmpty)),
    ),
  ];
  const fives = (color) => gaps(color, 1).filter((point) => judge(scratch, settings, point, color).kind === "win");

  function after(point, color, ask) {
    if (--mostStones < 0) throw new TooLarge();
    const count = (change) => {
      position ^= point.bits[color];
      for (const window of point.windows) window[color] += change;
    };
    count(1);
    const answer = scratch.suppose(point, color, ask);
    count(-1);
    return answer;
  }

  /** The attacker is to move. */
  function wins(by) {
    if (!known[by].has(position)) {
      const succeeds = (point) => isLegal(point, attacker) && after(point, attacker, () => cannotBeMet(by));
      const isWon = by === "fours"
        ? fives(attacker).length > 0 || gaps(attacker, 2).some(succeeds)
        : wins("fours") || points.some(succeeds);
      known[by].set(position, isWon);
    }
    return known[by].get(position);
  }

  /** The defender is to move. One who has no legal move passes, and loses to the threat. */
  function cannotBeMet(by) {
    if (fives(defender).length > 0) return false;
    const blocks = fives(attacker);
    if (blocks.length === 0 && (by === "fours" || !wins("fours"))) return false;
    const fails = (point) => !isLegal(point, defender) || after(point, defender, () => wins(by));
    // Under Caro rules a five can also be stopped from beyond its end.
    const isElsewhere = blocks.length === 0 || sideRules(settings.rules, attacker).needsOpenEnd;
    return (isElsewhere ? points : blocks).every(fails);
  }

  try {
    return wins(by) ? "win" : "none";
  } catch (error) {
    if (error instanceof TooLarge) return "unknown";
    throw error;
  }
}

/** The empty points, and every stretch of the win length, with a count of each color's stones in it. */
function windowsOf(game) {
  const { board, settings: { win, columns } } = game;
  const points = emptyPoints(game).map((point, index) => ({
    ...point,
    bits: { black: 1n << BigInt(2 * index), white: 2n << BigInt(2 * index) },
    windows: [],
  }));
  const byPlace = new Map(points.map((point) => [point.row * columns + point.column, point]));
  const starts = board.flatMap((squares, row) => squares.map((_, column) => ({ row, column })));
  const windows = starts.flatMap((start) =>
    AXES.flatMap((axis) => {
      const line = Array.from({ length: win }, (_, count) => step(start, axis, count));
      const count = (square) => line.filter((point) => stoneAt(board, point) === square).length;
      if (count(undefined) > 0 || (count("black") > 0 && count("white") > 0)) return [];
      const empty = line.flatMap(({ row, column }) => byPlace.get(row * columns + column) ?? []);
      const window = { black: count("black"), white: count("white"), points: empty };
      for (const point of empty) point.windows.push(window);
      return [window];
    })
  );
  return { points, windows };
}
