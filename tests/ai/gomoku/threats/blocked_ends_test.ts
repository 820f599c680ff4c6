import assert from "node:assert/strict";
import { play } from "../../../../lib/gomoku/game.ts";
import { advise } from "../../../support/engine.ts";
import { gameFrom } from "../../../support/games.ts";

Deno.test("E-8 under Caro rules every level finds the one block that stops both fives", async () => {
  const { game, at } = gameFrom("caro", "white", "O . X X X X a");
  for (const level of [1, 4, 8]) {
    assert.deepEqual((await advise(game, { level, seed: 1, limits: { nodes: 500 } })).best, at.a);
  }
});

Deno.test("E-8 under Caro rules a four must win against both of its blocks", async () => {
  // After `a` and the plain block, `c` makes an open four. But White can close the end instead, on `c` itself.
  const picture = `
    . . . . . . .
    . . . . . . X
    . . . . . . X
    . . . . . . X
    O X X X a . c`;
  const { game, at } = gameFrom("caro", "black", picture);
  const next = play(game, at.a).game;
  assert.deepEqual((await advise(next, { level: 8, limits: { nodes: 2000 } })).best, at.c);
  assert.equal((await advise(next, { goal: "defend", limits: { nodes: 2000 } })).winIn === -4, false);
});
