import assert from "node:assert/strict";
import { memoryFolder } from "../../../../bench/fake_host.ts";
import { assertBadUsage, fives } from "../../../support/program.ts";

Deno.test("Y-6 studies are listed and continued, and a file opens with its changes unless --fresh", async () => {
  const options = { folder: memoryFolder(), files: { "games/a.txt": "h8" } };
  const said = async (rest, ...input) => (await fives(`gomoku study ${rest}`, { ...options, input })).output;
  assert.match((await fives("gomoku study --resume", options)).errors, /no saved study/);
  await said("games/a.txt", "a1");
  await said("", "b2");
  assert.match(await said("--list"), /^2 +b2 +house 19x19.*\n1 +a\.txt /);
  assert.match(await said("--resume"), /After 1\.b2/);
  assert.match(await said("--open 1"), /After 1\.a1/);
  assert.match(await said("games/a.txt"), /earlier changes[^]*After 1\.a1/);
  assert.match(await said("games/a.txt --fresh"), /Next: h8\n/);
  await assertBadUsage(["gomoku study --resume --moves h8", "gomoku study --open 1 15 15"], /saved study/);
});
