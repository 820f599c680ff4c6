import assert from "node:assert/strict";
import { FOUR_THREE_PICTURE, loadPicture } from "../../../support/engine.ts";

Deno.test("E-4 the attacker is offered no forbidden move", () => {
  const picture = `
    . . X
    . . X
    X X a`;
  const offered = ["standard", "house"].map((rules) => {
    const { prover: { moves }, at } = loadPicture(rules, "black", picture);
    moves.listAttacks(99, false);
    return moves.listed().includes(at.a);
  });
  assert.deepEqual(offered, [true, false]);
});

Deno.test("E-4 the defenses to a four-three are the cells of its run", () => {
  const { prover: { moves }, at } = loadPicture("freestyle", "white", FOUR_THREE_PICTURE);
  assert.equal(moves.listDefenses(99), 6);
  assert(moves.listed().includes(at.a) && moves.listed().includes(at.b) && moves.listed().length === 5);
});
