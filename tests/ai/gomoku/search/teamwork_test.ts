import assert from "node:assert/strict";
import { deepen } from "../../../../ai/gomoku/search/deepening.ts";
import { INFINITE, scoreOfResult } from "../../../../ai/gomoku/search/scores.ts";
import { ALONE, HELPER, MAIN, shareBest, takeDeepest } from "../../../../ai/gomoku/search/teamwork.ts";
import { loadPicture } from "../../../support/engine.ts";

const load = () => loadPicture("freestyle", "black", "a X O b . c");
const moveAt = (cell, score = -INFINITE) => ({ cell, gap: 0, bias: 0, score });

Deno.test("E-12 the deepest thread's move is taken with its score, whichever thread spoke last", () => {
  const { context, at } = load();
  shareBest(context, moveAt(at.b, 40), 100);
  shareBest(context, moveAt(at.c, 90), 96);
  const moves = [moveAt(at.a, 70), moveAt(at.c), moveAt(at.b)];
  takeDeepest(context, moves);
  assert.deepEqual(moves, [moveAt(at.b, 40), moveAt(at.a, 70), moveAt(at.c)]);
});

Deno.test("E-12 another thread's move is not taken over a win, nor if it loses or is not among the choices", () => {
  const { context, at } = load();
  shareBest(context, moveAt(at.b, 40), 100);
  const lists = [
    [moveAt(at.a, scoreOfResult(7, 0)), moveAt(at.b)],
    [moveAt(at.a, 0), moveAt(at.b, scoreOfResult(-8, 0))],
    [moveAt(at.a, 0), moveAt(at.c)],
  ];
  for (const moves of lists) {
    const before = structuredClone(moves);
    takeDeepest(context, moves);
    assert.deepEqual(moves, before);
  }
});

Deno.test("E-12 a main thread that runs out of time plays a helper's move, and a thread alone its own", () => {
  const { context, at } = load();
  const helpers = [moveAt(at.a), { ...moveAt(at.b), bias: 5000 }];
  Array.from(deepen(context, helpers, { lines: 1, maxDepth: 2, role: HELPER }));
  assert.equal(context.alphaBeta.role, ALONE);
  context.budget.beginPhase(0, 0);
  const played = [MAIN, ALONE].map((role) => {
    const moves = [moveAt(at.a), moveAt(at.b)];
    Array.from(deepen(context, moves, { lines: 1, maxDepth: 2, role }));
    return moves[0].cell;
  });
  assert.deepEqual(played, [at.b, at.a]);
});
