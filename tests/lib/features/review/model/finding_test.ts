import assert from "node:assert/strict";
import { formatPoints } from "../../../../../lib/gomoku/coordinates.ts";
import { carriedBack, carriedForward, findingOf } from "../../../../../lib/features/review/model/finding.ts";
import { after } from "../../../../support/games.ts";
import { analysisOf } from "../../../../support/play.ts";

const [move] = after("a1").moves;
/** Before and after Black's a1. The chance and the plies are those of the side to move. */
const before = (line, chance, winIn = null) => findingOf(after(""), analysisOf(line, { chance, winIn }));
const later = (line, chance, winIn = null) => findingOf(after("a1"), analysisOf(line, { chance, winIn }));
const told = ({ line, blackChance, proof }) => [formatPoints(line), blackChance, proof && proof.plies];

Deno.test("V-1 without a proof no chance is certain, whatever the advisor says", () => {
  assert.deepEqual([before("j10", 1), before("j10", 0)].map(({ blackChance }) => blackChance), [0.999, 0.001]);
});

Deno.test("V-1 a move that wins makes the position before it won, by that move", () => {
  assert.deepEqual(told(carriedBack(before("j10", 0.4), move, later("b2 c3", 0, -6))), ["a1 b2 c3", 1, 7]);
});

Deno.test("V-1 a best move that loses makes its position look lost, and proves nothing", () => {
  const lost = later("b2", 1, 5);
  assert.deepEqual(told(carriedBack(before("a1", 0.4), move, lost)), ["a1 b2", 0.001, null]);
  assert.deepEqual(told(carriedBack(before("j10", 0.4), move, lost)), ["j10", 0.4, null]);
});

Deno.test("V-1 a lost position stays lost whatever is played, and has the proof's line only if that was followed", () => {
  const open = later("k11", 0.5);
  assert.deepEqual(told(carriedForward(before("a1 b2", 0, -8), move, open)), ["b2", 0, 7]);
  const aside = carriedForward(before("j10 b2", 0, -8), move, open);
  assert.deepEqual([...told(aside), aside.isLineChecked], ["k11", 0, 7, false]);
});

Deno.test("V-1 a won position stays won after the proof's move, and after no other", () => {
  const open = later("k11", 0.5);
  assert.deepEqual(told(carriedForward(before("a1 b2 c3", 1, 7), move, open)), ["b2 c3", 1, 6]);
  assert.equal(carriedForward(before("j10 b2 c3", 1, 7), move, open), open);
});
