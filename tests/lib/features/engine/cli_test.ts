import assert from "node:assert/strict";
import { fives } from "../../../support/program.ts";

Deno.test("P-1 the engine command answers each line of its input on a line", async () => {
  assert.match(
    (await fives("gomoku engine --force-utf8", { input: ["START 15", "INFO timeout_turn 0", "TURN 7,7", "END"] }))
      .output,
    /^OK\n\d+,\d+\n$/,
  );
});
