import assert from "node:assert/strict";
import { NEVER } from "../../../../ai/gomoku/proof/proof_table.ts";
import { FOUR_THREE_PICTURE, loadPicture } from "../../../support/engine.ts";

/** The proof and disproof numbers of the two moves of `FOUR_THREE_PICTURE`, taken as equally likely. */
function numbersOf({ prover, at }) {
  const numbers = new Int32Array(4);
  prover.initialNumbers.write(Int32Array.of(at.a, at.b), 0, 2, true, numbers);
  return [...numbers];
}

Deno.test("E-5 a fork looks easier to prove than a bare four, and no guess passes for a result", () => {
  const numbers = numbersOf(loadPicture("freestyle", "black", FOUR_THREE_PICTURE));
  assert(numbers[0] < numbers[2]);
  assert(numbers.every((number) => number > 0 && number < NEVER));
});

Deno.test("E-5 a move that has won before is tried first, until it is forgotten", () => {
  const position = loadPicture("freestyle", "black", FOUR_THREE_PICTURE);
  const before = numbersOf(position);
  position.prover.initialNumbers.learn(position.at.b);
  const [fork, , learned] = numbersOf(position);
  assert(learned > 0 && learned < fork);
  position.prover.initialNumbers.forget();
  assert.deepEqual(numbersOf(position), before);
});
