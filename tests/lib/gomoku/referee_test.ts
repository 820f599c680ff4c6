import assert from "node:assert/strict";
import { ScratchBoard } from "../../../lib/gomoku/board.ts";
import { findLegalMove, judge } from "../../../lib/gomoku/referee.ts";
import { gameFrom } from "../../support/games.ts";

const verdictOn = ({ game, at }) => judge(new ScratchBoard(game.board), game.settings, at.a, game.turn);

Deno.test("G-2 a five wins, even if its stone also makes a forbidden shape", () => {
  const picture = `
    . X . . X
    . . X . X
    . . . X X
    X X X X a`;
  for (const rules of ["house", "renju"]) {
    const verdict = verdictOn(gameFrom(rules, "black", picture));
    assert.deepEqual([verdict.kind, verdict.stones.length], ["win", 5]);
  }
});

Deno.test("G-3 a five wins, even if its stone also makes an overline", () => {
  const picture = `
    . . . X . .
    . . . X . .
    X X X a X X
    . . . X . .
    . . . X . .`;
  for (const rules of ["house", "standard", "renju"]) {
    const verdict = verdictOn(gameFrom(rules, "black", picture));
    assert.deepEqual([verdict.kind, verdict.stones.length], ["win", 5]);
  }
});

Deno.test("G-7 the look for a legal move passes over stones and bans, and wraps round the board", () => {
  const picture = `
    O X a
    X O X
    b O O`;
  const { game, at } = gameFrom("house", "black", picture, { corner: "a1", rows: 3, columns: 3, win: 3 });
  const found = (color) => findLegalMove(new ScratchBoard(game.board), game.settings, color, at.a);
  assert.deepEqual([found("black"), found("white")], [at.b, at.a]);
});
