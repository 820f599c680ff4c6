import assert from "node:assert/strict";
import { Hints } from "../../../../lib/gomoku/proof/hints.ts";
import { ALL_BY_FOURS } from "../../../../lib/gomoku/proof/plan.ts";
import { Proof } from "../../../../lib/gomoku/proof/proof.ts";
import { Shelf } from "../../../../lib/gomoku/proof/shelf.ts";

/** `settle` gives the first open position an entry, as the prover would. */
function growing() {
  const settings = { rules: "freestyle", rows: 15, columns: 15, win: 5 };
  const proof = new Proof(settings, "black", { stones: [[1], [2]], turn: 0 });
  const shelf = new Shelf(proof);
  const open = (busy) => proof.openPositions(busy).next().value;
  function settle(move, cited, doubt = 0) {
    const { key, position, links } = open();
    const entry = { position, plan: { move, answers: ALL_BY_FOURS }, cited, plies: 1 };
    proof.add(entry);
    shelf.weigh(entry, doubt, links);
    return key;
  }
  return { proof, shelf, open, settle, moveAt: (key) => proof.entries.get(key)?.plan.move };
}

Deno.test("W-5 a move that turns out worse than it looked is set aside, and comes back if no other will do", () => {
  const { shelf, open, settle, moveAt } = growing();
  const root = settle(3, [4], 0.2);
  const key = settle(5, [6], 0.05);
  settle(7, [8], 0.06);
  assert.equal(moveAt(key), 5);
  settle(9, [10], 0.2);
  assert.deepEqual([moveAt(root), moveAt(key), open().links.length], [3, 5, 2]);
  assert.equal(shelf.restore(open().key, open().links), true);
  assert.deepEqual([moveAt(key), shelf.keysAfter(key).length], [undefined, 1]);
  assert(shelf.chanceToBeat(key) > 0.8);
  assert.deepEqual([shelf.restore(key, open().links), moveAt(key), shelf.restore(key, [])], [true, 5, false]);
  assert.deepEqual([moveAt(root), shelf.chanceToBeat(key)], [3, 0]);
});

Deno.test("W-5 a line that gets no surer, and leaves more and more replies open, is given up", () => {
  const { settle, moveAt } = growing();
  const root = settle(3, [4, 5, 6], 0.05);
  const kept = [1, 2, 3, 4, 5, 6].map((step) => {
    const isKept = moveAt(root) === 3;
    settle(20 * step, [1, 2, 3].map((reply) => 20 * step + reply), 0.05);
    return isKept;
  });
  assert.deepEqual(kept, [true, true, true, true, false, false]);
});

Deno.test("W-5 of the moves that were set aside the least doubtful comes back", () => {
  const { shelf, settle, moveAt } = growing();
  const root = settle(3, [4], 0.01);
  settle(5, [6], 0.3);
  settle(7, [8], 0.01);
  settle(9, [10], 0.1);
  shelf.restore(root, []);
  assert.equal(moveAt(root), 7);
});

Deno.test("W-5 a second prover is sent into another branch", () => {
  const { open, settle } = growing();
  settle(3, [4, 5]);
  const first = settle(6, [7, 8]);
  const replies = (busy) => open(busy).links.map(({ reply }) => reply);
  assert.deepEqual([replies(), replies(new Set([first]))], [[4, 7], [5]]);
});

Deno.test("W-5 what won against a reply is tried against it again after a four and its block", () => {
  const { proof, open, settle } = growing();
  settle(3, [4, 5]);
  settle(20, []);
  settle(6, [4]);
  assert.equal(new Hints(proof).after(open().links)[0].move, 20);
});
