import assert from "node:assert/strict";
import { memoryFolder } from "../../../../bench/fake_host.ts";
import { fives } from "../../../support/program.ts";

Deno.test("S-2 finished games make the scores, marked where hints were used", async () => {
  const folder = memoryFolder();
  await fives("gomoku --level 2", { folder, input: ["a1", "resign"] });
  await fives("anitroc --seed 1", { folder, input: ["hint", ...new Array(60).fill("")] });
  await fives("anitroc duel --rounds 1 --opponent casual", { folder, input: [""] });
  assert.match((await fives("scores", { folder })).output, /Level 2 +0 +1 +0[^]*with hints[^]*Casual bot/);
});
