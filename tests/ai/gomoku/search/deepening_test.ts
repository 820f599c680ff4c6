import assert from "node:assert/strict";
import { deepen, expectedLine } from "../../../../ai/gomoku/search/deepening.ts";
import { INFINITE, scoreOfResult } from "../../../../ai/gomoku/search/scores.ts";
import { HELPER, MAIN } from "../../../../ai/gomoku/search/teamwork.ts";
import { EXACT } from "../../../../ai/gomoku/search/transposition.ts";
import { ONE_PLY } from "../../../../ai/gomoku/search/tuning.ts";
import { FOUR_THREE_PICTURE, loadPicture } from "../../../support/engine.ts";

const movesOf = (cells, biases = []) =>
  cells.map((cell, rank) => ({ cell, gap: 0, bias: biases[rank] ?? 0, score: -INFINITE }));

Deno.test("E-11 the depth grows by a ply and a half, is reported in whole plies, and ends at the limit", () => {
  const { context, at } = loadPicture("freestyle", "black", "a X O b");
  const depthsTo = (maxDepth) => [...deepen(context, movesOf([at.a, at.b]), { lines: 1, maxDepth })];
  assert.deepEqual([1, 2, 3, 6].map(depthsTo), [[1], [1, 2], [1, 2, 3], [1, 2, 4, 5, 6]]);
});

Deno.test("E-9 a bias decides between quiet moves", () => {
  const { context, at } = loadPicture("freestyle", "black", "a X O b");
  for (const [biases, best] of [[[5000, 0], at.a], [[0, 5000], at.b]]) {
    const moves = movesOf([at.a, at.b], biases);
    Array.from(deepen(context, moves, { lines: 1, maxDepth: 2 }));
    assert.equal(moves[0].cell, best);
  }
});

Deno.test("E-11 a win goes first whatever the bias, and ends the deepening soon after", () => {
  const { context, at } = loadPicture("freestyle", "black", FOUR_THREE_PICTURE);
  const moves = movesOf([at.b, at.a], [5000, 100]);
  const depths = [...deepen(context, moves, { lines: 1, maxDepth: 99 })];
  assert.deepEqual([moves[0].cell, moves[0].score], [at.a, scoreOfResult(5, 0)]);
  assert(depths.length < 10);
});

Deno.test("E-8 the expected line leaves out a move from the table that is taken or forbidden", () => {
  const picture = `
    c . X .
    . . X .
    X X a b`;
  const { context, board, table, at } = loadPicture("house", "white", picture);
  const lineWith = (reply) => {
    table.store(board.lowHashAfter(at.c), board.highHashAfter(at.c), 0, reply, 0, ONE_PLY, EXACT);
    return expectedLine(context, at.c);
  };
  assert.deepEqual([at.b, at.a, at.c].map(lineWith), [[at.c, at.b], [at.c], [at.c]]);
});

Deno.test("E-11 a later line is the best of the remaining moves, however unlikely they all looked", () => {
  const { context, at } = loadPicture("freestyle", "black", "a X X X b . . . . . c");
  const moves = movesOf([at.a, at.c, at.b]).map((move, rank) => ({ ...move, gap: rank === 0 ? 0 : 100_000 }));
  Array.from(deepen(context, moves, { lines: 2, maxDepth: 1 }));
  assert.deepEqual(moves.map(({ cell }) => cell), [at.a, at.b, at.c]);
});

Deno.test("E-11 the deepening goes on while any line is undecided", () => {
  const { context, at } = loadPicture("freestyle", "white", "a X X X . . . . . b", { request: { nodes: 1e6 } });
  assert.equal([...deepen(context, movesOf([at.a, at.b]), { lines: 2, maxDepth: 10 })].at(-1), 10);
});

Deno.test("E-12 a helper searches three quarters of a ply deeper than the main thread", () => {
  const depths = [MAIN, HELPER].map((role) => {
    const { context, at } = loadPicture("freestyle", "black", "a X O");
    const asked = [];
    const alphaBeta = { tuning: context.alphaBeta.tuning, searchAfter: (...args) => (asked.push(args[3]), 0) };
    Array.from(deepen({ ...context, alphaBeta }, movesOf([at.a]), { lines: 1, maxDepth: 2, role }));
    return asked.map((depth) => depth / ONE_PLY);
  });
  assert.deepEqual(depths, [[0, 1], [0.75, 1.75]]);
});
