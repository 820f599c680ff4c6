import assert from "node:assert/strict";
import { BLACK, FOUR_THREE_PICTURE, loadPicture, WHITE } from "../../../support/engine.ts";

Deno.test("E-5 a limit on plies that is too low is told from there being no win", () => {
  const { prover, at } = loadPicture("freestyle", "black", FOUR_THREE_PICTURE);
  assert.equal(prover.prove(BLACK, { plies: 4, isThorough: true }), "not-found");
  assert.deepEqual([prover.prove(BLACK, { plies: 5 }), prover.table.plies, prover.table.move], ["proved", 5, at.a]);
});

Deno.test("E-4 a proof for one side is not taken for the other's", () => {
  const { prover } = loadPicture("freestyle", "black", FOUR_THREE_PICTURE);
  assert.deepEqual([prover.prove(BLACK), prover.prove(WHITE, { isThorough: true })], ["proved", "disproved"]);
});

Deno.test("E-4 a double three does not win against a defender who wins by fours", () => {
  const picture = `
    . . . . O . . . . . . X
    . . . . O . . . . . . X
    X O O O . . . . . X X .`;
  const prove = (picture) => loadPicture("freestyle", "black", picture).prover.prove(BLACK, { plies: 9 });
  assert.deepEqual([picture, picture.replaceAll("O", ".")].map(prove), ["not-found", "proved"]);
});

Deno.test("E-5 only a thorough search says that there is no win", () => {
  const { prover } = loadPicture("freestyle", "black", "O X X X");
  assert.deepEqual([prover.prove(BLACK), prover.prove(BLACK, { isThorough: true })], ["not-found", "disproved"]);
});
