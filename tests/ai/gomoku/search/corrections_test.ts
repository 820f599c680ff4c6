import assert from "node:assert/strict";
import { CORRECTIONS_BYTES } from "../../../../ai/gomoku/analysis/table_sizes.ts";
import { Corrections } from "../../../../ai/gomoku/search/corrections.ts";
import { NETWORK_TUNING, ONE_PLY, PATTERN_TUNING } from "../../../../ai/gomoku/search/tuning.ts";
import { loadPicture } from "../../../support/engine.ts";

/** Corrections that have seen the line a, b, c come out `points` above its evaluation, again and again. */
function taught(points, tuning = NETWORK_TUNING, memory = undefined) {
  const { board, at } = loadPicture("freestyle", "black", "a b c d e f g X O");
  const corrections = new Corrections(board, tuning, memory);
  const after = (line, task = () => corrections.current()) => {
    [...line].forEach((letter) => board.place(at[letter]));
    const result = task();
    [...line].forEach(() => board.undo());
    return result;
  };
  for (let count = 0; count < 100; count++) after("abc", () => corrections.learn(points, 4 * ONE_PLY));
  return { board, corrections, after };
}

Deno.test("E-16 an error carries over to other lines by the moves that they share", () => {
  const { after } = taught(100);
  const [same, lastTwo, last, none] = ["abc", "dbc", "dec", "def"].map((line) => after(line));
  assert(same > lastTwo && lastTwo > last && last > 0, `${[same, lastTwo, last]}`);
  assert.equal(none, 0);
  assert(after("abd") > after("ebd"), "the two moves before the last");
  assert.equal(after("dc"), 0, "the same point, played by the other side");
  assert(taught(-100).after("dbc") < 0);
});

Deno.test("E-16 a huge error counts for no more than a large one", () => {
  assert.equal(taught(10_000).after("abc"), taught(200).after("abc"));
});

Deno.test("E-16 corrections fade to nothing, and can be forgotten at once", () => {
  for (const points of [100, -100]) {
    const { corrections, after } = taught(points);
    const before = after("abc");
    corrections.fade();
    assert(Math.abs(after("abc") - before / 2) <= 1);
    for (let count = 0; count < 12; count++) corrections.fade();
    assert.equal(after("abc"), 0);
  }
  const { corrections, after } = taught(100);
  corrections.forget();
  assert.equal(after("abc"), 0);
});

Deno.test("E-16 the pattern evaluation is not corrected", () => {
  assert.equal(taught(100, PATTERN_TUNING).after("abc"), 0);
});

Deno.test("E-16 what one thread has learned of the errors, another with the same memory knows", () => {
  const memory = new SharedArrayBuffer(CORRECTIONS_BYTES);
  const { board, after } = taught(100, NETWORK_TUNING, memory);
  const other = new Corrections(board, NETWORK_TUNING, memory);
  assert(after("abc") > 0);
  assert.equal(after("abc", () => other.current()), after("abc"));
});
