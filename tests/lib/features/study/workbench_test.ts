import assert from "node:assert/strict";
import { memoryFolder } from "../../../../bench/fake_host.ts";
import { fives, json, MAIN } from "../../../support/program.ts";

const study = async (moves, input, folder, more = "") =>
  (await fives(`gomoku study --rules renju --time 150ms --moves '${moves}' ${more}`, { input, folder })).output;
const known = (moves, folder) => json(`gomoku book --rules renju --moves '${moves}'`, { folder });

Deno.test("B-6 what the board finds is in the book unasked, and can be forgotten", async () => {
  const folder = memoryFolder();
  await study("h8 i9 j10 i7", ["lines 5", "best"], folder);
  assert.equal((await known("h8 g9 f10 g7", folder)).moves.length >= 5, true);
  assert.match(await study("h8 i9 j10 i7", ["forget 2"], folder), /forgotten \d+ positions/);
  assert.deepEqual((await known("h8 i9 j10 i7", folder)).moves, []);
});

Deno.test("B-6 the moves shown are distinct, and a search can be held to some or kept from some", async () => {
  const firsts = async (rest) =>
    (await json(`gomoku analyze --rules renju --moves h8 --nodes 3000 ${rest}`)).lines.map(({ line }) => line[0]);
  const shapeOf = (name) => [name.charCodeAt(0) - 104, name.slice(1) - 8].map(Math.abs).sort().join();
  assert.equal(new Set((await firsts("--lines 4")).map(shapeOf)).size, 4);
  assert.deepEqual((await firsts("--lines 3 --only 'a1 c7'")).sort(), ["a1", "c7"]);
  assert(!(await firsts("--lines 3 --without 'h9 i9'")).map(shapeOf).some((shape) => /0,1|1,1/.test(shape)));
  assert.match(await study("h8", ["only a1", "best"]), /% +a1 /);
});

Deno.test("B-6 an opening rule's question is answered with figures", async () => {
  assert.match(await study("h8 i9 j10", ["opening rif"]), /RIF[^]*\d+%/);
  assert.match(await study("h8 i9 j10 i7", ["opening soosyrv"]), /fifth move[^]*Declare \d/);
  assert.match(await study("h8 i9", ["opening taraguchi"]), /swap or stay\? Black has \d+%/);
});

Deno.test("B-6 a study's notes show wherever their position arises, until the study is deleted", async () => {
  const folder = memoryFolder();
  await study("h8 i9 j10 i7", ["comment The main line", "label h10 A"], folder);
  const { comment, moves: [{ move, label }] } = await known("f10 g7 h8 g9", folder);
  assert.deepEqual([comment, move, label], ["The main line", "h10", "A"]);
  assert.match(await study("f10 g7 h8 g9", ["book", "source"], folder), /Study "h8 i9 j10 i7": The main line[^]*4\.g7/);
  await fives("gomoku study --browse", { folder, input: ["delete 1"] });
  assert.equal((await known("h8 i9 j10 i7", folder)).comment, null);
});

Deno.test("B-6 the board proves a position, and the proof can be walked in the book", async () => {
  const folder = memoryFolder();
  assert.match(await study("h8 a1 i8 a3 h9 a5 i10 o1", ["prove"], folder, "--time 20s"), /Proved: Black wins/);
  const { winIn, moves: [{ move }] } = await known("h8 a1 i8 a3 h9 a5 i10 o1", folder);
  assert.equal((await known(`h8 a1 i8 a3 h9 a5 i10 o1 ${move}`, folder)).winIn, 1 - winIn);
});

Deno.test("B-8 an outside engine is the opponent or the analyst, and its results are its own", async () => {
  const [folder, engine] = [memoryFolder(), `--engine '"${Deno.execPath()}" run ${MAIN} gomoku engine'`];
  const { output } = await fives(`gomoku 15 15 --rules standard --time 100ms ${engine}`, { input: ["h8"], folder });
  assert.match(output, /White plays \w\d+/);
  assert.match(await study("h8 i9", ["best"], folder, engine), /main: \w\d+/);
  const { chance, comment } = await known("h8 i9", folder);
  assert.deepEqual([chance, comment.startsWith("main: ")], [null, true]);
  assert.match((await fives("gomoku --engine no-such-program", { input: ["h8"] })).errors, /no-such-program/);
});
