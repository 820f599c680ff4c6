import assert from "node:assert/strict";
import { fives, json } from "../../../../support/program.ts";

Deno.test("C-3 solve answers win or none", async () => {
  const result = async (position) => (await json(`gomoku solve ${position}`)).result;
  assert.deepEqual([await result("--add-black 'f8 g8 h8' --turn black"), await result("")], ["win", "none"]);
  assert.match((await fives("gomoku solve --moves h8")).output, /White has no win by threats/);
});

Deno.test("C-3 solve --by fours counts no three as an attack", async () => {
  const position = "gomoku solve --rules freestyle --add-black 'f8 g8 h9 h10' --turn black";
  assert.equal((await json(`${position} --by threats`)).result, "win");
  assert.match((await fives(`${position} --by fours`)).output, /Black has no win by fours/);
  assert.match((await fives(`${position} --by threes`)).errors, /--by must be fours or threats/);
});
