import assert from "node:assert/strict";
import { formatXY, parseXY } from "../../../lib/gomocup/points.ts";
import { parsePoint } from "../../../lib/gomoku/coordinates.ts";

Deno.test("P-1 a protocol point is the column and then the row, from 0 at the top left", () => {
  assert.deepEqual(["a15", "c1"].map((name) => formatXY(parsePoint(name), 15)), ["0,0", "2,14"]);
  assert.deepEqual(parseXY(" 2 , 14 ", 15), parsePoint("c1"));
});

Deno.test("P-2 anything but two whole numbers is no point", () => {
  for (const text of ["", "7", "7,7,1", "7.5,7", "h8"]) assert.equal(parseXY(text, 15), undefined, text);
});
