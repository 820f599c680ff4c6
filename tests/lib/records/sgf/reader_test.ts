import assert from "node:assert/strict";
import { assertFails, said } from "../../../support/assertions.ts";
import { names } from "../../../support/games.ts";
import { movesOf, read, SAMPLES } from "../../../support/sample_records.ts";

Deno.test("R-2 SGF gives an oblong size, coded rules and a win length", () => {
  assert.deepEqual(read("(;SZ[9:5]RU[1]XW[4])").game.settings, { rows: 5, columns: 9, win: 4, rules: "standard" });
});

Deno.test("R-2 set-up stones may come as rectangles and be erased, and PL says who moves", () => {
  const { game } = read("(;SZ[9:5]AB[aa:bb]AW[ie][ce];AE[ce]PL[B])");
  assert.deepEqual([names(game.setup), game.turn], ["a4 a5 b4 b5 i1", "black"]);
  assert.equal(read("(;PL[W])").game.turn, "white");
});

Deno.test("R-2 [tt] is a pass only on a board too small to have that point", () => {
  assert.deepEqual(["SZ[19]", "SZ[20]", ""].map((size) => movesOf(`(;${size};B[tt])`)), ["", "t1", "t1"]);
});

Deno.test("R-2 a later game can be chosen, and the others are mentioned", () => {
  assert.equal(movesOf("(;B[aa])(;B[hh])", { game: 2 }), "h8");
  assert.match(said(read(SAMPLES.sgf + SAMPLES.sgf).notes), /2 games/);
});

Deno.test("R-3 SGF that Fives cannot play out is refused with the cause", () => {
  assertFails(() => read("(;AB[aa]AW[aa])"), /two stones on "aa"/);
  assertFails(() => read("(;B[h8])"), /"h8" is not a point/);
  assertFails(() => read("(;SZ[big])"), /size should be like/);
  assertFails(() => read("(;XW[six])"), /win length should be a number/);
});
