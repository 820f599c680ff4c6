import assert from "node:assert/strict";
import { parsePoint } from "../../../lib/gomoku/coordinates.ts";
import { reasonsFor } from "../../../lib/gomoku/move_reasons.ts";
import { describeReasons } from "../../../lib/ui/reasons.ts";
import { points, setUp } from "../../support/games.ts";

function said(black, white, move, settings = {}, finding = undefined) {
  const game = setUp(black, white, { rules: "freestyle", ...settings });
  return describeReasons(reasonsFor(game, parsePoint(move), finding), "black", game.settings.win);
}

Deno.test("H-1 a move is explained in the game's words", () => {
  assert.equal(said("a1", "h8 i8 j8", "k8"), "blocks White's open three");
  assert.equal(said("a1", "h8 i8 j8 k8", "l8"), "blocks only one end of White's open four");
  assert.equal(said("h8 i8 j8 k9 k10", "g8", "k8"), "makes a four and a three at once");
  assert.equal(said("a1", "i8 j8 k9 k10", "k8"), "takes the point where White would make two open threes");
  assert.equal(said("a1", "s19", "j10"), "");
  assert.equal(
    said("h8 i8 j8 k9 k10", "g8", "k8", {}, { line: points("k8 l8 k11 k12 k7"), winIn: 5 }),
    "makes a four and a three at once, and begins a win by fours: k8, k11, k7",
  );
});

Deno.test("H-1 lines are named by the win length, and only for what the rules let them become", () => {
  assert.equal(said("h8 i8 j8 k8 h9 i10 j11 k12", "a1", "g8", { win: 7 }), "makes two open fives at once");
  assert.equal(said("h8 i8 j8 k8 l8", "g8", "m8", { win: 7 }), "makes a six");
  assert.equal(said("h8 i8 j8 m8", "g8", "k8"), "makes a four");
  assert.equal(said("h8 i8 j8 m8", "g8", "k8", { rules: "standard" }), "");
  assert.equal(said("h8 i8 j8", "m8", "k8"), "makes an open four");
  assert.equal(said("h8 i8 j8", "m8", "k8", { rules: "caro" }), "makes a four");
});
