import assert from "node:assert/strict";
import { examplesOf } from "../../../bench/train/examples.ts";
import { points } from "../../support/games.ts";

/** Black's search says 70%, and White's then 10%. */
function examples(blackPlayed) {
  const [black, best, white] = points(`${blackPlayed} i8 g8`);
  const steps = [{ played: black, best, chance: 0.7 }, { played: white, best: white, chance: 0.1 }];
  const settings = { rules: "freestyle", win: 5, rows: 15, columns: 15 };
  const words = examplesOf({ settings, opening: points("h8 h9"), steps, outcome: "black" }, 4);
  const listAt = (start, count) =>
    Array.from({ length: count }, (_, index) => words.slice(start + 5 * index).slice(0, 5));
  const [, states, positions] = words;
  return {
    states: listAt(4, states),
    positions: listAt(4 + 5 * states, positions),
    choices: words.slice(4 + 5 * (states + positions)),
  };
}

Deno.test("E-14 a position's target leans on the later searches only while the best moves were played", () => {
  assert.deepEqual(["i8", "i7"].map((played) => examples(played).positions[2][2]), [890_000, 700_000]);
});

Deno.test("E-14 a stone gives new states to the 33 cells on its lines, and ends their old ones", () => {
  const { states } = examples("i8");
  assert.equal(states.filter((state) => (state[4] & 0xffff) === 1).length, 33);
  assert.equal(states.filter((state) => state[4] >> 16 === 1).length, 33);
});

Deno.test("E-14 the best choice is the state of the cell that the search chose", () => {
  const { states, positions, choices } = examples("i7");
  const [across, up, , down] = states[choices[positions[2][4]] & 0xffff];
  // From i8: Black's h8 is one square back along the row, and White's h9 one square on along a diagonal.
  assert.deepEqual([across, up, down], [1 << 6, 0, 2 << 10]);
});
