import { type BoardDraft, EMPTY, type Point, samePoint, stoneAt } from "./board.ts";
import { AXES, type Direction, numberInLine, opposite, pointsOf, runThrough, step } from "./lines.ts";
import type { Verdict } from "./verdict.ts";

/** Finds the renju ban, if any, on a black stone that is on the board and has not made five. */
export function renjuBan(draft: BoardDraft, point: Point): Verdict | undefined {
  const overline = AXES.map((axis) => runThrough(draft.board, point, axis)).find((run) => run.length > 5);
  if (overline) return { kind: "banned", ban: "overline", stones: pointsOf(overline) };

  const fours = AXES.flatMap((axis) => foursAlong(draft, point, axis));
  if (fours.length >= 2) return { kind: "banned", ban: "four-four", stones: fours.flat() };

  // Whether a three is real takes a recursive check, so it is made only where two lines could be threes.
  const lines = AXES.map((axis) => straightFoursAlong(draft, point, axis)).filter((line) => line.length > 0);
  if (lines.length < 2) return;
  const threes = lines.flatMap((line) => line.find(({ gap }) => isPlainMove(draft, gap)) ?? []);
  if (threes.length >= 2) return { kind: "banned", ban: "three-three", stones: threes.flatMap(({ stones }) => stones) };
}

/** A run that one more stone, in the gap, would make. */
interface Extension {
  readonly gap: Point;
  /** The stones of the run that are there already. */
  readonly stones: Point[];
}

/** The extensions of a stone's run, at either end, that reach the given length. */
function extensions(draft: BoardDraft, point: Point, axis: Direction, length: number): Extension[] {
  return [axis, opposite(axis)].flatMap((direction) => {
    const gap = step(point, direction, numberInLine(draft.board, point.row, point.column, direction));
    if (stoneAt(draft.board, gap) !== EMPTY) return [];
    const run = draft.suppose(gap, "black", () => runThrough(draft.board, point, axis));
    return run.length === length ? [{ gap, stones: pointsOf(run).filter((stone) => !samePoint(stone, gap)) }] : [];
  });
}

/** The stones of each four. A straight four has two ways to five but is one four; `X.XXX.X` is two. */
function foursAlong(draft: BoardDraft, point: Point, axis: Direction): Point[][] {
  const fours = extensions(draft, point, axis, 5).map(({ stones }) => stones);
  return runThrough(draft.board, point, axis).length === 4 ? fours.slice(0, 1) : fours;
}

function straightFoursAlong(draft: BoardDraft, point: Point, axis: Direction): Extension[] {
  return extensions(draft, point, axis, 4).filter(({ gap }) =>
    draft.suppose(gap, "black", () => extensions(draft, point, axis, 5).length === 2)
  );
}

/** Whether Black may play here without making five. */
function isPlainMove(draft: BoardDraft, point: Point): boolean {
  return draft.suppose(
    point,
    "black",
    () => AXES.every((axis) => runThrough(draft.board, point, axis).length !== 5) && !renjuBan(draft, point),
  );
}
