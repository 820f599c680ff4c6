import assert from "node:assert/strict";
import { chooseGame } from "../../../lib/records/record.ts";
import { assertFails, said } from "../../support/assertions.ts";

Deno.test("R-2 a file's games count from 1, and the reader is told when there are others", () => {
  assert.deepEqual(chooseGame(["only"], 1), { chosen: "only", notes: [] });
  const { chosen, notes } = chooseGame(["first", "middle", "last"], 3);
  assert.equal(chosen, "last");
  assert.match(said(notes), /3 games.*game 3.*--game/);
});

Deno.test("R-3 asking for a game past the last is a bad argument", () => {
  assertFails(() => chooseGame(["only"], 2), /no game 2.*only 1/, "usage");
  assertFails(() => chooseGame(["first", "last"], 3), /no game 3.*1 to 2/, "usage");
});
