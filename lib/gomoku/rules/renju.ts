import { type Board, EMPTY, type Point, samePoint, type ScratchBoard, stoneAt } from "../board.ts";
import { AXES, type Direction, numberInLine, opposite, pointsOf, runThrough, step } from "../lines.ts";
import type { Ban, Verdict } from "../verdict.ts";
import type { SideRules } from "./side_rules.ts";

export const RENJU_BLACK: SideRules = {
  overlineWins: false,
  bans: { counts: "broken-shapes", find: renjuBan, reason },
};

function reason(ban: Ban): string {
  if (ban === "overline") return "Black may not make more than five in a row";
  return `Black may not make two ${ban === "four-four" ? "fours" : "open threes"} at once`;
}

/** Any ban takes four more black stones within four steps along one line, or two along each of two lines. */
function isCrowded(board: Board, point: Point): boolean {
  let lines = 0;
  for (const axis of AXES) {
    let others = -1;
    for (let count = -4; count <= 4; count++) others += Number(stoneAt(board, step(point, axis, count)) === "black");
    lines += others >> 1;
  }
  return lines >= 2;
}

/** Finds the renju ban, if any, on a black stone that is on the board and has not made five. */
function renjuBan(scratch: ScratchBoard, point: Point): Verdict | undefined {
  if (!isCrowded(scratch.board, point)) return;
  const overline = AXES.map((axis) => runThrough(scratch.board, point, axis)).find((run) => run.length > 5);
  if (overline) return { kind: "banned", ban: "overline", stones: pointsOf(overline) };

  const fours = AXES.flatMap((axis) => foursAlong(scratch, point, axis));
  if (fours.length >= 2) return { kind: "banned", ban: "four-four", stones: fours.flat() };

  // Whether a three is real takes a recursive check, so it is made only where two lines could be threes.
  const lines = AXES.map((axis) => straightFoursAlong(scratch, point, axis)).filter((line) => line.length > 0);
  if (lines.length < 2) return;
  const threes = lines.flatMap((line) => line.find(({ gap }) => isPlainMove(scratch, gap)) ?? []);
  if (threes.length >= 2) return { kind: "banned", ban: "three-three", stones: threes.flatMap(({ stones }) => stones) };
}

/** A run that one more stone, in the gap, would make. */
interface Extension {
  readonly gap: Point;
  /** The stones of the run that are there already. */
  readonly stones: Point[];
}

/** The extensions of a stone's run, at either end, that reach the given length. */
function extensions(scratch: ScratchBoard, point: Point, axis: Direction, length: number): Extension[] {
  return [axis, opposite(axis)].flatMap((direction) => {
    const gap = step(point, direction, numberInLine(scratch.board, point.row, point.column, direction));
    if (stoneAt(scratch.board, gap) !== EMPTY) return [];
    const run = scratch.suppose(gap, "black", () => runThrough(scratch.board, point, axis));
    return run.length === length ? [{ gap, stones: pointsOf(run).filter((stone) => !samePoint(stone, gap)) }] : [];
  });
}

/** The stones of each four. A straight four has two ways to five but is one four; `X.XXX.X` is two. */
function foursAlong(scratch: ScratchBoard, point: Point, axis: Direction): Point[][] {
  const fours = extensions(scratch, point, axis, 5).map(({ stones }) => stones);
  return runThrough(scratch.board, point, axis).length === 4 ? fours.slice(0, 1) : fours;
}

function straightFoursAlong(scratch: ScratchBoard, point: Point, axis: Direction): Extension[] {
  return extensions(scratch, point, axis, 4).filter(({ gap }) =>
    scratch.suppose(gap, "black", () => extensions(scratch, point, axis, 5).length === 2)
  );
}

/** Whether Black may play here without making five. */
function isPlainMove(scratch: ScratchBoard, point: Point): boolean {
  return scratch.suppose(
    point,
    "black",
    () => AXES.every((axis) => runThrough(scratch.board, point, axis).length !== 5) && !renjuBan(scratch, point),
  );
}
