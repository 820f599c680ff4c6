import assert from "node:assert/strict";
import { WINNING_FOUR_BIT } from "../../../../ai/gomoku/threats/threats.ts";
import { FIGHT, gameOfCase } from "../../../../bench/positions.ts";
import { BLACK, FORK_STONES, load, moved, onLargeBoard, WHITE } from "../../../support/engine.ts";
import { points, setUp } from "../../../support/games.ts";

const OPEN_THREE_STONES = setUp("", "f8 g8 h8").setup;

Deno.test("E-6 a board is split by how much is on it, not by its size", () => {
  assert(load(gameOfCase(FIGHT, 100)).regions.isOneRegion);
  assert(!load(onLargeBoard([])).regions.isOneRegion);
});

Deno.test("E-6 a side's regions are where it can threaten, the strongest first", () => {
  const { regions, cellOf } = load(onLargeBoard([...setUp("f8 g8", "").setup, ...moved(FORK_STONES, 30)]));
  assert.equal(regions.regionsOf(BLACK)[0], cellOf({ row: 37, column: 37 }));
  assert(regions.regionsOf(BLACK).some((cell) => cell < cellOf({ row: 8, column: 0 })));
  assert.deepEqual([regions.regionsOf(WHITE), regions.foursOf(WHITE)], [[], []]);
  assert.deepEqual(regions.foursOf(BLACK).toSorted(), [37, 38].map((column) => cellOf({ row: 37, column })));
});

Deno.test("E-6 a focus leaves out a distant four, but never a distant open three", () => {
  const { regions, board, cellOf } = load(onLargeBoard([...OPEN_THREE_STONES, ...moved(FORK_STONES, 30)]));
  regions.focus([cellOf({ row: 10, column: 80 })]);
  assert.deepEqual(board.threats.map(({ mask }) => mask), [0, WINNING_FOUR_BIT]);
});

Deno.test("E-6 each focus has its own hash, so that one region's result is not taken for another's", () => {
  const { regions, board, cellOf } = load(onLargeBoard([]));
  const hashes = points("a1 z30 a1").map((point) => (regions.focus([cellOf(point)]), board.highHash));
  assert(hashes[0] !== hashes[1] && hashes[0] === hashes[2]);
});
