import assert from "node:assert/strict";
import { findGames, scanGame } from "../../../../lib/records/sgf/syntax.ts";
import { assertFails } from "../../../support/assertions.ts";

const gamesIn = (text) =>
  findGames(text).map((span) => {
    const nodes = [];
    scanGame(text, span, (properties, parent, line) => nodes.push({ properties, parent, line }) - 1);
    return nodes;
  });

Deno.test("R-2 each SGF node knows its parent", () => {
  assert.deepEqual(gamesIn("(;A[1](;A[2](;A[3])(;A[4]))(;A[5]))")[0].map(({ parent }) => parent), [-1, 0, 1, 1, 0]);
});

Deno.test("R-1 text around the games is ignored, and each node knows its line", () => {
  const games = gamesIn("From: Ann (club)\n( ;A[1]\n;A[2])\nand (;D\n(;A[3]) bye");
  assert.deepEqual(games.map((nodes) => nodes.map(({ line }) => line)), [[2, 3], [5]]);
});

Deno.test("R-1 values are unescaped, and long or small names shortened", () => {
  const [[{ properties }]] = gamesIn("(;C[a\\]b\\\\ c\\\nd(;)]AddBlack[aa] [bb]sz[9])");
  assert.deepEqual(properties, [["C", "a]b\\ cd(;)"], ["AB", "aa", "bb"], ["SZ", "9"]]);
});

Deno.test("R-3 broken SGF is refused with its line", () => {
  assertFails(() => gamesIn("(;B[aa]\n"), /Line 2.*starts on line 1 has no closing "\)"/);
  assertFails(() => gamesIn("(;\nB[aa\n"), /Line 2.*no closing "\]"/);
  assertFails(() => gamesIn("(;B;W[aa])"), /"B" has no value/);
  assertFails(() => gamesIn("(;B[aa]?)"), /"\?" does not belong/);
});

Deno.test("R-3 nesting deeper than the call stack is read", () => {
  assert.equal(gamesIn("(;".repeat(30_000) + ")".repeat(30_000))[0].length, 30_000);
});

Deno.test("R-3 a damaged first node is refused, rather than a variation being taken for the game", () => {
  assertFails(() => gamesIn("(;G?M[4];B[aa](;W[bb])(;W[cc]))"), /"G" has no value/);
  assert.deepEqual(gamesIn("(;S\nZ[9](;B[aa])(;B[bb]))").map(([{ properties }]) => properties), [[["SZ", "9"]]]);
});
