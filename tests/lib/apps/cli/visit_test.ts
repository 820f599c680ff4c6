import assert from "node:assert/strict";
import { FakeTerminal, memoryFolder } from "../../../../bench/fake_host.ts";
import { fives } from "../../../support/program.ts";

Deno.test("C-2 --plain keeps a terminal in line mode", async () => {
  assert.match((await fives("gomoku --plain", { terminal: new FakeTerminal() })).output, /Black> /);
});

Deno.test("S-1 with nothing unfinished, --resume opens the last finished game and says so; with nothing at all it fails", async () => {
  const folder = memoryFolder();
  assert.equal((await fives("gomoku --resume", { folder })).ending, "outside");
  await fives("gomoku", { folder, input: ["resign"] });
  const { output, errors } = await fives("gomoku --resume", { folder });
  assert.match(errors + output, /last one that ended[^]*Black resigns/);
});
