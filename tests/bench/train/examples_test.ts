import assert from "node:assert/strict";
import { AT_MOST, EXACT } from "../../../ai/gomoku/search/transposition.ts";
import { BatchWriter } from "../../../bench/train/examples.ts";
import { wordOf } from "../../../bench/train/games_file.ts";
import { points } from "../../support/games.ts";

const inRows = (words, width) =>
  Array.from({ length: words.length / width }, (_, row) => [...words.subarray(width * row, width * (row + 1))]);

/** The batch of Black's search, which says 70%. White's then says 10%. */
function batchOf(blackPlayed, tree) {
  const [black, best, white] = points(`${blackPlayed} i8 g8`);
  const steps = [{ played: black, best, chance: 0.7, tree }, { played: white, best: white, chance: 0.1 }];
  const settings = { rules: "freestyle", win: 5, rows: 15, columns: 15 };
  const writer = new BatchWriter(5);
  writer.addTree({ settings, opening: points("h8 h9"), steps, outcome: "black" }, 0);
  const words = writer.take();
  let at = 0;
  const [, keys, changes, positions, choices] = Array.from(
    { length: 5 },
    () => words.subarray(at + 1, at += 1 + words[at]),
  );
  return { keys, changes: inRows(changes, 5), positions: inRows(positions, 8), choices: inRows(choices, 5) };
}

Deno.test("E-14 a root's target leans on the later searches only while the best moves were played", () => {
  assert.deepEqual(["i8", "i7"].map((played) => batchOf(played).positions[1][4]), [884_000, 700_000]);
});

Deno.test("E-14 a stone changes nine windows on each of its four lines", () => {
  const { changes, positions } = batchOf("i8");
  assert.deepEqual([positions.map(([count]) => count), changes.length], [[36, 36], 72]);
});

Deno.test("E-14 the best choice has the windows of the cell that the search chose", () => {
  const { keys, positions, choices } = batchOf("i7");
  const [across, up, , down] = choices[positions[1][7]].map((window) => keys[window] >> 1);
  // From i8: Black's h8 is the next square along the row, and White's h9 the next along a diagonal.
  assert.deepEqual([across, up, down], [1 << 6, 0, 2 << 6]);
});

Deno.test("E-14 each node of a tree is an example with its bound, and ends after those below it", () => {
  const [first, second, other] = points("i8 g8 i9").map(wordOf);
  const tree = Uint16Array.of(1, first, -200, EXACT, 2, second, 200, AT_MOST, 1, other, 0, AT_MOST);
  const nodes = batchOf("i8", tree).positions.slice(2);
  assert.deepEqual(
    nodes.map(([, end, flags, , chance, bound]) => [end, flags & 1, Math.sign(chance - 500_000), bound]),
    [[4, 1, -1, EXACT], [4, 0, 1, AT_MOST], [5, 1, 0, AT_MOST]],
  );
});
