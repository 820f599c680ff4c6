import assert from "node:assert/strict";
import { centralStart } from "../../../bench/train/starts.ts";
import { formatPoints } from "../../../lib/gomoku/coordinates.ts";
import { Random } from "../../../lib/random.ts";

Deno.test("E-14 three central stones reach every start that the renju rules allow, and no other", () => {
  const random = new Random(1);
  const settings = { rules: "renju", win: 5, rows: 15, columns: 15 };
  const starts = Array.from({ length: 2500 }, () => formatPoints(centralStart(settings, random, 3).moves));
  assert(starts.every((start) => /^h8 [g-i][7-9] [f-j]([6-9]|10)$/.test(start)));
  assert.equal(new Set(starts).size, 8 * 23);
});
