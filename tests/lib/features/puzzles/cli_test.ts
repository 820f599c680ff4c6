import assert from "node:assert/strict";
import { memoryFolder } from "../../../../bench/fake_host.ts";
import { PUZZLES } from "../../../../lib/features/puzzles/model/list.ts";
import { memoryStore } from "../../../support/play.ts";
import { assertBadUsage, fives } from "../../../support/program.ts";

Deno.test("V-3 the list says which puzzles are solved", async () => {
  const folder = memoryFolder();
  memoryStore(folder).addNote("puzzles", PUZZLES[0].id);
  assert.match(
    (await fives("gomoku puzzle --list", { folder })).output,
    /^ *1 .*solved\n *2 .*moves +\w+ +\d+\n/,
  );
});

Deno.test("C-1 a puzzle is chosen by its number, which must be in the list", async () => {
  assert.match((await fives("gomoku puzzle 7")).output, /^Puzzle 7 /);
  await assertBadUsage(["gomoku puzzle 0", "gomoku puzzle 1 2"]);
});

Deno.test("C-1 a theme and rules narrow the puzzles, and a choice that has none says why", async () => {
  assert.match(
    (await fives("gomoku puzzle --theme Defend --rules caro")).output,
    /caro rules\.\nTheme: defend[^]*and hold/,
  );
  assert.match(
    (await fives("gomoku puzzle --list --theme ban --rules renju")).output,
    /^( *\d+ +\w+ +renju .* ban .*\n)+$/,
  );
  await assertBadUsage(["gomoku puzzle --theme ban --rules standard"], /standard rules ban nothing/);
  await assertBadUsage(["gomoku puzzle 3 --theme ban"], /with a puzzle's number/);
  assert.match((await fives("gomoku puzzle --theme missed")).errors, /No missed win or defence has been found/);
});
