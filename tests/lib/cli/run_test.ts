import assert from "node:assert/strict";
import { assertBadUsage, fives } from "../../support/program.ts";

Deno.test("C-2 every command has help", async () => {
  const commands = [...(await fives("")).output.matchAll(/^ {2}(\w+(?: \w+)*) {2}/gm)].map((match) => match[1]);
  assert.equal(commands.length, 22);
  for (const command of commands) {
    assert.match((await fives(`${command} --help`)).output, new RegExp(`Usage: fives ${command} `));
  }
});

Deno.test("C-1 an unknown command or option is refused, with where to look", async () => {
  await assertBadUsage(["chess", "gomoku --fast"], /--help/);
  await assertBadUsage(["--ascii gomoku"], /Put the command first/);
});
