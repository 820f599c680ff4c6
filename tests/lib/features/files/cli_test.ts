import assert from "node:assert/strict";
import { assertBadUsage, fives } from "../../../support/program.ts";

Deno.test("C-3 convert says what it guessed and what the format cannot hold, and its file reads back", async () => {
  const files = { "game.txt": "h8 i9" };
  assert.match(
    (await fives("gomoku convert game.txt --to psq --output out", { files })).errors,
    /15x15[^]*freestyle[^]*cannot hold the rules/,
  );
  assert.deepEqual(JSON.parse((await fives("gomoku convert out --to json", { files })).output).moves, ["h8", "i9"]);
});

Deno.test("C-1 convert must be told a format", () => assertBadUsage(["gomoku convert a.sgf"], /--to/));

Deno.test("R-9 convert writes a RenLib library to a file, in a charset that --encoding reads back", async () => {
  const files = { "a.sgf": "(;RU[renju];B[hh]C[天](;W[ig])(;W[aa]))" };
  assert.match((await fives("gomoku convert a.sgf --output b.lib --output-encoding gbk", { files })).errors, /gbk/);
  const { output } = await fives("gomoku convert b.lib --encoding gbk --to sgf", { files });
  assert.match(output, /C\[天\]\(;W\[ig\]\)\s*\(;W\[aa\]\)/);
  await assertBadUsage(["gomoku convert a.sgf --to lib"], /--output FILE/);
});

Deno.test("R-1 a Gomocalc link stands for a file", async () => {
  assert.equal((await fives("gomoku convert https://www.gomocalc.com/#/h8i9j10 --to moves")).output, "h8 i9 j10\n");
});

Deno.test("R-7 a resigned game keeps its result when it is saved and exported", async () => {
  const files = {};
  await fives("gomoku --white human", { files, input: ["h8", "resign", "save a.json", "save a.sgf"] });
  for (const name of ["a.json", "a.sgf"]) {
    assert.match((await fives(`gomoku convert ${name} --to sgf`, { files })).output, /RE\[B\+R\]/);
  }
});

Deno.test("R-7 typed moves are held to the rules, unlike a record's pass or last forbidden move", async () => {
  await assertBadUsage(["gomoku convert --moves 'h8 i9 j8 pass' --to sgf"], /except in renju/);
  await assertBadUsage(["gomoku convert --rules renju --moves f8a15g8c15h9e15h10g15h8 --to sgf"], /three-three/);
});
