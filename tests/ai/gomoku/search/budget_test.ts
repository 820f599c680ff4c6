import assert from "node:assert/strict";
import { createGame } from "../../../../lib/gomoku/game.ts";
import { load } from "../../../support/engine.ts";

/** A budget with a clock and a cancel switch that the test sets. `spend` places stones until it is told to stop. */
function budgetOf(limits) {
  const { board, budget } = load(createGame());
  const world = { ms: 0, isCancelled: false };
  const allowance = { nodes: 100_000, ms: Infinity, elapsed: () => world.ms, isCancelled: () => world.isCancelled };
  budget.start({ ...allowance, ...limits });
  const spend = () => {
    while (!budget.isOver()) board.nodes++;
    return budget.nodes;
  };
  return { budget, world, spend };
}

Deno.test("E-5 a phase gets its share of the nodes that are left, and no more than its own limit", () => {
  const { budget, spend } = budgetOf({ nodes: 1000 });
  const ends = [[1 / 2], [1 / 2], [1, 10], [1], [1]].map((phase) => (budget.beginPhase(...phase), spend()));
  assert.deepEqual(ends, [500, 750, 760, 1000, 1000]);
});

Deno.test("E-5 a phase ends when its share of the time has gone", () => {
  const { budget, world, spend } = budgetOf({ ms: 100 });
  budget.beginPhase(1 / 2);
  world.ms = 50;
  assert(spend() < 100);
  assert.equal(budget.usedShare(), 0.5);
  budget.beginPhase(1);
  assert(!budget.isSpent);
});

Deno.test("E-12 a cancelled search stops within a few nodes, and gets no further phase", () => {
  const { budget, world, spend } = budgetOf({});
  world.isCancelled = true;
  assert(spend() < 100);
  budget.beginPhase(1);
  assert.deepEqual([budget.isSpent, budget.usedShare()], [true, 1]);
});

Deno.test("E-5 a short task may finish after the budget is spent, which then stays spent", () => {
  const { budget, spend } = budgetOf({ nodes: 100 });
  spend();
  assert.equal(budget.withGrace(30, spend), 130);
  assert(budget.isSpent);
});

Deno.test("E-5 a task outside the phase has its own nodes, within the allowance, and the phase then goes on", () => {
  const { budget, spend } = budgetOf({ nodes: 1000 });
  budget.beginPhase(1, 100);
  assert.deepEqual([budget.outsidePhase(30, spend), spend(), budget.outsidePhase(5000, spend)], [30, 100, 1000]);
});
