import assert from "node:assert/strict";
import { fives } from "../../support/program.ts";

const MATCH = "gomoku match 7 7 --rules standard --opening swap --player 1 --player 2 --player 3 --games 2";
const KEPT = "--journal journal --output games --json";

async function run(files, options = "") {
  const { output, ...rest } = await fives(`${MATCH} ${KEPT} ${options}`, { files });
  return { ...rest, result: output.replace(/"longestMs":\[.*?\]/g, "") };
}

const untimed = (games) => games.replace(/\d+ ms/g, "");
const files = {};
const whole = await run(files, "--seed 7");
const lines = files.journal.split(/(?<=\n)/);
const records = lines.slice(1).map((line) => JSON.parse(line).record);

Deno.test("P-9 cut off at any point, a match goes on to the same result, with each game saved once", async () => {
  const cuts = [
    [lines[0], ""],
    [lines.slice(0, 3).join("").trimEnd(), records.slice(0, 2).join("")],
    [lines.slice(0, 2).join("") + lines[2].slice(0, 30), records[0]],
    [lines.slice(0, 4).join(""), records.slice(0, 2).join("")],
    [lines.slice(0, 4).join(""), records.slice(0, 2).join("") + records[2].slice(0, 20)],
    [`\ufeff${files.journal.replaceAll("\n", "\r\n\r\n")}`, ""],
  ];
  for (const [journal, games] of cuts) {
    const left = { journal, games };
    assert.equal((await run(left)).result, whole.result);
    assert.equal(untimed(left.games), untimed(files.games));
    assert.equal((await run(left)).errors, "Going on after 6 games.\n");
  }
});

Deno.test("P-9 a finished match can be made longer, without playing its games again", async () => {
  const left = { ...files };
  assert.match((await run(left, "--games 4")).result, /"games":12/);
  assert.deepEqual([left.journal.startsWith(files.journal), left.journal.split("\n").length], [true, 14]);
});

Deno.test("P-9 other settings, another kind of file and a damaged line are refused, and nothing is changed", async () => {
  const wrongs = [
    [{}, "--seed 8", /--seed was "7", and is now "8"/],
    [{}, "--nodes 5", /players was "level 1 \(150 ms\);.*now "level 1 \(5 nodes\)/],
    [{}, "--opening swap2", /--opening was "swap"/],
    [{ journal: "my notes" }, "", /not the journal of a match/],
    [{ journal: `${lines[0]}{}\n` }, "", /line 2, is damaged/],
  ];
  for (const [changes, options, message] of wrongs) {
    const left = { ...files, ...changes };
    assert.match((await run(left, options)).errors, message);
    assert.deepEqual(left, { ...files, ...changes });
  }
});
