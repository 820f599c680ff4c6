import assert from "node:assert/strict";
import { lineRulesFor } from "../../../../ai/gomoku/board/line_rules.ts";
import { ShapeTable } from "../../../../ai/gomoku/board/shape_table.ts";
import { classifyLine } from "../../../../ai/gomoku/board/shapes.ts";
import { Random } from "../../../../lib/random.ts";
import { BLACK, WHITE } from "../../../support/engine.ts";

Deno.test("E-1 a remembered line has both sides' own shapes, in the full table and in the cache", () => {
  const random = new Random(1);
  for (const settings of [{ rules: "renju", win: 5 }, { rules: "house", win: 9 }]) {
    const sides = lineRulesFor(settings);
    const { reach } = sides[BLACK];
    const table = new ShapeTable(sides);
    const stones = () => random.below(2 << (2 * reach)) & ~(1 << reach);
    // Lines with the same black stones must not be taken for one another.
    const blacks = Array.from({ length: 3 }, () => stones() & stones());
    const lines = Array.from({ length: 4000 }, () => [random.pick(blacks), stones()]);
    for (const [black, white] of [...lines, ...lines]) {
      const pair = table.pair(black, white);
      assert.equal(pair & 15, classifyLine(sides[BLACK], black & ~white, white));
      assert.equal(pair >> 16, classifyLine(sides[WHITE], white & ~black, black));
    }
  }
});
