import assert from "node:assert/strict";
import { isUnplayed } from "../../../lib/features/game_store.ts";
import { gomoku, memoryStore, movesOf, played } from "../../support/play.ts";

const saved = (words) => ({ kind: "gomoku", state: words ? played(gomoku("human human"), words) : gomoku() });

Deno.test("S-1 a game whose moves were all taken back has still been played in", () => {
  assert.deepEqual(["", "a1", "a1 undo"].map((words) => isUnplayed(saved(words))), [true, false, false]);
});

Deno.test("S-1 resuming prefers a game that goes on, and else takes the latest", () => {
  const store = memoryStore();
  const found = () => store.latest()?.saved.state;
  assert.equal(found(), undefined);
  store.begin(saved("a1 resign"));
  assert.equal(found().ending.result, "black");
  store.begin(saved(""));
  assert.equal(movesOf(found()), "");
  for (const words of ["b2", "c3", ""]) store.begin(saved(words));
  assert.equal(movesOf(found()), "c3");
  assert.equal(store.latest(["solo", "duel"]), undefined);
});
