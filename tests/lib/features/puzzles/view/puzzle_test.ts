import assert from "node:assert/strict";
import { parsePoint } from "../../../../../lib/gomoku/coordinates.ts";
import { startPuzzle } from "../../../../../lib/features/puzzles/model/puzzle.ts";
import { startCourse } from "../../../../../lib/features/puzzles/model/course.ts";
import { PUZZLES } from "../../../../../lib/features/puzzles/model/list.ts";
import { narratePuzzle, puzzleView } from "../../../../../lib/features/puzzles/view/puzzle.ts";
import { NO_PROGRESS } from "../../../../support/puzzles.ts";

const start = startPuzzle(startCourse({ ...NO_PROGRESS, solved: new Set([PUZZLES[1].id]) }));

Deno.test("V-3 a puzzle's view gives the task, and how many of each theme are solved", () => {
  const { task, tally, themes } = puzzleView(start);
  assert.deepEqual([task, tally], ["White to play and win in 3 moves.", `Solved 1 of ${PUZZLES.length}`]);
  assert.deepEqual(themes.map(({ count }) => count[0]).sort(), ["0", "0", "0", "1"]);
});

Deno.test("V-3 a wrong move is not said to lose, and brings no new board", () => {
  const state = { ...start, notice: { kind: "unproved", move: parsePoint("a1") } };
  assert.deepEqual(narratePuzzle(state, start), ["No forced win follows a1 that can be proved. Try again."]);
});
