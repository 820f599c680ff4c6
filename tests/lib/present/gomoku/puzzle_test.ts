import assert from "node:assert/strict";
import { parsePoint } from "../../../../lib/gomoku/coordinates.ts";
import { startPuzzle } from "../../../../lib/play/gomoku/puzzle.ts";
import { PUZZLES } from "../../../../lib/play/gomoku/puzzle_list.ts";
import { narratePuzzle, puzzleView } from "../../../../lib/present/gomoku/puzzle.ts";

Deno.test("V-3 a puzzle's view gives the task, and which puzzles are solved", () => {
  const { task, tally, puzzles } = puzzleView(startPuzzle(0, new Set([PUZZLES[1].id])));
  assert.deepEqual([task, tally], ["White to play and win in 3 moves.", `Solved 1 of ${PUZZLES.length}`]);
  assert.deepEqual(puzzles.slice(0, 2), [{ isSolved: false, isCurrent: true }, { isSolved: true, isCurrent: false }]);
});

Deno.test("V-3 a wrong move is not said to lose, and brings no new board", () => {
  const state = { ...startPuzzle(0), notice: { kind: "unproved", move: parsePoint("a1") } };
  assert.deepEqual(narratePuzzle(state, startPuzzle(0)), ["No forced win follows a1 that can be proved. Try again."]);
});
