import assert from "node:assert/strict";
import { COMMANDS } from "../../../../lib/apps/cli/commands.ts";
import { saveOf } from "../../../../lib/records/save/save.ts";
import { after } from "../../../support/games.ts";
import { assertBadUsage, fives } from "../../../support/program.ts";

Deno.test("C-2 every command has help", async () => {
  const commands = [...(await fives("")).output.matchAll(/^ {2}(\w+(?: [\w-]+)*) {2}/gm)].map((match) => match[1]);
  assert.deepEqual(commands.toSorted(), Object.keys(COMMANDS).sort());
  for (const command of commands) {
    assert.match((await fives(`${command} --help`)).output, new RegExp(`Usage: fives ${command} `));
  }
});

Deno.test("C-1 an unknown command or option is refused, with where to look", async () => {
  await assertBadUsage(["chess", "gomoku --fast"], /--help/);
  await assertBadUsage(["--ascii gomoku"], /Put the command first/);
});

Deno.test("C-1 an unknown command is called that, and the nearest is named", async () => {
  await assertBadUsage(["gomoku analyse", "analyze"], /no command .* The nearest is gomoku analyze\./);
  await assertBadUsage(["anitroc dual"], /no command "anitroc dual". The nearest is anitroc duel\./);
});

Deno.test("C-3 JSON has an escape for each character that could steer a terminal", async () => {
  const comment = "a\u009bb\u202ec";
  const files = { "a.json": JSON.stringify({ ...saveOf(after("h8")), comment }) };
  const { output } = await fives("gomoku convert a.json --to json", { files });
  assert.deepEqual([/^[ -~]*\n$/.test(output), JSON.parse(output).comment], [true, comment]);
});
