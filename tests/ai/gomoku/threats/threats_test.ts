import assert from "node:assert/strict";
import { lineRulesFor } from "../../../../ai/gomoku/board/line_rules.ts";
import {
  BROKEN_FOUR,
  CLOSED_THREE,
  FIVE_IN_LINE,
  FOUL,
  OPEN_FOUR,
  OPEN_THREE,
  SOLID_FOUR,
  SOLID_THREE,
  WIDEST_TWO,
} from "../../../../ai/gomoku/board/shapes.ts";
import {
  BANNED,
  DOUBLE_THREE,
  FIVE,
  FOUR,
  FOUR_PLUS,
  FOUR_THREE,
  QUIET,
  threatOf,
  THREE,
  WINNING_FOUR,
} from "../../../../ai/gomoku/threats/threats.ts";
import { BLACK } from "../../../support/engine.ts";

const under = (rules, ...shapes) => threatOf(shapes, lineRulesFor({ rules, win: 5 })[BLACK]);

Deno.test("E-1 a cell's threat takes its lines together", () => {
  const threats = [
    [QUIET, CLOSED_THREE, WIDEST_TWO],
    [THREE, OPEN_THREE, CLOSED_THREE],
    [DOUBLE_THREE, SOLID_THREE, OPEN_THREE],
    [FOUR, SOLID_FOUR, WIDEST_TWO],
    [FOUR_PLUS, BROKEN_FOUR, CLOSED_THREE],
    [FOUR_THREE, BROKEN_FOUR, OPEN_THREE],
    [WINNING_FOUR, SOLID_FOUR, BROKEN_FOUR],
    [WINNING_FOUR, OPEN_FOUR],
    [FIVE, FIVE_IN_LINE],
  ];
  for (const [threat, ...shapes] of threats) assert.equal(under("freestyle", ...shapes), threat, shapes.join());
});

Deno.test("E-1 house rules ban only two unbroken runs, and renju any two fours", () => {
  assert.equal(under("house", SOLID_FOUR, SOLID_FOUR), BANNED);
  assert.equal(under("house", SOLID_THREE, SOLID_THREE), BANNED);
  assert.equal(under("house", SOLID_FOUR, BROKEN_FOUR), WINNING_FOUR);
  assert.equal(under("renju", SOLID_FOUR, BROKEN_FOUR), BANNED);
});

Deno.test("E-1 a five wins whatever else the stone makes", () => {
  assert.equal(under("renju", FOUL, FIVE_IN_LINE), FIVE);
  assert.equal(under("house", FIVE_IN_LINE, SOLID_FOUR, SOLID_FOUR), FIVE);
});
