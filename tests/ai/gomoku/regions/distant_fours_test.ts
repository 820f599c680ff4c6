import assert from "node:assert/strict";
import { groupFours } from "../../../../ai/gomoku/regions/distant_fours.ts";
import { BLACK, FORK_STONES, load, moved, onLargeBoard } from "../../../support/engine.ts";
import { names, setUp } from "../../../support/games.ts";

const CLOSED_THREE_STONES = setUp("e8 f8 g8", "d8").setup;

function groupsIn(stones, request) {
  const { context, regions, board } = load(onLargeBoard(stones, "white"), request);
  const namesOf = (cells) => names(cells.map((cell) => board.grid.pointOf(cell)));
  return groupFours(context, BLACK, regions.foursOf(BLACK))
    ?.map(({ fours, reached, isHarmless }) => ({ fours: namesOf(fours), reached: namesOf(reached), isHarmless }));
}

Deno.test("E-6 fours that lead nowhere are harmless, and those that win are not", () => {
  const groups = groupsIn([...CLOSED_THREE_STONES, ...moved(FORK_STONES, 40, 0)]);
  assert.deepEqual(groups.map(({ fours, isHarmless }) => [fours, isHarmless]), [["h8 i8", true], ["h48 i48", false]]);
});

Deno.test("E-6 a group reaches the cells of the fours that its first fours prepare", () => {
  const [{ fours, reached, isHarmless }] = groupsIn(setUp("e8 f8 g8 h9 h10", "d8 h11").setup);
  assert.deepEqual([fours, reached, isHarmless], ["h8 i8", "h6 h7 h8 i8", true]);
});

Deno.test("E-6 nothing is called harmless once the budget has run out", () => {
  assert.equal(groupsIn([...CLOSED_THREE_STONES, ...moved(CLOSED_THREE_STONES, 40)], { nodes: 1 }), undefined);
});
