import { type BoardDraft, type Color, EMPTY, type Point } from "./board.ts";
import { houseBan } from "./house.ts";
import { AXES, pointsOf, runThrough } from "./lines.ts";
import { renjuBan } from "./renju.ts";
import type { RuleSet, Settings } from "./settings.ts";
import type { Verdict } from "./verdict.ts";

/** Whether a run longer than the win length wins too. */
export function overlineWins(rules: RuleSet, color: Color): boolean {
  return rules === "freestyle" || (rules === "renju" && color === "white");
}

export function hasBans(rules: RuleSet, color: Color): boolean {
  return rules === "house" || (rules === "renju" && color === "black");
}

/** Judges a stone on an empty square. The draft is left as it was found. */
export function judge(draft: BoardDraft, { win, rules }: Settings, point: Point, color: Color): Verdict {
  return draft.suppose(point, color, (): Verdict => {
    const runs = AXES.map((axis) => runThrough(draft.board, point, axis));
    const winning = runs.filter(({ length }) => length === win || (length > win && overlineWins(rules, color)));
    if (winning.length > 0) return { kind: "win", stones: winning.flatMap(pointsOf) };

    if (hasBans(rules, color)) {
      const banned = rules === "house" ? houseBan(draft.board, point, runs, win) : renjuBan(draft, point);
      if (banned) return banned;
    }
    const overline = runs.find(({ length }) => length > win);
    return overline ? { kind: "overline", stones: pointsOf(overline) } : { kind: "plain" };
  });
}

/** Finds a legal move, looking row by row from a starting point and wrapping round. */
export function findLegalMove(draft: BoardDraft, settings: Settings, color: Color, from: Point): Point | undefined {
  const { rows, columns } = settings;
  let { row, column } = from;
  for (let remaining = rows * columns; remaining > 0; remaining--) {
    if (draft.board[row][column] === EMPTY) {
      const point = { row, column };
      if (!hasBans(settings.rules, color) || judge(draft, settings, point, color).kind !== "banned") return point;
    }
    column = (column + 1) % columns;
    if (column === 0) row = (row + 1) % rows;
  }
}
