import type { Board, Point } from "./board.ts";
import { isOpen, opposite, pointsOf, type Run } from "./lines.ts";
import type { Verdict } from "./verdict.ts";

/** Finds the house ban, if any, on a stone that is on the board and has not won. `runs` pass through it. */
export function houseBan(board: Board, { row, column }: Point, runs: readonly Run[], win: number): Verdict | undefined {
  const fours = runs.filter((run) => run.length === win - 1);
  if (fours.length >= 2) return { kind: "banned", ban: "four-four", stones: fours.flatMap(pointsOf) };

  // At three in a row a "three" would be a lone stone, and nearly every first move would be banned.
  if (win === 3) return;
  const threes = runs.filter(({ length, axis }) =>
    length === win - 2 && isOpen(board, row, column, axis) && isOpen(board, row, column, opposite(axis))
  );
  if (threes.length >= 2) return { kind: "banned", ban: "three-three", stones: threes.flatMap(pointsOf) };
}
