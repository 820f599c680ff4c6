import assert from "node:assert/strict";
import { assertBadUsage, fives, json } from "../../../../support/program.ts";

const POSITION = "--add-black 'a1 b1 c1 d1 f8 g8 h9 h10' --turn black --nodes 999";

Deno.test("C-3 analyze prints its contract", async () => {
  const { winning, forbidden, best, line, winIn, outcome } = await json(`gomoku analyze ${POSITION}`);
  assert.deepEqual([winning, forbidden, best, line, winIn, outcome], [
    ["e1"],
    { h8: "three-three" },
    "e1",
    ["e1"],
    1,
    null,
  ]);
});

Deno.test("C-3 analyze names the bans and the best move", async () => {
  assert.match(
    (await fives(`gomoku analyze ${POSITION} --lines 2`)).output,
    /Winning: e1\nForbidden: h8 \(three-three\)\nBest: +e1 +forced win/,
  );
});

Deno.test("C-3 analyze shows each depth on standard error, and with --depth stops there and repeats", async () => {
  const command = "gomoku analyze --moves 'h8 i9 j7' --depth 4 --lines 2 --json";
  const [first, second] = [await fives(command), await fives(command)];
  assert.deepEqual(first.errors.match(/^Depth +\d+/gm).map((words) => words.at(-1)), ["1", "2", "4"]);
  assert.deepEqual({ ...JSON.parse(first.output), ms: 0 }, { ...JSON.parse(second.output), ms: 0, depth: 4 });
});

Deno.test("C-1 analyze refuses limits out of range", () =>
  assertBadUsage(["gomoku analyze --nodes 0", "gomoku analyze --depth 0", "gomoku analyze --lines 0"]));
