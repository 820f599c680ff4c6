import { type Board, EMPTY, type Point, samePoint, type ScratchBoard, stoneAt } from "../board.ts";
import { AXES, pointsOf, type Run, runThrough, step } from "../lines.ts";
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

/** Finds the renju ban, if any, on a black stone that is on the board, in these runs, and has not made five. */
function renjuBan(scratch: ScratchBoard, _point: Point, runs: readonly Run[]): Verdict | undefined {
  const overline = runs.find(({ length }) => length > 5);
  if (overline) return { kind: "banned", ban: "overline", stones: pointsOf(overline) };

  const fours: Extension[] = [];
  const possibleThrees: Extension[][] = [];
  for (const run of runs) {
    const extensions = extensionsOf(scratch.board, run);
    // A straight four has two ways to five but is one four; `X.XXX.X` is two.
    fours.push(...extensions.filter(makesFive).slice(0, run.length === 4 ? 1 : 2));
    const toFour = extensions.filter(({ length }) => length === 4);
    if (toFour.length > 0) possibleThrees.push(toFour);
  }
  if (fours.length >= 2) return { kind: "banned", ban: "four-four", stones: fours.flatMap(stonesOf) };

  // Whether a three is real takes a recursive check, so it is made only where two lines could be threes.
  if (possibleThrees.length < 2) return;
  const isStraight = (four: Run): boolean => extensionsOf(scratch.board, four).filter(makesFive).length === 2;
  const lines = possibleThrees.map((line) => line.filter(isStraight)).filter((line) => line.length > 0);
  if (lines.length < 2) return;
  const threes = lines.flatMap((line) => line.find(({ gap }) => isPlainMove(scratch, gap)) ?? []);
  if (threes.length >= 2) return { kind: "banned", ban: "three-three", stones: threes.flatMap(stonesOf) };
}

/** The run that one more black stone, in the gap, would make. */
interface Extension extends Run {
  readonly gap: Point;
}

function makesFive({ length }: Extension): boolean {
  return length === 5;
}

/** Those that are there already. */
function stonesOf(extension: Extension): Point[] {
  return pointsOf(extension).filter((stone) => !samePoint(stone, extension.gap));
}

/** One for each end of a run that is empty. */
function extensionsOf(board: Board, { axis, first, length }: Run): Extension[] {
  const extensions: Extension[] = [];
  for (const way of [1, -1]) {
    const gap = step(first, axis, way > 0 ? length : -1);
    if (stoneAt(board, gap) !== EMPTY) continue;
    let added = 1;
    while (stoneAt(board, step(gap, axis, way * added)) === "black") added++;
    extensions.push({ axis, first: way > 0 ? first : step(first, axis, -added), length: length + added, gap });
  }
  return extensions;
}

/** Whether Black may play here without making five. */
function isPlainMove(scratch: ScratchBoard, point: Point): boolean {
  return scratch.suppose(point, "black", () => {
    const runs = AXES.map((axis) => runThrough(scratch.board, point, axis));
    return runs.every(({ length }) => length !== 5) && !renjuBan(scratch, point, runs);
  });
}
