import assert from "node:assert/strict";
import { COLORS } from "../../../../lib/gomoku/board.ts";
import { createGame, play } from "../../../../lib/gomoku/game.ts";
import { hasBans, RULE_SET_NAMES, RULE_SETS } from "../../../../lib/gomoku/rules/rule_sets.ts";
import { gameFrom } from "../../../support/games.ts";

function sixInARow(rules, color) {
  const { game, at } = gameFrom(rules, color, color === "black" ? "X X X a X X" : "O O O a O O");
  const result = play(game, at.a);
  if (!result.ok) return `forbidden as an ${result.refusal.code}`;
  return result.game.outcome === color ? "wins" : `only ${result.overline.length} stones`;
}

Deno.test("G-3 each rule set judges six in a row in its own way, for Black and for White", () => {
  const expected = {
    house: ["only 6 stones", "only 6 stones"],
    freestyle: ["wins", "wins"],
    standard: ["only 6 stones", "only 6 stones"],
    renju: ["forbidden as an overline", "wins"],
  };
  for (const [rules, verdicts] of Object.entries(expected)) {
    assert.deepEqual(COLORS.map((color) => sixInARow(rules, color)), verdicts, rules);
  }
});

Deno.test("G-4 house rules bind both colors, renju only Black, and the others nobody", () => {
  const bound = (rules) => COLORS.filter((color) => hasBans(rules, color));
  assert.deepEqual(["house", "renju", "freestyle", "standard"].map(bound), [["black", "white"], ["black"], [], []]);
});

Deno.test("G-8 every rule set starts a game on its usual board, and its summary names the win length", () => {
  for (const rules of RULE_SET_NAMES) {
    const { size, summary, onlyWin } = RULE_SETS[rules];
    assert.equal(createGame({ rules }).board.length, size);
    assert.match(summary(onlyWin ?? 7), onlyWin ? /five/i : /seven/i);
  }
});

Deno.test("P-1 no two rule sets are asked for in the same way", () => {
  const requests = Object.values(RULE_SETS).flatMap(({ protocolSwitch, protocolCodes }) =>
    protocolSwitch ?? protocolCodes
  );
  assert.equal(new Set(requests).size, requests.length);
});
