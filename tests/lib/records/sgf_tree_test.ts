import assert from "node:assert/strict";
import { parseSgfGames } from "../../../lib/records/sgf_tree.ts";
import { assertFails } from "../../support/assertions.ts";

const mainLine = ({ nodes }) => nodes.map(({ properties }) => Object.fromEntries(properties));

Deno.test("R-2 the first branch at each fork is the main line, and the others are counted", () => {
  const [game] = parseSgfGames("(;A[1](;A[2](;A[3])(;A[4]))(;A[5]))");
  assert.deepEqual([mainLine(game), game.variations], [[{ A: ["1"] }, { A: ["2"] }, { A: ["3"] }], 2]);
});

Deno.test("R-1 text around the games is ignored, and each node knows its line", () => {
  const games = parseSgfGames("From: Ann (club)\n( ;A[1]\n;A[2])\nand\n(;A[3]) bye");
  assert.deepEqual(games.map(({ nodes }) => nodes.map(({ line }) => line)), [[2, 3], [5]]);
});

Deno.test("R-1 values are unescaped, repeated properties joined, and long or small names shortened", () => {
  const [game] = parseSgfGames("(;C[a\\]b\\\\ c\\\nd(;)]AddBlack[aa] [bb]AB[cc]sz[9])");
  assert.deepEqual(mainLine(game), [{ C: ["a]b\\ cd(;)"], AB: ["aa", "bb", "cc"], SZ: ["9"] }]);
});

Deno.test("R-3 broken SGF is refused with its line", () => {
  assertFails(() => parseSgfGames("(;B[aa]\n"), /Line 2.*starts on line 1 has no closing "\)"/);
  assertFails(() => parseSgfGames("(;\nB[aa\n"), /Line 2.*no closing "\]"/);
  assertFails(() => parseSgfGames("(;B;W[aa])"), /"B" has no value/);
  assertFails(() => parseSgfGames("(;B[aa]?)"), /"\?" does not belong/);
});

Deno.test("R-3 nesting is read to 10,000 deep, and refused beyond", () => {
  assert.equal(parseSgfGames("(;".repeat(10_000) + ")".repeat(10_000))[0].nodes.length, 10_000);
  assertFails(() => parseSgfGames("(;".repeat(10_001)), /10000 deep/);
});
