import assert from "node:assert/strict";
import { NO_CELL } from "../../../../ai/gomoku/board/grid.ts";
import { NOT_FOUND } from "../../../../ai/gomoku/proof/proof_table.ts";
import { FOUR_THREE_PICTURE, loadPicture } from "../../../support/engine.ts";

/** The cell and the two numbers of each move of `FOUR_THREE_PICTURE`, taken as equally likely. */
function numbersOf({ prover: { initialNumbers, moves: { stack } }, at }, hasMore = false) {
  stack.top = 0;
  for (const cell of [at.a, at.b]) stack.push(cell, 0);
  const numbers = [];
  initialNumbers.write(true, hasMore, numbers, 0);
  return numbers;
}

Deno.test("E-5 no guess passes for a result", () => {
  const numbers = numbersOf(loadPicture("freestyle", "black", FOUR_THREE_PICTURE));
  assert(numbers.every((number) => number > 0 && number < NOT_FOUND));
});

Deno.test("E-5 a skeptical search holds less against an unlikely attack, and no more against the likeliest", () => {
  const { prover: { initialNumbers, moves: { stack } }, at } = loadPicture("freestyle", "black", FOUR_THREE_PICTURE);
  stack.top = 0;
  stack.push(at.a, 500);
  stack.push(at.b, 0);
  const [trusting, skeptical] = [false, true].map((isSkeptical) => {
    const numbers = [];
    initialNumbers.isSkeptical = isSkeptical;
    initialNumbers.write(true, false, numbers, 0);
    return numbers;
  });
  assert.equal(skeptical[1], trusting[1]);
  assert(skeptical[4] < trusting[4] / 4);
});

Deno.test("E-5 the quiet attacks wait as one move, which looks harder than a fork", () => {
  const numbers = numbersOf(loadPicture("freestyle", "black", FOUR_THREE_PICTURE), true);
  assert(numbers[6] === NO_CELL && numbers[7] > numbers[1]);
});

Deno.test("E-5 a move that has won before is tried first, until it is forgotten", () => {
  const position = loadPicture("freestyle", "black", FOUR_THREE_PICTURE);
  const before = numbersOf(position);
  position.prover.initialNumbers.learn(position.at.b);
  const [, fork, , , learned] = numbersOf(position);
  assert(learned > 0 && learned < fork);
  position.prover.initialNumbers.forget();
  assert.deepEqual(numbersOf(position), before);
});
