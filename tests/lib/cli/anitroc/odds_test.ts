import assert from "node:assert/strict";
import { fives, json } from "../../../support/program.ts";

Deno.test("C-4 odds gives the exact figures", async () => {
  assert.equal((await json("anitroc odds --rounds 1")).firstPlayerChance.toFixed(6), "0.479463");
  assert.match((await fives("anitroc odds")).output, /optimal +45,727\.37/);
});
