import assert from "node:assert/strict";
import { fives } from "../../../support/program.ts";
import { OPEN_THREE } from "../../../support/study.ts";

const said = async (command, lines, options) => (await fives(command, { input: lines.split(", "), ...options })).output;

Deno.test("Y-6 the engine answers when asked", async () => {
  const output = await said(`gomoku study 15 15 --rules freestyle --moves '${OPEN_THREE}' --time 20s`, "threat");
  assert.match(output, /Black threatens to win in 2 moves, from [gk]8\.\n1\. \w+ \w+ \w+\n/);
  assert.match(
    await said("gomoku study --time 50ms", "h8, best"),
    /Black \d+%, White \d+% \(depth \d+\)\.\n1\. +\d+% {2}\w+/,
  );
});

Deno.test("Y-6 notes are said with the position, safely, and a wrong word gets its use", async () => {
  const output = await said(
    "gomoku study",
    "h8, comment \x1b[2JGood, judge !, label a1 x, mark b2 star, frob, h8, copy",
  );
  assert.match(output, /After 1\.h8!, White to move\.\n {2}\[2JGood\nMarked: a1 "x"/);
  assert.match(output, /Use mark h8 \[circle\][^]*"frob" is not a move or a command[^]*h8 is already taken[^]*\nh8\n/);
});

Deno.test("Y-6 save leaves a file alone, and replace does not", async () => {
  const files = { "a.txt": "h8" };
  assert.match(await said("gomoku study a.txt", "on, i9, save a.txt", { files }), /type: replace a\.txt/);
  assert.equal(files["a.txt"], "h8");
  await said("gomoku study a.txt", "on, i9, replace a.txt", { files });
  assert.equal(files["a.txt"], "h8 i9\n");
});

Deno.test("Y-6 a game and a puzzle lead to the board and back, and the board to a game", async () => {
  const output = await said("gomoku --white human", "h8, study, i9, play, quit, quit, i9");
  assert.match(
    output,
    /After 1\.h8[^]*After 2\.i9[^]*Black \(X\): You[^]*Back on the analysis board[^]*White plays i9/,
  );
  assert.match(
    await said("gomoku puzzle 1", "study, quit"),
    /Puzzle 1[^]*Analysis board[^]*Study, [^]*\n(Black|White) \(.\)> \nYour rating: .*\n$/,
  );
});
