import assert from "node:assert/strict";
import { play } from "../../../../lib/gomoku/game.ts";
import { namedOpening } from "../../../../lib/gomoku/opening/names.ts";
import { after, emptyPoints } from "../../../support/games.ts";

const nameOf = (moves) => namedOpening(after(moves, { rules: "renju" }));

Deno.test("O-2 an opening has its name under any turn or mirror, and any other start has none", () => {
  for (const moves of ["h8 h9 i9", "h8 g8 g7 a1"]) assert.deepEqual(nameOf(moves), { code: "D4", name: "Kagetsu" });
  assert.deepEqual(nameOf("h8 g7 i7"), { code: "I7", name: "Hogetsu" });
  for (const moves of ["h8 h9", "h9 h8 i9", "h8 h10 i9", "h8 h9 k8"]) assert.equal(nameOf(moves), undefined);
});

Deno.test("O-2 every third move in the central square makes one of the 26", () => {
  const codes = ["h8 i8", "h8 g9"].map((moves) => after(moves, { rules: "renju" })).flatMap((game) =>
    emptyPoints(game).flatMap((point) => namedOpening(play(game, point).game)?.code ?? [])
  );
  assert.deepEqual([codes.length, new Set(codes).size], [2 * 23, 26]);
});
