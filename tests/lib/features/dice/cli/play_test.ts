import assert from "node:assert/strict";
import { memoryFolder } from "../../../../../bench/fake_host.ts";
import { assertBadUsage, fives } from "../../../../support/program.ts";

Deno.test("S-1 a solo game and a duel resume with the dice that they would have had", async () => {
  for (const command of ["anitroc", "anitroc --rounds 50", "anitroc duel --rounds 4"]) {
    const folder = memoryFolder();
    const whole = await fives(`${command} --seed 3`, { input: ["1", "", "2 3"] });
    await fives(`${command} --seed 3`, { folder, input: ["1", ""] });
    assert.equal(
      (await fives("anitroc --resume", { folder, input: ["2 3"] })).output.slice(-300),
      whole.output.slice(-300),
    );
  }
});

Deno.test("S-1 resuming a duel passes over a solo game", async () => {
  const folder = memoryFolder();
  for (const command of ["anitroc", "anitroc --rounds 5"]) await fives(command, { folder, input: ["1"] });
  assert.match((await fives("anitroc duel --resume", { folder })).errors, /no saved duel/);
});

Deno.test("C-1 --resume takes no option that describes a new game", () =>
  assertBadUsage(["anitroc --resume --seed 1", "anitroc --resume --watch"], /cannot be used/));

Deno.test("S-1 --coach turns the coach on in a resumed game", async () => {
  const folder = memoryFolder();
  await fives("anitroc", { folder, input: ["1"] });
  assert.match((await fives("anitroc --resume --coach", { folder, input: ["2"] })).output, /Coach: /);
});
