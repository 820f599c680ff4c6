import assert from "node:assert/strict";
import { REASONS, treeOf } from "../../../../lib/gomoku/history/tree.ts";
import { writeRecord } from "../../../../lib/records/write.ts";
import { after } from "../../../support/games.ts";
import { read } from "../../../support/sample_records.ts";

Deno.test("R-7 each result with its reason, and the clock, read back from SGF and from the save", () => {
  for (const reason of REASONS) {
    const result = reason === "agreement" ? "draw" : "white";
    const header = { names: {}, result, reason, clock: { base: 5000, increment: 50 } };
    for (const format of ["sgf", "json"]) {
      assert.deepEqual(read(writeRecord(treeOf(after("h8"), header), format).text).tree.header, header);
    }
  }
});

Deno.test("R-7 other programs' results are read, and the board counts for more than they do", () => {
  const resultOf = (text, moves = "") => {
    const { result, reason } = read(`(;SZ[15]RE[${text}]${moves})`).tree.header;
    return [result, reason].join(" ").trim();
  };
  assert.deepEqual(["B+Resign", "w+t", "B+1", "Draw", "0", "Void", "*"].map((text) => resultOf(text)), [
    "black resignation",
    "white time",
    "black",
    "draw",
    "draw",
    "",
    "",
  ]);
  assert.equal(resultOf("W+R", "AB[aa:ea]"), "");
});
