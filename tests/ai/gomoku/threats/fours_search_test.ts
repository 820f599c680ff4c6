import assert from "node:assert/strict";
import { ALL_RUNS, LINKED_RUNS } from "../../../../ai/gomoku/threats/fours_search.ts";
import { scatteredGroups } from "../../../../bench/positions.ts";
import { Random } from "../../../../lib/random.ts";
import {
  FORCED_BAN_PICTURE,
  FOUR_THREE_PICTURE,
  load,
  loadPicture,
  openPositions,
  pictureOf,
  winsByFours,
} from "../../../support/engine.ts";
import { setUp } from "../../../support/games.ts";

Deno.test("E-3 the search by fours finds a win exactly when trying every order does", () => {
  const found = [];
  for (const { game, board, prover } of openPositions(new Random(3), 12)) {
    found.push(prover.moves.fours.find(ALL_RUNS, 99, Infinity) > 0);
    if (found.at(-1) !== winsByFours(board)) assert.fail(pictureOf(game));
  }
  assert(found.filter(Boolean).length > 20 && found.includes(false));
});

Deno.test("E-8 a run of bare fours wins by making the last block forbidden", () => {
  const { prover: { moves: { fours } }, lettersOf } = loadPicture("renju", "white", FORCED_BAN_PICTURE, {
    corner: "f1",
  });
  assert.equal(fours.find(ALL_RUNS, 99, Infinity), 5);
  assert.deepEqual(lettersOf(fours.run.subarray(0, 3)), ["a", "b", "c"]);
});

Deno.test("E-5 a search by fours says which limit it met, and a larger one then finds the win", () => {
  const { fours } = loadPicture("freestyle", "black", FOUR_THREE_PICTURE).prover.moves;
  const outcome = (plies, nodes) => [fours.find(ALL_RUNS, plies, nodes), fours.wasCutShort, fours.wasStopped];
  assert.deepEqual([outcome(3, 99), outcome(5, 0), outcome(5, 99)], [[0, true, false], [0, false, true], [
    5,
    false,
    false,
  ]]);
});

Deno.test("E-6 among thousands of fours, a run still begins with a bare four that only helps another", () => {
  const { setup } = setUp("m13 g12 i12 i10 j10 l10 k8 m7", "i13 l13 m10 l8 k7");
  const crowded = load(scatteredGroups(setup));
  crowded.regions.focusOnFours(crowded.board.turn);
  assert(crowded.prover.moves.fours.find(LINKED_RUNS, 50, 100) > 0);
});
