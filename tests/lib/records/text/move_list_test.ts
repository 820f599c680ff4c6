import assert from "node:assert/strict";
import { assertFails, said } from "../../../support/assertions.ts";
import { movesOf, read, SAMPLES } from "../../../support/sample_records.ts";

Deno.test("R-1 a move list is read however it is typed", () => {
  const lists = [
    "h8i9j10",
    "1.h8 2.i9 3.j10",
    "1 h8\n2 i9\n3 j10",
    "h8_i9_j10",
    "H8, I9, J10",
    "Moves: h8-i9-j10",
    "ｈ８、ｉ９、ｊ１０",
    "# a comment\nh8 i9\n\nj10 1-0",
  ];
  for (const list of lists) assert.equal(movesOf(list), "h8 i9 j10", list);
});

Deno.test("R-2 a line taken as a title is reported", () => {
  assert.match(said(read(SAMPLES.moveList).notes), /Line 1, "Club night, game 2", was taken as a title/);
});

Deno.test("R-2 PlayOK's tags give the size and start each game", () => {
  const file = SAMPLES.playOk + SAMPLES.playOk.replace("h8", "a1").replace("61,15", "61,17");
  assert.deepEqual([movesOf(file), movesOf(file, { game: 2 })], ["h8 i9 j10", "a1 i9 j10"]);
  assert.equal(read(file, { game: 2 }).game.settings.rows, 17);
});

Deno.test("R-2 the names follow the colors that Swap2 gave the players", () => {
  const namesAfter = (moves) => read(`[Black "First"]\n[White "Second"]\n${moves}`).tree.header.names;
  assert.deepEqual(namesAfter("1. h8 i9 2. j10 white"), { black: "First", white: "Second" });
  assert.deepEqual(namesAfter("1. h8 i9 2. j10 black"), { black: "Second", white: "First" });
  assert.deepEqual(namesAfter("1. h8 i9 2. j10 a1 3. a3 -- 4. white"), { black: "Second", white: "First" });
});

Deno.test("R-3 a slip in a list is refused with its line, and not taken as a title or a move number", () => {
  assertFails(() => read("h8 i9\nj10 zz k11"), /Line 2.*"zz"/);
  assertFails(() => read("h8 i9 oops j10\nk11"), /Line 1.*"oops"/);
  assertFails(() => read("h8 i9 10 k11"), /Line 1.*"10"/);
  assertFails(() => read("Dear diary"), /is not SGF, psq/);
});

Deno.test("R-2 a Rules or Variant tag gives the rule set", () => {
  for (const tag of ["Rules", "Variant"]) assert.equal(read(`[${tag} "Renju"]\nh8`).game.settings.rules, "renju");
});
