import assert from "node:assert/strict";
import { tableBytes } from "../../../../ai/gomoku/analysis/table_sizes.ts";
import { jobFor } from "../../../../ai/gomoku/workers/job.ts";
import { FIGHT, gameOfCase } from "../../../../bench/positions.ts";
import { smallEngine } from "../../../support/engine.ts";
import { after, setUp } from "../../../support/games.ts";

Deno.test("E-9 a limit on nodes gives the same answer whatever the engine was asked before", () => {
  const engine = smallEngine();
  const think = (game) => ({ ...engine.think(jobFor(game, { limits: { nodes: 4000 } }, 0)), ms: 0 });
  const first = think(gameOfCase(FIGHT));
  assert.deepEqual(think(gameOfCase(FIGHT)), first);
  think(after("j10 k11 k10", { rules: "renju" }));
  assert.deepEqual(think(gameOfCase(FIGHT)), first);
});

Deno.test("E-1 the same stones are judged afresh when the rules change", () => {
  const engine = smallEngine();
  const winIn = (rules) =>
    engine.think(jobFor(setUp("a1 b1 c1 e1 f1", "", { rules }), { limits: { nodes: 50 } }, 0)).winIn;
  assert.deepEqual(["freestyle", "standard", "freestyle"].map(winIn), [1, null, 1]);
});

Deno.test("E-11 the tables keep to a quarter of the memory allowed", () => {
  for (const bytes of [1e6, 5e7, 1e9]) {
    assert(1.8 * tableBytes(bytes) <= bytes / 4 && Number.isInteger(Math.log2(tableBytes(bytes))));
  }
});

Deno.test("P-7 a search that forgets finds the table empty", () => {
  const engine = smallEngine();
  const words = new Int32Array(engine.memory);
  const think = (request) => engine.think({ ...jobFor(gameOfCase(FIGHT), request, 1), age: 1 });
  think({ goal: "move", limits: { nodes: 3000 } });
  const used = words.filter(Boolean).length;
  think({ goal: "move", limits: { nodes: 1 }, forgets: true });
  assert(used > 100 && words.filter(Boolean).length < 10, `${used}`);
});
