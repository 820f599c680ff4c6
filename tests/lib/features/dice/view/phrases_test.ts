import assert from "node:assert/strict";
import { DEFAULT_RULES } from "../../../../../lib/anitroc/rules.ts";
import { describeDiceEnd, describeHint } from "../../../../../lib/features/dice/view/phrases.ts";
import { PIPS } from "../../../../../lib/ui/document.ts";
import { diceBot } from "../../../../support/play.ts";

Deno.test("L-2 the end of a duel names its winner, or a tie", () => {
  const end = (seats, ...scores) => describeDiceEnd({ seats, game: { players: scores.map((score) => ({ score })) } });
  assert.deepEqual([
    end(["human", "greedy"], 100, 90),
    end(["human", "human"], 90, 100),
    end(["human", "greedy"], 0, 0),
  ], ["You win the duel, 100 to 90!", "Player 2 wins the duel, 100 to 90!", "The duel is a tie, 0 each."]);
});

Deno.test("L-2 a hint counts positions from 1", () => {
  assert.match(
    describeHint(diceBot.advise({ rules: DEFAULT_RULES, dice: [2, 2, 3, 4, 6], rollsLeft: 1 })),
    /^Hint: keep 2 2 3 4 \(reroll 5\): /,
  );
});

Deno.test("L-2 each face has its number of pips", () => {
  assert.deepEqual(PIPS.map((pips) => pips.replaceAll(" ", "").length), [1, 2, 3, 4, 5, 6]);
});

Deno.test("L-2 a hint aims at more than the kept dice already make", () => {
  assert.match(
    describeHint(diceBot.advise({ rules: DEFAULT_RULES, dice: [6, 6, 1, 6, 6], rollsLeft: 1 })),
    /17% for ANITROC!/,
  );
});
