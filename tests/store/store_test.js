import assert from "node:assert/strict";
import { memoryFolder } from "../../bench/fake_host.ts";
import { Failure } from "../../lib/failure.ts";
import { folderAt } from "../../lib/host/folder.ts";
import { startGomoku } from "../../lib/play/gomoku.ts";
import { formatSavedGame, parseSavedGame } from "../../lib/store/saved_game.ts";
import { Store } from "../../lib/store/store.ts";
import { after, fixture, names } from "../support/games.ts";
import { fives } from "../support/program.ts";

const lineup = { seats: { black: "human", white: "human" }, level: 4, ms: 1000, seed: 1 };
const saved = (moves) => ({ kind: "gomoku", state: startGomoku(after(moves), lineup) });

Deno.test("S-3 two copies playing one game lose neither line of play", () => {
  const path = Deno.makeTempDirSync();
  const [first, second] = [0, 1].map(() => new Store(() => folderAt(path), assert.fail));
  const original = first.begin(saved("a1"));
  second.resume([...second.unfinished()][0]).autosave.save(saved("a1 b2"));
  original.save(saved("a1 c3"));
  assert.deepEqual([...first.unfinished()].map(({ saved }) => names(saved.state.game.moves)).sort(), [
    "a1 b2",
    "a1 c3",
  ]);
  Deno.removeSync(path, { recursive: true });
});

Deno.test("S-4 a damaged file is set aside, a newer one left alone, and a full disk warns once", async () => {
  const files = new Map([["games/a.json", '{"version":1,"ga'], ["games/b.json", '{"version":2}']]);
  const { ending, errors } = await fives("gomoku --resume", { folder: memoryFolder(files) });
  assert.equal(ending, "outside");
  assert.match(errors, /newer Fives[^]*set aside/);
  assert.deepEqual([...files].map(([name, text]) => [name.split("/")[0], text]), [["games", '{"version":2}'], [
    "damaged",
    '{"version":1,"ga',
  ]]);

  const write = () => {
    throw new Failure("outside", "No space left.");
  };
  const full = await fives("gomoku --white human", { folder: { ...memoryFolder(), write }, input: ["a1", "b2"] });
  assert.equal(full.errors, "Play is not being saved. No space left.\n");
  assert.match(full.output, /White plays b2/);
});

Deno.test("S-5 saves of format version 1 open whole", () => {
  const [gomoku, duel] = ["gomoku", "duel"].map((name) => fixture(`save-v1-${name}.json`));
  const { game, future, level } = parseSavedGame(gomoku).state;
  assert.deepEqual([names(game.setup), names(game.moves), names(future), level], ["a1 b1", "h8 i9", "j10", 6]);
  assert.equal(parseSavedGame(duel).state.game.players[0].rounds, 1);
  for (const text of [gomoku, duel]) {
    assert.deepEqual(JSON.parse(formatSavedGame(parseSavedGame(text))), JSON.parse(text));
  }
});
