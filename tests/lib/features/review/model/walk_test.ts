import assert from "node:assert/strict";
import { moveNumber, playOnPosition, startWalk, updateWalk } from "../../../../../lib/features/review/model/walk.ts";
import { formatPoints, parsePoint } from "../../../../../lib/gomoku/coordinates.ts";
import { reviewWithMistake } from "../../../../support/play.ts";

const start = startWalk(await reviewWithMistake());
const walked = (...actions) =>
  actions.reduce((walk, action) => updateWalk(walk, typeof action === "string" ? { type: action } : action), start);
const shown = ({ shown }) => formatPoints(shown.game.moves);
const move = (name) => ({ type: "move", point: parsePoint(name) });
const [BACK, ON] = [-1, 1].map((by) => ({ type: "step", by }));

Deno.test("T-7 a walk starts at the first mark, stops at either end, and finds the mark again", () => {
  assert.deepEqual([start, walked(ON, ON), walked({ type: "go", count: -5 })].map(moveNumber), [3, 4, 0]);
  assert.deepEqual(
    [walked(BACK, BACK, { type: "mark", by: 1 }), walked(ON, { type: "mark", by: -1 })].map(moveNumber),
    [3, 3],
  );
});

Deno.test("T-7 the better line replaces the move, can be stepped through, and is left again", () => {
  assert.equal(shown(walked("line")), "j10 j11 k10 l10 i10");
  assert.equal(shown(walked("line", BACK, BACK, BACK)), "j10 j11 k10");
  assert.equal(shown(walked("line", "line", ON)), "j10 j11 a1 k11");
});

Deno.test("T-7 each try replaces the last, and none changes the game", () => {
  const tried = walked("try", move("c3"), move("d4"));
  assert.deepEqual([shown(tried), tried.trial.kind], ["j10 j11 d4", "judging"]);
  assert.equal(shown(updateWalk(tried, ON)), "j10 j11 a1 k11");
  assert.equal(walked(move("c3")).code, "not-trying");
});

Deno.test("T-7 a try is graded once it has been searched, even if it is the move advised", () => {
  const tried = walked("try", move("k10"));
  assert.deepEqual([tried.trial.kind, updateWalk(tried, { type: "judged", chance: 0.6 }).trial.grade], [
    "judging",
    "best",
  ]);
});

Deno.test("T-7 playing on starts before the move or after the try, as the side that moved", () => {
  const games = [walked(ON), walked("try", move("c3"))].map(playOnPosition);
  assert.deepEqual(games.map(({ game, color }) => [formatPoints(game.moves), color]), [["j10 j11 a1", "white"], [
    "j10 j11 c3",
    "black",
  ]]);
});
