import assert from "node:assert/strict";
import { memoryFolder } from "../../../../bench/fake_host.ts";
import { latestSave } from "../../../support/play.ts";
import { assertBadUsage, fives } from "../../../support/program.ts";

Deno.test("C-1 a bad level or time is refused with the allowed range", () =>
  assertBadUsage(["gomoku --level 9", "gomoku --time 5"]));

Deno.test("S-1 a game resumes with its moves to redo, and a new game destroys no other", async () => {
  const folder = memoryFolder();
  await fives("gomoku --white human", { folder, input: ["a1", "b2", "c3", "undo"] });
  await fives("gomoku 9 9", { folder });
  assert.match((await fives("gomoku --resume", { folder, input: ["redo"] })).output, /19x19[^]*Black plays c3/);
});

Deno.test("S-2 resuming at another level counts as help, and a bad option leaves the game untouched", async () => {
  const folder = memoryFolder();
  await fives("gomoku --level 2", { folder, input: ["a1"] });
  const before = latestSave(folder);
  await fives("gomoku --resume --level 9", { folder });
  assert.equal(latestSave(folder), before);
  await fives("gomoku --resume --level 1", { folder, input: ["s19"] });
  assert.match(latestSave(folder), /"level":1,.*"assisted":true/);
});
