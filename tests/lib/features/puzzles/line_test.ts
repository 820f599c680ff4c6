import assert from "node:assert/strict";
import { memoryFolder } from "../../../../bench/fake_host.ts";
import { formatPoint } from "../../../../lib/gomoku/coordinates.ts";
import { PUZZLES } from "../../../../lib/features/puzzles/model/list.ts";
import { fives } from "../../../support/program.ts";

Deno.test("V-3 nonsense, a wrong move, a hint and a restart each get their answer in lines", async () => {
  const { output } = await fives("gomoku puzzle", { input: ["what", "s9", "a1", "hint", "restart"] });
  assert.match(
    output,
    /"what" is not a move[^]*s9 is already taken[^]*No forced win follows a1[^]*Hint: \w+ blocks .*\nWhite \(O\)> \n +a b c/,
  );
});

Deno.test("V-3 a puzzle solved in lines leads to the next, and is remembered", async () => {
  const folder = memoryFolder();
  const { line } = PUZZLES[0];
  const input = [...line.filter((_, ply) => ply % 2 === 0).map(formatPoint), "next"];
  assert.match(
    (await fives("gomoku puzzle 1", { folder, input })).output,
    /The reply is [^]*Solved![^]*Puzzle 2 [^]*Puzzle 3 /,
  );
  assert.match((await fives("gomoku puzzle", { folder })).output, /^Puzzle (?!1 )[^]*Your rating: (9[1-9]|1\d\d)\d/);
  assert.match((await fives("scores", { folder })).output, /Puzzles solved: 1 of \d+\nPuzzle rating: \d+/);
});
