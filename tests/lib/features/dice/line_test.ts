import assert from "node:assert/strict";
import { FakeTerminal } from "../../../../bench/fake_host.ts";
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
    /\[#+-+\][^]*The coach is on[^]*Optimal bot (keeps|rerolls|stops).*:\n.*a strike[^]*duel[^]*opponent's/,
  );
});

Deno.test("L-2 a watched game plays itself out", async () => {
  assert.match(await transcript("--watch"), /Round 1: [^>\n]*>[^]*strikes 3 of 3\.\nGame over/);
});

const atTerminal = async (options, input) =>
  (await fives(`anitroc ${options} --plain`, { input, terminal: new FakeTerminal({ columns: 80, rows: 24 }) })).output;

Deno.test("D-10 at a terminal only a yes takes a strike with rolls left, but a script's empty line still does", async () => {
  const declined = await atTerminal("--seed 5", ["", "", "", "no", "", "2"]);
  assert.equal(declined.match(/3 rolls left\. Take a strike\? \(y\/n\)/g).length, 3);
  assert.match(declined, /2 rolls left/);
  assert.doesNotMatch(declined, /finished with/);
  assert.match(await atTerminal("--seed 5 --strikes 1", ["", "Y"]), /your last strike\?[^]*Game over: 0 points/);
  assert.match((await fives("anitroc --seed 5", { input: [""] })).output, /finished with 1 2 3 6 1: a strike/);
});

Deno.test("D-10 at a terminal a bot that plays on alone waits after each round", async () => {
  const rounds = async (...input) =>
    (await atTerminal("duel --seed 5 --strikes 1 --rounds 3", ["", "y", ...input])).match(/bot finished/g).length;
  assert.deepEqual([await rounds(), await rounds(""), await rounds("", "")], [1, 2, 3]);
});

Deno.test("D-8 a game of fixed length is counted, ends on time, and can be watched", async () => {
  assert.match(await transcript("--rounds 2", STOPS), /Round 2 of 2\.[^]*in 2 rounds\. Best play averages 138\./);
  assert.match(
    await transcript("--watch --rounds 10"),
    /averages 692 points over 10 rounds[^]*Round 10: .*\nGame over/,
  );
});

Deno.test("D-9 strikes are explained once, and only where one could end the game early", async () => {
  const lessons = async (options) =>
    (await transcript(`${options} --coach`, STOPS)).match(/Why mind a strike.*/g) ?? [];
  assert.match((await lessons("")).join("\n"), /^.*about 15,242 points.*$/);
  assert.deepEqual([(await lessons("duel --rounds 5 --strikes 2")).length, await lessons("duel --rounds 2")], [1, []]);
});
