import assert from "node:assert/strict";
import { assertBadUsage, json } from "../../../support/program.ts";

const MATCH = "gomoku match 9 9 --first 3 --second 1 --games 2 --seed 1";

Deno.test("P-4 a match starts from the openings in a file, and adds each game to another", async () => {
  const files = { "openings.txt": "\ufeffe5 f6\r\n" };
  const { first, second, games } = await json(`${MATCH} --openings openings.txt --output out.sgf`, { files });
  assert.deepEqual([first, second, games], ["Level 3", "Level 1", 2]);
  assert.deepEqual([...files["out.sgf"].matchAll(/PB\[(.*?)\].*\n;B\[ee\];W\[fd\]/g)].map((match) => match[1]).sort(), [
    "Level 1",
    "Level 3",
  ]);
});

Deno.test("C-1 a match refuses an odd number of games, and bounds in the wrong order", async () => {
  await assertBadUsage(["gomoku match --games 3"], /must be even/);
  await assertBadUsage(["gomoku match --sprt 10,0"], /the lower first/);
});
