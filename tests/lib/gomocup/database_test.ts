import assert from "node:assert/strict";
import { memoryFolder } from "../../../bench/fake_host.ts";
import { fives, json } from "../../support/program.ts";

const START = "INFO rule 4|INFO max_node 20000|START 15";
const engine = async (script, options) =>
  (await fives("gomoku engine", { input: `${START}|${script}`.split("|"), ...options })).output;

Deno.test("B-7 the database commands of Yixin-Board read and write the book", async () => {
  const options = { folder: memoryFolder(), files: {} };
  await engine('yxeditlabeldatabase 9,5 A|7,7|8,6|done|yxedittextdatabase "Go \\"on\\""|7,7|8,6|done', options);
  assert.match(
    await engine("yxquerydatabaseallt|7,7|6,6|done", options),
    /DATABASE REFRESH\nMESSAGE DATABASE 5 5 .* A\nMESSAGE DATABASE DONE\nMESSAGE DATABASE TEXT "Go \\"on\\""/,
  );
  assert.equal((await json("gomoku book --rules renju --moves 'h8 i9'", options)).moves[0].label, "A");
  await engine("yxdeletedatabaseall|7,7|done", options);
  assert.doesNotMatch(await engine("yxquerydatabaseallt|7,7|8,6|done", options), / A\n|Go/);
});

Deno.test("B-7 yxbalanceone and yxbalancetwo give one free point and two", async () => {
  assert.match(await engine("yxboard|7,7,1|8,6,2|done|yxbalanceone 0"), /^\d+,\d+$/m);
  assert.match(await engine("yxboard|7,7,1|done|yxbalancetwo 0"), /^\d+,\d+ \d+,\d+$/m);
});
