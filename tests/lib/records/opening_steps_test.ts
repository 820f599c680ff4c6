import assert from "node:assert/strict";
import { treeOf } from "../../../lib/gomoku/history/tree.ts";
import { writeRecord } from "../../../lib/records/write.ts";
import { said } from "../../support/assertions.ts";
import { openingAfter } from "../../support/openings.ts";
import { read } from "../../support/sample_records.ts";

const STEPS = "h8, h9, h7, swap, h6, declare 2, stay, offer g8 a1, a1".split(", ");

Deno.test("R-7 SGF and the save keep the rule, the swaps and the offers, at every step", () => {
  for (let count = 0; count <= STEPS.length; count++) {
    const opening = openingAfter("soosyrv", STEPS.slice(0, count).join(", "));
    for (const format of ["sgf", "json"]) {
      assert.deepEqual(read(writeRecord(treeOf(opening.game, { opening }), format).text).tree.header.opening, opening);
    }
  }
});

Deno.test("R-7 steps that do not fit the game are left out with a note, and the moves are read", () => {
  const opening = openingAfter("soosyrv", STEPS.join(", "));
  const { text } = writeRecord(treeOf(opening.game, { opening }), "sgf");
  for (
    const [from, to, note] of [
      ["B[ao]", "B[bo]", /do not match/],
      ["[a1]", "", /do not match/],
      ["soosyrv", "sakata", /"sakata" is not one/],
      ["RU[renju]", "RU[standard]", /is for renju/],
      ["declare 2", "declare 3", /3 fifth moves, not 2/],
      ["[stay]", "[wait]", /"wait" is not a step/],
    ]
  ) {
    const { tree, game, notes } = read(text.replace(from, to));
    assert.deepEqual([tree.header.opening, game.moves.length], [undefined, 5]);
    assert.match(said(notes), note);
  }
});
