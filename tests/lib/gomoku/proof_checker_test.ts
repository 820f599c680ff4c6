import assert from "node:assert/strict";
import { formatPoints } from "../../../lib/gomoku/coordinates.ts";
import { play, stonesOf } from "../../../lib/gomoku/game.ts";
import { findEscape } from "../../../lib/gomoku/proof_checker.ts";
import { BANNED_BLOCK_PICTURE, FOUR_THREE_PICTURE } from "../../support/engine.ts";
import { gameFrom, points, setUp } from "../../support/games.ts";

/** An attacker who plays the first of these points that is free. */
const playing = (...wanted) => (game) => Promise.resolve(wanted.find((point) => play(game, point).ok) ?? null);

Deno.test("E-4 a four and a three leave no escape", async () => {
  const { game, at } = gameFrom("freestyle", "black", FOUR_THREE_PICTURE);
  assert.equal(await findEscape(game, "black", playing(at.a, ...points("i8"))), null);
});

Deno.test("E-4 a four that is simply blocked is shown up by that block", async () => {
  const { game, at } = gameFrom("freestyle", "black", "O X X X a b");
  assert.equal(formatPoints(await findEscape(game, "black", playing(at.a))), formatPoints([at.a, at.b]));
});

Deno.test("E-4 a defense far from the attack is tried too", async () => {
  const threes = "f8 g8 h8 f12 g12 h12";
  const attack = playing(...points("i8 i12 e8 e12"));
  const escapeWith = (white) => findEscape(setUp(threes, white, { rules: "freestyle" }, "white"), "black", attack);
  assert.equal(await escapeWith("p1 q1"), null);
  assert.match(formatPoints(await escapeWith("p1 q1 r1")), /^[no]1 /);
});

Deno.test("E-4 a forbidden block is no defense", async () => {
  const escapes = [];
  for (const rules of ["renju", "freestyle"]) {
    const { game, at } = gameFrom(rules, "white", BANNED_BLOCK_PICTURE);
    escapes.push(await findEscape(game, "white", playing(at.a)) !== null);
  }
  assert.deepEqual(escapes, [false, true]);
});

Deno.test("E-4 a four is also met by a five elsewhere, and under Caro rules by a stone beyond its end", async () => {
  const attack = playing(...points("e1"));
  const escape = (black, white, rules) => findEscape(setUp(black, white, { rules }, "black"), "black", attack);
  assert.equal(formatPoints(await escape("b1 c1 d1", "h8 i8 j8 k8", "freestyle")), "e1 g8");
  // After the block on f1 Black makes an open four. The block on g1 makes White a four first.
  const afterFour = (rules) =>
    findEscape(setUp("b1 c1 d1 j8 k8 l8", "a1 g2 g3 g4", { rules }, "black"), "black", playing(...points("e1 m8")));
  assert.equal(await afterFour("standard"), null);
  assert.match(formatPoints(await afterFour("caro")), /^e1 g1 /);
});

Deno.test("E-4 an illegal attacking move, and a draw, are escapes", async () => {
  const game = setUp("f8 g8 h8", "a1");
  assert.deepEqual(await findEscape(game, "black", () => Promise.resolve(stonesOf(game)[0])), []);
  const nearlyFull = setUp("a1 c1 a2 b3", "b1 b2 c2 a3", { rows: 3, columns: 3, win: 3, rules: "freestyle" });
  assert.equal(formatPoints(await findEscape(nearlyFull, "black", playing(...points("c3")))), "c3");
});
