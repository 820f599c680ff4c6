import assert from "node:assert/strict";
import { parsePlayer } from "../../../../../lib/features/match/cli/players.ts";
import { assertFails } from "../../../../support/assertions.ts";

const nameOf = (text, limits = {}) => parsePlayer(text, limits).name;

Deno.test("P-4 a player is named by its level or by its program", () => {
  assert.deepEqual([nameOf("6"), nameOf("Level 8", { threads: 2 }), nameOf('"my engines/brain"')], [
    "Level 6",
    "Level 8 (2 threads)",
    "brain",
  ]);
});

Deno.test("C-1 a player that is neither is refused with the range of levels", () => {
  for (const text of ["9", "2.5", " "]) assertFails(() => nameOf(text), /1 to 8/, "usage");
});

Deno.test("P-8 a player's own limits replace the shared ones, and show in its name", () => {
  const shared = { search: { ms: 150 }, threads: 2 };
  const { name, source, limits, clock } = parsePlayer("Nodes=5000 clock=5s+50ms ./brain depth=3", shared);
  assert.equal(name, "./brain depth=3 (5,000 nodes, 5s+50ms, 2 threads)");
  assert.deepEqual([source, limits.ms, limits.nodes, clock.base], [["./brain", "depth=3"], undefined, 5000, 5000]);
  assert.deepEqual([parsePlayer("8").limits.ms, parsePlayer("clock=1m 8").limits.ms], [150, undefined]);
});
