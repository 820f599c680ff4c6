import assert from "node:assert/strict";
import { BLACK, FOUR_THREE_PICTURE, loadPicture, stackedCells, WHITE } from "../../../support/engine.ts";

Deno.test("E-5 a limit on plies that is too low is told from there being no win", () => {
  const { prover, at } = loadPicture("freestyle", "black", FOUR_THREE_PICTURE);
  assert.deepEqual([prover.prove(BLACK, 4), prover.wasCutShort], ["disproved", true]);
  assert.deepEqual([prover.prove(BLACK, 5), prover.table.plies, prover.table.move], ["proved", 5, at.a]);
});

Deno.test("E-4 a proof for one side is not taken for the other's", () => {
  const { prover } = loadPicture("freestyle", "black", FOUR_THREE_PICTURE);
  assert.deepEqual([prover.prove(BLACK), prover.prove(WHITE), prover.wasCutShort], ["proved", "disproved", false]);
});

Deno.test("E-4 a double three does not win against a defender who wins by fours", () => {
  const picture = `
    . . . . O . . . . . . X
    . . . . O . . . . . . X
    X O O O . . . . . X X .`;
  const prove = (picture) => loadPicture("freestyle", "black", picture).prover.prove(BLACK, 9);
  assert.deepEqual([picture, picture.replaceAll("O", ".")].map(prove), ["disproved", "proved"]);
});

Deno.test("E-4 the attacker is offered no forbidden move", () => {
  const picture = `
    . . X
    . . X
    X X a`;
  const offered = ["standard", "house"].map((rules) => {
    const { prover, at } = loadPicture(rules, "black", picture);
    prover.pushMoves(BLACK);
    return stackedCells(prover.stack).includes(at.a);
  });
  assert.deepEqual(offered, [true, false]);
});
