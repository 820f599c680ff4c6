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
