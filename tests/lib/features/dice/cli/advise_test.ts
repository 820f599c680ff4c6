import assert from "node:assert/strict";
import { assertBadUsage, fives, json } from "../../../../support/program.ts";

Deno.test("C-4 dice may be typed apart, together or with commas", async () => {
  for (const faces of ["2 2 3 4 6", "22346", "2,2,3,4,6"]) {
    const { keep, reroll } = await json(`anitroc advise ${faces} --rolls-left 1`);
    assert.deepEqual([keep, reroll], [[2, 2, 3, 4], [5]]);
  }
});

Deno.test("C-4 advice in a duel gives the chance of winning", async () => {
  assert.match((await fives("anitroc advise 12346 --rounds-left 1 --lead -60 --second")).output, /29\.08%/);
});

Deno.test("C-1 dice and standings that cannot be are refused", async () => {
  await assertBadUsage(
    ["1 2 3 4", "1 2 3 4 7", "12345 --rolls-left 4", "12345 --rounds-left 20 --lead 10"].map((rest) =>
      `anitroc advise ${rest}`
    ),
  );
  await assertBadUsage(["anitroc advise 12345 --lead 10", "anitroc advise 12345 --rounds-left 2 --lead 5"], /lead/);
});

Deno.test("D-8 a solo game's last round is played for points, and a long one with one life for safety", async () => {
  const keep = async (rest) => (await json(`anitroc advise 22346 --rolls-left 1 --solo ${rest}`)).keep.join("");
  assert.deepEqual([await keep("--rounds-left 1"), await keep("--rounds-left 100 --my-strikes 2")], ["22", "2234"]);
  await assertBadUsage(
    ["anitroc advise 22346 --solo", "anitroc advise 22346 --solo --rounds-left 2 --lead 10"],
    /--solo/,
  );
});
