import assert from "node:assert/strict";
import { levelOf } from "../../../../ai/gomoku/analysis/levels.ts";
import { FIGHT, gameOfCase } from "../../../../bench/positions.ts";
import { advise, LEVELS } from "../../../support/engine.ts";

Deno.test("E-7 no level searches less, or is more careless, than the one below", () => {
  for (const level of LEVELS.slice(1)) {
    const [below, here] = [levelOf(level - 1), levelOf(level)];
    assert(here.nodes >= below.nodes && here.maxDepth >= below.maxDepth);
    for (const danger in here.overlooks) assert(here.overlooks[danger] <= below.overlooks[danger]);
    assert.notDeepEqual(here, below);
  }
});

Deno.test("E-11 the level is the highest unless one is given, and one that does not exist is refused", () => {
  assert.equal(levelOf(), levelOf(8));
  for (const level of [0, 9, 2.5, NaN]) assert.throws(() => levelOf(level), /1 to 8/);
});

Deno.test("E-7 the network makes up for fewer nodes and more noise, and a search keeps to them", async () => {
  for (const level of LEVELS) {
    const [patterns, network] = [levelOf(level), levelOf(level, true)];
    assert(network.nodes <= patterns.nodes && network.noise >= patterns.noise);
    assert.deepEqual({ ...network, nodes: 0, noise: 0 }, { ...patterns, nodes: 0, noise: 0 });
  }
  for (const win of [5, 6]) {
    const { nodes } = await advise(gameOfCase(FIGHT, 19, { win }), { level: 6, limits: { nodes: 1e6 } });
    assert(Math.abs(nodes - levelOf(6, win === 5).nodes) < 50, `${nodes} nodes at ${win} in a row`);
  }
});
