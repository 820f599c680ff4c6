import assert from "node:assert/strict";
import { parsePoint } from "../../../../../lib/gomoku/coordinates.ts";
import { treeOf } from "../../../../../lib/gomoku/tree.ts";
import { reviewSession } from "../../../../../lib/features/review/model/session.ts";
import { after } from "../../../../support/games.ts";
import { analysisOf, servicesWith } from "../../../../support/play.ts";

const opened = () =>
  reviewSession(servicesWith(() => Promise.resolve(analysisOf("s19", { chance: 0.2 }))), { find() {}, keep() {} }, {
    record: treeOf(after("a1 b2")),
  });

Deno.test("T-7 a review reports its progress, and then can be walked", async () => {
  const session = opened();
  const seen = [];
  session.onChange(({ progress, walk }) => seen.push(walk ? "walk" : progress.toFixed(1)));
  await session.settled();
  assert.deepEqual(seen, ["0.3", "0.7", "1.0", "walk"]);
});

Deno.test("T-7 a try is searched, and judged for the side that made it", async () => {
  const session = opened();
  await session.settled();
  session.dispatch({ type: "go", count: 2 });
  session.dispatch({ type: "try" });
  assert.equal(session.dispatch({ type: "move", point: parsePoint("a1") }).code, "occupied");
  assert.equal(session.state.walk.trial.kind, "refused");
  session.dispatch({ type: "move", point: parsePoint("c3") });
  await session.settled();
  assert.equal(session.state.walk.trial.chance, 0.8);
});
