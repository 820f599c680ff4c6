import assert from "node:assert/strict";
import { mainMoves } from "../../../lib/gomoku/history/tree.ts";
import { outcomeOf, soleHuman } from "../../../lib/features/game/model/game.ts";
import { formatSavedGame, parseSavedGame } from "../../../lib/store/saved_game.ts";
import { assertFails } from "../../support/assertions.ts";
import { fixture, names, setUp } from "../../support/games.ts";
import { dice, gomoku, played } from "../../support/play.ts";

const reopened = (state) => parseSavedGame(formatSavedGame({ kind: "gomoku", state })).state;

Deno.test("S-5 saves of format version 1 open whole, and are written the same but for the version", () => {
  const texts = ["gomoku", "duel"].map((name) => fixture(`save-v1-${name}.json`));
  const [{ cursor, level }, duel] = texts.map((text) => parseSavedGame(text).state);
  assert.deepEqual([names(cursor.game.setup), names(cursor.game.moves), names(mainMoves(cursor.node)), level], [
    "a1 b1",
    "h8 i9",
    "j10",
    6,
  ]);
  assert.equal(duel.game.players[0].rounds, 1);
  for (const text of texts) {
    assert.deepEqual(JSON.parse(formatSavedGame(parseSavedGame(text))), { ...JSON.parse(text), version: 2 });
  }
});

Deno.test("S-1 swapped sides are stored by color", () => {
  assert.equal(soleHuman(reopened(played(gomoku(), "a1 sides"))), "white");
});

Deno.test("S-1 a win that was taken back reopens as a game that goes on, with the win to redo", () => {
  const state = reopened(played(gomoku("human human", setUp("a1 b1 c1 d1", "")), "e1 undo"));
  assert.deepEqual([outcomeOf(state), outcomeOf(played(state, "redo"))], [null, "black"]);
});

Deno.test("S-4 dice that do not follow from the seed are refused", () => {
  assertFails(() => parseSavedGame(fixture("save-v1-duel.json").replace('"seed":7', '"seed":8')), /do not match/);
});

Deno.test("S-5 every kind of dice game is written in the latest version, and reads back", async () => {
  const states = [await dice(["human"]), await dice(["human", "casual"]), await dice(["human"], { rounds: 100 })];
  const texts = states.map((state) => formatSavedGame({ kind: "anitroc", state }));
  assert.deepEqual(texts.map((text) => JSON.parse(text).version), [2, 2, 2]);
  assert.deepEqual(texts.map((text) => parseSavedGame(text).state.game), states.map(({ game }) => game));
});
