import assert from "node:assert/strict";
import { ALL_BY_FOURS, BY_FOURS } from "../../../../lib/gomoku/proof/plan.ts";
import { after } from "../../../../lib/gomoku/proof/position.ts";
import { Proof } from "../../../../lib/gomoku/proof/proof.ts";
import { Shelf } from "../../../../lib/gomoku/proof/shelf.ts";

const cells = (first, count) => Array.from({ length: count }, (_, index) => first + index);
const entryOf = (position, move, cited) => ({ position, plan: { move, answers: ALL_BY_FOURS }, cited, plies: 1 });

/** Four replies at the root are settled at once. The fifth is answered by `move`, with so many entries below it. */
function growing() {
  const proof = new Proof({ rules: "freestyle", rows: 15, columns: 15, win: 5 }, "black", {
    stones: [[1], [2]],
    turn: 0,
  });
  const root = entryOf(proof.root, 3, cells(4, 5));
  const settle = (entry) =>
    proof.citationsOf(entry).slice(0, -1).forEach(({ position }) =>
      proof.add({ position, plan: BY_FOURS, cited: [], plies: 1 })
    );
  proof.add(root);
  settle(root);
  const position = after(after(proof.root, 3), 8);
  const [key, shelf] = [proof.keyOf(position), new Shelf(proof)];
  function answer(move, count) {
    const entry = entryOf(position, move, cells(30, count));
    proof.add(entry);
    settle(entry);
    shelf.weed([...proof.openPositions()][0].links);
  }
  return { proof, shelf, key, answer, chosen: () => proof.entries.get(key)?.plan.move };
}

Deno.test("W-5 a move whose proof outgrows those beside it is set aside, and comes back if no other will do", () => {
  const { shelf, key, answer, chosen } = growing();
  answer(10, 40);
  assert.equal(chosen(), 10);
  answer(10, 100);
  assert.deepEqual([chosen(), shelf.keysAfter(key).length], [undefined, 1]);
  assert.deepEqual([shelf.restore(key), chosen(), shelf.restore(key)], [true, 10, false]);
});

Deno.test("W-5 when every move grows large the first is taken up for good", () => {
  const { proof, shelf, answer, chosen } = growing();
  for (const move of [10, 11, 12]) answer(move, 100);
  shelf.weed([...proof.openPositions()][0].links);
  assert.equal(chosen(), 10);
});
