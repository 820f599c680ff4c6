import assert from "node:assert/strict";
import { parsePlayer } from "../../../../lib/cli/gomoku/match_players.ts";
import { assertFails } from "../../../support/assertions.ts";

const nameOf = (text, limits = {}) => parsePlayer(text, limits, 1, {}).name;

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
