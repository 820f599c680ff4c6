import assert from "node:assert/strict";
import { decodeGames, encodeGame, FILE_HEADER } from "../../../bench/train/games_file.ts";
import { points } from "../../support/games.ts";

const [first, second, third] = points("h8 t20 a1");
const GAME = {
  settings: { rules: "renju", win: 5, rows: 20, columns: 21 },
  opening: [first],
  steps: [{ played: second, best: third, chance: 0.5, tree: Uint16Array.of(1, 2, 3, 1) }, {
    played: third,
    best: third,
    chance: 1 / (1 + Math.E),
    tree: new Uint16Array(),
  }],
  outcome: "white",
};
const FILE = Uint8Array.of(...FILE_HEADER, ...encodeGame(GAME), ...encodeGame(GAME));

Deno.test("E-14 self-play games read back as they were written", () => {
  assert.deepEqual([...decodeGames(FILE)], [GAME, GAME]);
});

Deno.test("E-14 a game that was cut off is left out, and a file of another kind is refused", () => {
  for (const missing of [1, 2, 9, 20]) assert.deepEqual([...decodeGames(FILE.subarray(0, -missing))], [GAME]);
  assert.throws(() => [...decodeGames(new TextEncoder().encode("h8 i9"))], /not a file of games/);
});
