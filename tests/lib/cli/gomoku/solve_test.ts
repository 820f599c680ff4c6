import assert from "node:assert/strict";
import { fives, json } from "../../../support/program.ts";

Deno.test("C-3 solve answers win or none", async () => {
  const result = async (position) => (await json(`gomoku solve ${position}`)).result;
  assert.deepEqual([await result("--add-black 'f8 g8 h8' --turn black"), await result("")], ["win", "none"]);
  assert.match((await fives("gomoku solve --moves h8")).output, /White has no win by threats/);
});
