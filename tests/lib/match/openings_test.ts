import assert from "node:assert/strict";
import { formatPoints } from "../../../lib/gomoku/coordinates.ts";
import { positionKey } from "../../../lib/gomoku/symmetry.ts";
import { balancedOpening, nthOpening, parseOpenings, randomOpening } from "../../../lib/match/openings.ts";
import { Random } from "../../../lib/random.ts";
import { assertFails } from "../../support/assertions.ts";
import { VARIED_SETTINGS } from "../../support/games.ts";

const SETTINGS = { rules: "freestyle", rows: 9, columns: 9, win: 5 };
const movesIn = (text) => parseOpenings(text, SETTINGS).map(({ moves }) => formatPoints(moves));

Deno.test("P-4 openings are points or offsets from the center, with any line ending", () => {
  for (const end of ["\n", "\r\n", "\r"]) {
    assert.deepEqual(movesIn(["# two forms", "e5 f6", "", "0,0, 1,2, -1,0"].join(end)), ["e5 f6", "e5 f3 d5"]);
  }
});

Deno.test("P-4 a bad opening is refused with its line", () => {
  assertFails(() => movesIn("e5\nMy openings"), /Line 2.*Start a title with #/);
  assertFails(() => movesIn("e5 e5"), /Line 1.*taken/);
  assertFails(() => movesIn("a1 a2 b1 b2 c1 c2 d1 d2 e1"), /Line 1.*finished/);
  assertFails(() => movesIn("# nothing"), /no openings/);
});

Deno.test("P-4 openings come in order, and then in each symmetry that the board has", () => {
  const played = (settings) => {
    const openings = parseOpenings("a2\nb3", settings);
    return Array.from({ length: 16 }, (_, index) => formatPoints(nthOpening(openings, index).moves));
  };
  assert.deepEqual(played(SETTINGS).slice(0, 4), ["a2", "b3", "a8", "b7"]);
  assert.equal(new Set(played(SETTINGS)).size, 16);
  assert.equal(new Set(played({ ...SETTINGS, columns: 12 })).size, 8);
});

Deno.test("P-4 a random opening has a few stones and is never over", () => {
  const random = new Random(4);
  for (const settings of VARIED_SETTINGS) {
    const { moves, outcome } = randomOpening(settings, random);
    assert(moves.length >= 3 && moves.length <= 8 && outcome === null);
  }
  assert.equal(randomOpening(SETTINGS, random, 3).moves.length, 3);
});

Deno.test("P-4 a balanced opening is the first that is about even, or else the most even", async () => {
  for (const [chances, chosen] of [[[0.9, 0.1, 0.6, 0.5], 2], [[0.9, 0.25, 0.8], 1]]) {
    const judged = [];
    const judge = (game) => ({ chance: chances[judged.push(game) - 1] ?? 1 });
    assert.equal(judged.indexOf(await balancedOpening(SETTINGS, new Random(1), judge, 1)), chosen);
  }
});

Deno.test("P-4 a random opening's stones are close together, however large the board", () => {
  const { moves } = randomOpening({ ...SETTINGS, rows: 99, columns: 99 }, new Random(4), 20);
  for (const coordinates of [moves.map(({ row }) => row), moves.map(({ column }) => column)]) {
    assert(Math.max(...coordinates) - Math.min(...coordinates) <= 6);
  }
});

Deno.test("P-8 openings are the same in another order, turned or mirrored, but not in other colors", () => {
  const settings = { rows: 15, columns: 15, win: 5, rules: "renju" };
  const [key, ...others] = parseOpenings("h8 h9 j9\ng6 g8 h8\nh9 h8 j9", settings).map(positionKey);
  assert.deepEqual(others.map((other) => other === key), [true, false]);
});
