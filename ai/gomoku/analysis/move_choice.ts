import { COLORS, type Point } from "../../../lib/gomoku/board.ts";
import { MAX_SIDE } from "../../../lib/gomoku/settings.ts";
import { moveNumbering } from "../../../lib/gomoku/symmetry.ts";
import type { Job } from "../workers/job.ts";

/** Which moves a job leaves to choose from. */

export type MoveChoice = <Item>(items: readonly Item[], pointOf: (item: Item) => Point) => Item[];

/** Keeps the first of the moves that the position's symmetry makes equal, unless the job leaves them out. */
export function moveChoiceOf({ settings, stones, lines, only, without = [] }: Job): MoveChoice {
  if (lines === 1 && !only && without.length === 0) return (items) => [...items];
  const numberOf = moveNumbering(
    settings,
    Array.from(stones, (code) => (
      { row: Math.floor((code >> 1) / MAX_SIDE), column: (code >> 1) % MAX_SIDE, color: COLORS[code & 1] }
    )),
  );
  const wanted = only && new Set(only.map(numberOf));
  return (items, pointOf) => {
    const taken = new Set(without.map(numberOf));
    return items.filter((item) => {
      const number = numberOf(pointOf(item));
      return wanted?.has(number) !== false && !taken.has(number) && taken.add(number);
    });
  };
}
