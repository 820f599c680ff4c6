import assert from "node:assert/strict";
import { DECISIVE, INFINITE, scoreOfResult } from "../../../../ai/gomoku/search/scores.ts";
import { ONE_PLY } from "../../../../ai/gomoku/search/tuning.ts";
import { FIGHT, gameOfCase } from "../../../../bench/positions.ts";
import { FOUR_THREE_PICTURE, load, loadPicture } from "../../../support/engine.ts";

const search = ({ alphaBeta }, plies) => alphaBeta.search(-INFINITE, INFINITE, plies * ONE_PLY, false);

Deno.test("E-5 a win by fours is seen beyond the end of the depth", () => {
  assert.equal(search(loadPicture("renju", "black", FOUR_THREE_PICTURE), 0), scoreOfResult(5, 0));
});

Deno.test("E-11 two open threes are a loss in four, and one is no loss", () => {
  const twoThrees = `
    . . . X
    . . . X
    . X X X`;
  assert.equal(search(loadPicture("freestyle", "white", twoThrees), 2), scoreOfResult(-4, 0));
  assert(search(loadPicture("freestyle", "white", "O . X X X"), 2) > -DECISIVE);
});

Deno.test("E-8 the search counts on no forbidden move", () => {
  const picture = `
    . . X
    . . X
    X X .`;
  const wins = ["standard", "renju"].map((rules) =>
    search(loadPicture(rules, "black", picture), 3) >= scoreOfResult(5, 0)
  );
  assert.deepEqual(wins, [true, false]);
});

Deno.test("E-2 a search that is cut off leaves the board and the move stack as it found them", () => {
  const position = load(gameOfCase(FIGHT), { nodes: 500 });
  const { board, stack, budget } = position;
  const before = board.codes.join();
  search(position, 30);
  assert(budget.isSpent);
  assert.deepEqual([board.ply, stack.top, board.codes.join()], [0, 0, before]);
});
