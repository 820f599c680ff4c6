import assert from "node:assert/strict";
import { memoryFolder } from "../../../bench/fake_host.ts";
import { gameInPlay } from "../../../lib/features/game_store.ts";
import { readRecord } from "../../../lib/records/read.ts";
import { scoresOf } from "../../../lib/features/scores/store.ts";
import { dice, gomoku, memoryStore, movesOf, played, playedOut, rerolled } from "../../support/play.ts";
import { fives, json } from "../../support/program.ts";
import { runWriters } from "../../support/store_writers.ts";

const saved = (words, sides = "human human") => ({ kind: "gomoku", state: played(gomoku(sides), words) });
const linesOf = (games) => games.map(({ saved }) => movesOf(saved.state)).toArray().sort();

Deno.test("S-3 two copies playing one game lose neither line of play, and have one result between them", () => {
  const folder = memoryFolder();
  const [first, second] = [memoryStore(folder), memoryStore(folder)];
  const against = (words) => saved(words, "human bot");
  const original = first.begin(against("a1"));
  const { autosave } = second.resume(second.latest());
  assert.deepEqual([original.isTakenOver(), autosave.isTakenOver(), autosave.id], [true, false, original.id]);
  autosave.save(against("a1 b2"));
  original.save(against("a1 coach"));
  assert.deepEqual(linesOf(first.unfinished()), ["a1 b2"]);
  for (const words of ["a1 c3", "a1 c3 d4"]) original.save(against(words));
  assert.deepEqual(linesOf(first.unfinished()), ["a1 b2", "a1 c3 d4"]);
  autosave.save(against("a1 b2 resign"));
  original.save(against("a1 c3 d4 resign"));
  assert.deepEqual([linesOf(first.finished()), scoresOf(first).levels[0].lost], [["a1 b2", "a1 c3 d4"], 1]);
});

Deno.test("S-3 two copies of one game of dice keep both lines", async () => {
  const store = memoryStore();
  const state = rerolled(await dice(["human"]), 0);
  const original = store.begin({ kind: "anitroc", state });
  store.resume(store.latest()).autosave.save({ kind: "anitroc", state: rerolled(state, 1) });
  original.save({ kind: "anitroc", state: rerolled(state, 2) });
  assert.deepEqual(store.unfinished().map(({ saved }) => saved.state.game.last.rerolled).toArray(), [[2], [1]]);
});

Deno.test("S-2 a win that is resumed, taken back and made again counts once", async () => {
  const folder = memoryFolder();
  await fives("gomoku --level 1 --moves 'h8 a1 i8 a3 j8 a5 k8 a7'", { folder, input: ["l8"] });
  for (let again = 0; again < 2; again++) await fives("gomoku --resume", { folder, input: ["undo", "redo"] });
  assert.match((await fives("scores", { folder })).output, /Level 1 +1 +0 +0/);
  assert.equal((await json("gomoku games", { folder })).total, 1);
});

Deno.test("S-2 a finished game of dice has one high score, however often it is reopened and coached", async () => {
  const store = memoryStore();
  const state = playedOut(await dice(["human"], { rounds: 2 }));
  store.begin({ kind: "anitroc", state });
  for (const isCoached of [true, false]) {
    store.resume(store.latest()).autosave.save({ kind: "anitroc", state: { ...state, isCoached } });
  }
  assert.deepEqual([scoresOf(store).highScores[0].games.length, store.finished().toArray().length], [1, 1]);
});

Deno.test("S-2 after resign, undo and more play a game is in one list, with its first result and a variation", async () => {
  const folder = memoryFolder();
  const store = memoryStore(folder);
  const play = (options, ...input) => fives(`gomoku ${options}`, { folder, input });
  const { output } = await play("--level 1 --moves 'h8 a1 i8 a3 j8 a5 k8 a7'", "resign", "undo", "s19");
  assert.match(output, /first result stands/);
  assert.deepEqual([store.unfinished().toArray(), store.finished().toArray().length], [[], 1]);
  assert.equal(gameInPlay(store).saved.state.cursor.game.moves.length, 10);
  assert.match((await play("--resume", "undo", "l8")).output, /Black wins/);
  assert.match((await fives("scores", { folder })).output, /Level 1 +0 +1 +0/);
  const { games } = await json("gomoku games", { folder });
  assert.deepEqual(games.map(({ id, result, moves }) => [id, result, moves]), [[1, "white", 8]]);
  const text = (await fives("gomoku games --show 1", { folder })).output;
  const { game, tree } = readRecord(new TextEncoder().encode(text));
  assert.deepEqual([game.moves.length, tree.header.result], [8, "white"]);
  assert.match(text, /\(;B\[sa\][^]*\(;B\[ll\]/);
});

Deno.test("S-1 lists go on from page to page, and a game that is never played in is in none", () => {
  const store = memoryStore();
  const ids = Array.from({ length: 60 }, (_, index) => store.begin(saved(index % 2 ? "a1" : "a1 resign")).id).reverse();
  for (let count = 0; count < 110; count++) store.begin({ kind: "gomoku", state: gomoku() });
  assert.deepEqual(store.unfinished().map(({ id }) => id).toArray(), ids.filter((_, index) => index % 2 === 0));
  assert.deepEqual(store.finished(28).map(({ id }) => id).toArray(), [ids[57], ids[59]]);
  assert.equal(store.ledger.database.rows("SELECT 1 FROM games").length, 160);
});

Deno.test(
  "S-9 three writers that are killed at random, on a disk that fills and empties, lose nothing that was shown",
  {
    ignore: Deno.build.os !== "linux",
  },
  async () => {
    const { edits, moves, imports } = await runWriters(15, 1);
    assert(edits > 0 && moves > 0 && imports > 0);
  },
);
