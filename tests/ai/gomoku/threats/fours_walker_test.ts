import assert from "node:assert/strict";
import { FoursWalker } from "../../../../ai/gomoku/threats/fours_walker.ts";
import { BANNED_BLOCK_PICTURE, FORCED_BAN_PICTURE, FOUR_THREE_PICTURE, loadPicture } from "../../../support/engine.ts";

/** Black's four at a prepares two fours at b. */
const TWO_STEPS = `
  . . . . . . . . . O
  . . . O . . . . X .
  . . . X . . . X . .
  . . . X . . X . . .
  . . . X . . . . . .
  O X X a b . . . . .`;

const walk = ({ board, budget }, fours = 10) => new FoursWalker(board, budget).findWin(fours);

Deno.test("E-5 a run of fours is counted to its five, and the board is left as it was", () => {
  const position = loadPicture("standard", "black", TWO_STEPS);
  const before = position.board.codes.join();
  assert.equal(walk(position), 5);
  assert.deepEqual([position.board.ply, position.board.codes.join()], [0, before]);
});

Deno.test("E-4 a run of fours does not win by a forbidden move", () => {
  assert.equal(walk(loadPicture("renju", "black", TWO_STEPS)), 0);
});

Deno.test("E-4 a run of fours ends where the block makes a four for the defender", () => {
  const picture = `
    . . . . X .
    . . . . X .
    O X X X a b
    . . . . . O
    . . . . . O
    . . . . . O
    . . . . . X`;
  assert.equal(walk(loadPicture("freestyle", "black", picture)), 0);
  assert.equal(walk(loadPicture("freestyle", "black", FOUR_THREE_PICTURE)), 5);
});

Deno.test("E-8 a bare four wins where the block is forbidden", () => {
  assert.deepEqual(["house", "standard"].map((rules) => walk(loadPicture(rules, "white", BANNED_BLOCK_PICTURE))), [
    3,
    0,
  ]);
});

Deno.test("E-8 a bare four is not played where its block is allowed and it prepares nothing", () => {
  const position = loadPicture("house", "black", "O X X X . . .");
  assert.equal(walk(position), 0);
  assert.equal(position.budget.nodes, 0);
});

Deno.test("E-4 a four that also makes two threes is not played where that is forbidden", () => {
  const picture = `
    . . . . X . X
    . . . . X X .
    O X X X . . .`;
  assert.deepEqual(["standard", "renju"].map((rules) => walk(loadPicture(rules, "black", picture))), [5, 0]);
});

Deno.test("E-8 a bare four is followed up where it makes the next block forbidden", () => {
  const pliesIn = (rules) => walk(loadPicture(rules, "white", FORCED_BAN_PICTURE, { corner: "f1" }));
  assert.deepEqual(["house", "renju", "standard"].map(pliesIn), [5, 5, 0]);
});
