import assert from "node:assert/strict";
import { diceLines } from "../../../../lib/ui/line/dice.ts";

Deno.test("L-2 the dice are drawn in their order, over their positions", () => {
  assert.deepEqual(diceLines([1, 6]), [
    "+-------+ +-------+",
    "|       | | o   o |",
    "|   o   | | o   o |",
    "|       | | o   o |",
    "+-------+ +-------+",
    "   (1)       (2)",
  ]);
});
