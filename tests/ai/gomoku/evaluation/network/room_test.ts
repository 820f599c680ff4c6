import assert from "node:assert/strict";
import { drawishnessOf, overstatementOn } from "../../../../../ai/gomoku/evaluation/network/room.ts";

const on = (rows, columns, { stones = 0, rules = "house", guess = 0 } = {}) =>
  drawishnessOf(guess, { rows, columns, win: 5, rules }, stones);

Deno.test("E-11 a board that fills up grows drawn, from empty to full", () => {
  const [empty, half, full] = [0, 180, 361].map((stones) => on(19, 19, { stones }));
  assert(empty < 0.02 && half > 0.3 && half < 0.7 && full > 0.99, `${empty} ${half} ${full}`);
});

Deno.test("E-11 length gives a narrow board no room, whichever way it lies", () => {
  assert(on(5, 1000) > 0.95 && on(1000, 5) > 0.95);
  assert(on(10, 30) < on(10, 10));
  assert(on(1000, 1000) < 1e-9);
});

Deno.test("E-11 both kinds of Caro are drawn more often, and so is what the network thinks drawn", () => {
  for (const change of [{ rules: "caro" }, { rules: "caro-freestyle" }, { guess: 3 }]) {
    assert(on(15, 15, change) > on(15, 15), JSON.stringify(change));
  }
});

Deno.test("E-11 a lead counts for less the smaller a board is below 11x11, but always for something", () => {
  const [five, seven, nine, eleven, largest] = [5, 7, 9, 11, 1000].map((side) =>
    overstatementOn({ rows: side, columns: side, win: 5, rules: "house" })
  );
  assert(Infinity > five && five > seven && seven > nine && nine > eleven);
  assert.equal(eleven, largest);
});
