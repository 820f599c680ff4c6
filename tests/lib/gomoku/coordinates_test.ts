import assert from "node:assert/strict";
import { columnName, formatPoint, parsePoint } from "../../../lib/gomoku/coordinates.ts";

Deno.test("G-8 columns are named as in a spreadsheet, i included", () => {
  assert.deepEqual([0, 8, 25, 26, 701, 702, 999].map(columnName), ["a", "i", "z", "aa", "zz", "aaa", "all"]);
});

Deno.test("G-8 every column's name reads back, in either case", () => {
  for (let column = 0; column < 1000; column++) {
    const name = formatPoint({ row: 9, column });
    for (const typed of [name, ` ${name.toUpperCase()} `]) assert.deepEqual(parsePoint(typed), { row: 9, column });
  }
});

Deno.test("G-8 anything but letters and then digits is no point", () => {
  for (const text of ["", "h", "8", "8h", "h8x", "h-8", "h8 i9", "abcd1"]) {
    assert.equal(parsePoint(text), undefined, text);
  }
});
