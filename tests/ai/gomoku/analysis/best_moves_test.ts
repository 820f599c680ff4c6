import assert from "node:assert/strict";
import { formatPoint } from "../../../../lib/gomoku/coordinates.ts";
import { advise, ask, pictureOf } from "../../../support/engine.ts";
import { after, gameFrom } from "../../../support/games.ts";

async function assertInOrder(game, count, nodes) {
  const { lines } = await advise(game, { lines: count, limits: { nodes } });
  const chances = lines.map(({ chance }) => chance);
  assert.deepEqual(chances, chances.toSorted((first, second) => second - first), `${nodes}\n${pictureOf(game)}`);
  assert.equal(new Set(lines.map(({ line }) => formatPoint(line[0]))).size, count);
}

Deno.test("E-11 several lines are distinct and in order", () => assertInOrder(after("j10 k11 k10"), 4, 20_000));

Deno.test("E-11 lines stay in order wherever the limit cuts the search off", async () => {
  for (const win of [5, 7]) {
    for (let nodes = 50; nodes < 6000; nodes += 590) await assertInOrder(after("j10 k11 k10 l10", { win }), 5, nodes);
  }
});

Deno.test("E-7 a forced move is played without a long search", async () => {
  assert((await ask(gameFrom("freestyle", "white", "O X X X X").game, "move")).depth <= 2);
});
