import assert from "node:assert/strict";
import { memoryFolder } from "../../../../../bench/fake_host.ts";
import { fives, json } from "../../../../support/program.ts";
import { TOURNAMENT } from "../../../../support/tournament.ts";

async function imported() {
  const options = { folder: memoryFolder(), files: { "cup.sgf": TOURNAMENT } };
  await fives("gomoku games import cup.sgf", options);
  const games = (command, ...input) => fives(`gomoku games ${command}`, { ...options, input });
  const ids = async (filters = "") => (await json(`gomoku games ${filters}`, options)).games.map(({ id }) => id);
  return { options, games, ids };
}

Deno.test("K-10 a game is corrected, unless the board says otherwise, and is then no second game", async () => {
  const { options, games, ids } = await imported();
  await games("edit 3 --black Dee --event Open --date 2025.1.2 --result draw --rules renju");
  const [{ black, event, date, result }] = (await json("gomoku games --rules renju --moves 'h8 i9'", options)).games;
  assert.deepEqual([black, event, date, result], ["Dee", "Open", "2025-01-02", "draw"]);
  assert.deepEqual([await ids("--player dee"), await ids("--result draw")], [[3], [3]]);
  assert.match((await games("edit 1 --result white")).errors, /Game 1 is unchanged: on the board it ends so/);
  assert.match((await games("edit 1 --date 2026-02-30")).errors, /--date must be/);
  assert.match((await games("edit 1 9 --event x")).errors, /no stored game 9, and nothing was changed/);
  assert.equal((await json("gomoku games import cup.sgf", options)).imported, 0);
  assert.deepEqual(await ids("--player dee"), [3]);
});

Deno.test("K-10 deleting can be undone until the bin is emptied, and numbers are never used again", async () => {
  const { options, games, ids } = await imported();
  await games("delete 1 3");
  assert.deepEqual([await ids(), await ids("--deleted"), await ids("--moves h8")], [[2], [3, 1], [2]]);
  assert.equal((await json("gomoku games --moves h8", options)).next[0].games, 1);
  await games("restore 1");
  assert.match((await games("empty-bin")).output, /Removed 1 game/);
  assert.match((await games("restore 3")).errors, /no stored game 3/);
  await games("import cup.sgf");
  await games("delete --import 1");
  assert.deepEqual(await ids(), [4]);
});

Deno.test("K-10 what a search finds is exported as one file, never over a larger one", async () => {
  const { options: { files }, games } = await imported();
  await games("export --player ann --output ann.sgf");
  assert.deepEqual((await json("gomoku games import ann.sgf", { files })).imported, 2);
  assert.match((await games("export --player ann --output cup.sgf")).errors, /is unchanged/);
  await games("export --output all.txt");
  const folder = memoryFolder();
  await fives("gomoku games import all.txt", { files, folder });
  assert.equal((await json("gomoku games --rules standard", { folder })).total, 3);
});

Deno.test("K-10 in line mode the list acts on a row, and on all that a search finds", async () => {
  const { games, ids } = await imported();
  const { output } = await games("--browse", "search ots", "correct-all player='Ann Ost'", "delete 1", "list");
  assert.match(output, /Corrected 2 games[^]*Moved 1 game to the bin/);
  assert.deepEqual(await ids("--player ost"), [2]);
});

Deno.test("V-4 a review is kept, is passed over next time, and gives way only to a deeper one", async () => {
  const { options, games } = await imported();
  const batch = async (rest) => {
    const { reviewed, kept } = await json(`gomoku games review ${rest}`, options);
    return [reviewed, kept];
  };
  assert.deepEqual(await batch("--player ann --nodes 300"), [2, 0]);
  assert.deepEqual(await batch("--nodes 200"), [1, 2]);
  assert.deepEqual(await batch("--nodes 300"), [1, 2]);
  const idle = { ...options, bots: { gomoku: () => ({ advise: assert.fail, close() {} }) } };
  assert.match((await fives("gomoku games --browse", { ...idle, input: ["review 1"] })).output, /Missed win/);
  await games("edit 1 --black Another");
  assert.deepEqual(await batch("--nodes 300"), [0, 3]);
});
