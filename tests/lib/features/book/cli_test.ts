import assert from "node:assert/strict";
import { createBots } from "../../../../ai/bots.ts";
import { memoryFolder } from "../../../../bench/fake_host.ts";
import { positionKey } from "../../../../lib/gomoku/symmetry.ts";
import { after } from "../../../support/games.ts";
import { fives, json } from "../../../support/program.ts";

const GUIDE = "(;GM[4]SZ[15]RU[renju];B[hh](;W[ig]C[Indirect. 好]LB[jf:A];B[jf]C[Black wins.])(;W[hg];B[ig]))";
const RENJU = "--rules renju";

Deno.test("B-4 a file's notes are found in a mirror, stay claims, and survive each format", async () => {
  const [folder, files] = [memoryFolder(), { "guide.sgf": GUIDE, "bad.sgf": "no record" }];
  const { positions, skipped } = await json("gomoku book import guide.sgf bad.sgf", { folder, files });
  assert.deepEqual([positions, skipped.map(({ file }) => file)], [6, ["bad.sgf"]]);
  const asked = (folder) => json(`gomoku book ${RENJU} --moves 'h8 g7'`, { folder });
  const entry = await asked(folder);
  assert.deepEqual(entry, {
    ...{ turn: "black", chance: null, winIn: null, nodes: 0, comment: "Indirect. 好" },
    moves: [{ move: "f6", chance: null, winIn: null, nodes: 0, label: "A", comment: "Black wins." }],
  });
  for (const name of ["out.db", "out.sgf", "out.lib"]) {
    assert.match((await fives(`gomoku book export --output ${name}`, { folder, files })).output, /^6 positions/);
    const other = memoryFolder();
    await fives(`gomoku book import ${name}`, { folder: other, files });
    assert.deepEqual(await asked(other), entry, name);
  }
  assert.match((await fives("gomoku book --moves j10", { folder })).output, /nothing on this[^]*renju 15x15/);
});

Deno.test("B-4 a database that is cut short is named, and a win that it claims is no proof", async () => {
  const files = {};
  const folder = memoryFolder();
  await fives(`gomoku book grow ${RENJU} --moves 'h8 a1 i8 a3 j8 a5' --nodes 5000`, { folder });
  await fives("gomoku book export --output won.db", { folder, files });
  files["cut.db"] = files["won.db"].slice(0, -3);
  assert.match((await json("gomoku book import cut.db", { files })).skipped[0].reason, /cut short/);
  const other = memoryFolder();
  await fives("gomoku book import won.db", { folder: other, files });
  const [own, claimed] = await Promise.all(
    [folder, other].map((folder) => json(`gomoku book ${RENJU} --moves 'h8 a1 i8 a3 j8 a5'`, { folder })),
  );
  assert.deepEqual([own.winIn, claimed.winIn, claimed.moves.every(({ winIn }) => winIn === null)], [3, null, true]);
  assert(claimed.moves.some(({ label }) => /^w\d/.test(label)));
});

Deno.test("B-4 a proof counts as one only once it has been checked", async () => {
  const [board, files] = ["3 5 5 --rules freestyle", {}];
  await fives(`gomoku prove ${board} --nodes 100000 --output proof.json`, { files });
  files["false.json"] = files["proof.json"].replace(/"win": ?3/, '"win": 4');
  const folder = memoryFolder();
  assert.equal((await json("gomoku book import false.json", { folder, files })).skipped.length, 1);
  await fives("gomoku book import proof.json", { folder, files });
  assert((await json(`gomoku book ${board}`, { folder })).winIn > 0);
});

Deno.test("B-5 growing goes below the position, and goes on from what is there; analyze takes no notice", async () => {
  const [folder, position] = [memoryFolder(), `${RENJU} --moves 'h8 i9 j10 i7'`];
  const analysed = async () => (await json(`gomoku analyze ${position} --nodes 2000`, { folder })).line;
  const before = await analysed();
  const first = await json(`gomoku book grow ${position} --nodes 100000`, { folder });
  const count = () => folder.open().rows("SELECT * FROM book_values WHERE is_searched").length;
  const searched = count();
  assert(first.searched >= 3 && searched >= 2 && first.chance === first.moves[0].chance);
  await fives(`gomoku book grow ${position} --nodes 70000`, { folder });
  assert(count() > searched);
  assert.deepEqual(await analysed(), before);
});

Deno.test("B-7 openings are balanced, distinct, repeatable, and read by a match", async () => {
  const command = "gomoku openings 15 15 --rules standard --count 2 --stones 4 --seed 3 --nodes 30000";
  const { output } = await fives(command);
  const games = output.trim().split("\n").map((line) => after(line, { rules: "standard", rows: 15, columns: 15 }));
  assert.deepEqual([new Set(games.map(positionKey)).size, games[0].moves.length], [2, 4]);
  const { advise } = createBots().gomoku({ workers: false });
  for (const game of games) assert(Math.abs((await advise(game, { limits: { nodes: 3000 } })).chance - 0.5) < 0.15);
  assert.equal((await fives(command)).output, output);
  const match = "gomoku match 15 15 --rules standard --first 1 --second 1 --games 2 --openings list.txt";
  assert.equal((await fives(match, { files: { "list.txt": output } })).ending, "done");
});
