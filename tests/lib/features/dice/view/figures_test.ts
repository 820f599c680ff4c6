import assert from "node:assert/strict";
import { DEFAULT_RULES } from "../../../../../lib/anitroc/rules.ts";
import { textOf } from "../../../../../lib/ui/line/layout.ts";
import { adviceReport, oddsReport } from "../../../../../lib/features/dice/view/figures.ts";
import { diceBot } from "../../../../support/play.ts";

Deno.test("C-4 advice ranks the keeps, and says what its values are", () => {
  const position = { rules: DEFAULT_RULES, dice: [2, 2, 3, 4, 6], rollsLeft: 1 };
  assert.match(
    textOf(adviceReport(position, diceBot.advise(position))),
    /^2 2 3 4 6: a strike\. 1 roll left\.\nBest: keep 2 2 3 4: .*\n\nkeep +value .*\n2234 [^]*points still to come/,
  );
});

Deno.test("C-4 the odds speak of a duel only if one was asked about", () => {
  assert.doesNotMatch(textOf(oddsReport(DEFAULT_RULES, [])), /duel/);
  assert.match(
    oddsReport(DEFAULT_RULES, [], { rounds: 1, solo: [], firstPlayerChance: 0.48 }).at(-1),
    /duel of 1 round .* 48\.0000%/,
  );
});
