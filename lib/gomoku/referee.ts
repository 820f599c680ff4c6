import { type Color, EMPTY, type Point, type ScratchBoard } from "./board.ts";
import { AXES, pointsOf, runThrough } from "./lines.ts";
import { hasBans, sideRules } from "./rules/rule_sets.ts";
import { isWinningRun } from "./rules/side_rules.ts";
import type { Settings } from "./settings.ts";
import type { Verdict } from "./verdict.ts";

/** Judges a stone on an empty square. The board is left as it was found. */
export function judge(scratch: ScratchBoard, { win, rules }: Settings, point: Point, color: Color): Verdict {
  const side = sideRules(rules, color);
  return scratch.suppose(point, color, (): Verdict => {
    const runs = AXES.map((axis) => runThrough(scratch.board, point, axis));
    const winning = runs.filter((run) => isWinningRun(side, scratch.board, run, win));
    if (winning.length > 0) return { kind: "win", stones: winning.flatMap(pointsOf) };

    const banned = side.bans?.find(scratch, point, runs, win);
    if (banned) return banned;
    const blocked = runs.find(({ length }) => length === win);
    if (blocked) return { kind: "blocked", stones: pointsOf(blocked) };
    const overline = runs.find(({ length }) => length > win);
    return overline ? { kind: "overline", stones: pointsOf(overline) } : { kind: "plain" };
  });
}

/** Finds a legal move, looking row by row from a starting point and wrapping round. */
export function findLegalMove(scratch: ScratchBoard, settings: Settings, color: Color, from: Point): Point | undefined {
  const { rows, columns } = settings;
  let { row, column } = from;
  for (let remaining = rows * columns; remaining > 0; remaining--) {
    if (scratch.board[row][column] === EMPTY) {
      const point = { row, column };
      if (!hasBans(settings.rules, color) || judge(scratch, settings, point, color).kind !== "banned") return point;
    }
    column = (column + 1) % columns;
    if (column === 0) row = (row + 1) % rows;
  }
}
