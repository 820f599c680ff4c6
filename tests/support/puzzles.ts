import { PUZZLES } from "../../lib/features/puzzles/model/list.ts";

export const NO_PROGRESS = { solved: new Set(), results: new Map(), own: [], trials: new Map(), now: 0 };

/** For each theme and rule set, the last puzzle that takes at most so many plies. */
export function samplePuzzles(plies) {
  const short = PUZZLES.filter(({ winIn }) => winIn <= plies);
  return [...new Map(short.map((puzzle) => [`${puzzle.theme} ${puzzle.rules}`, puzzle])).values()];
}
