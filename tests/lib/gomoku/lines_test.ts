import assert from "node:assert/strict";
import { formatPoints } from "../../../lib/gomoku/coordinates.ts";
import { AXES, isOpen, numberInLine, opposite, pointsOf, runThrough, step } from "../../../lib/gomoku/lines.ts";
import { gameFrom, points, setUp } from "../../support/games.ts";

Deno.test("G-1 runs of none, one and many are counted in all eight directions, and the edge is not open", () => {
  for (const direction of AXES.flatMap((axis) => [axis, opposite(axis)])) {
    for (const length of [0, 1, 2, 4]) {
      const stones = Array.from({ length }, (_, count) => step({ row: 3, column: 3 }, direction, count));
      const { board } = setUp(formatPoints(stones), "", { rows: 7, columns: 7 });
      assert.equal(numberInLine(board, 3, 3, direction), length);
      assert.equal(isOpen(board, 3, 3, direction), length === 1 || length === 2);
    }
  }
});

Deno.test("G-1 the other color ends a run and closes it", () => {
  const board = [["black", "white", "black", "empty"]];
  assert.deepEqual([numberInLine(board, 0, 0, [0, 1]), isOpen(board, 0, 0, [0, 1])], [1, false]);
});

Deno.test("G-1 there is no run off the board, and no direction that stands still", () => {
  assert.equal(numberInLine([["black"]], 5, 5, [0, 1]), 0);
  assert.throws(() => numberInLine([["black"]], 0, 0, [0, 0]), RangeError);
});

Deno.test("G-1 the run through a stone is the same from its first, middle and last stone", () => {
  const { game } = gameFrom("freestyle", "black", `X X X . X`);
  for (const stone of points("e5 f5 g5")) {
    assert.equal(formatPoints(pointsOf(runThrough(game.board, stone, [0, 1]))), "e5 f5 g5");
  }
});
