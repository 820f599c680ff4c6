import assert from "node:assert/strict";
import { dice, rerolled } from "../../../support/play.ts";
import { fives } from "../../../support/program.ts";

const STOPS = new Array(60).fill("");
const transcript = async (options, input = []) => (await fives(`anitroc ${options} --seed 1`, { input })).output;

Deno.test("L-2 nonsense is explained, and rolls nothing", async () => {
  const output = await transcript("", ["6", "1 1", "x", ",", "help"]);
  assert.match(output, /"6" is not a list[^]*twice[^]*"x" is not[^]*"," is not[^]*Full house +40/);
  assert.equal(output.match(/rolls left/g).length, 1);
  assert.match(await transcript("--rolls 1", ["1"]), /No rolls are left\. Enter an empty line/);
});

Deno.test("L-2 the positions that are typed are the ones rerolled", async () => {
  const { game } = rerolled(await dice(["human"]), 0, 2);
  assert.match(await transcript("", ["1,3"]), new RegExp(`${game.dice.join(" ")}: .* 2 rolls left`));
});

Deno.test("L-2 a hint is given each time it is asked for", async () => {
  assert.equal((await transcript("", ["hint", "hint"])).match(/Hint: /g).length, 2);
});

Deno.test("L-2 a coached game ends with its report", async () => {
  assert.match(await transcript("--coach", STOPS), /Coach: [^]*Game over[^]*Luck[^]*costliest[^]*Seed 1\. Faces/);
});

Deno.test("L-2 a duel shows the chances and the bot's reasons", async () => {
  assert.match(
    await transcript("duel --rounds 3", ["coach", ...STOPS]),
    /\[#+-+\][^]*The coach is on[^]*Optimal bot (keeps|rerolls|stops).*to strike[^]*duel[^]*opponent's/,
  );
});

Deno.test("L-2 a watched game plays itself out", async () => {
  assert.match(await transcript("--watch"), /Round 1: [^>\n]*>[^]*strikes 3 of 3\.\nGame over/);
});
