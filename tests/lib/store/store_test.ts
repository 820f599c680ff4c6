import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { memoryFolder } from "../../../bench/fake_host.ts";
import { Failure } from "../../../lib/failure.ts";
import { folderAt } from "../../../lib/host/folder.ts";
import { formatSavedGame } from "../../../lib/store/saved_game.ts";
import { PUZZLES } from "../../../lib/play/gomoku/puzzle_list.ts";
import { Store } from "../../../lib/store/store.ts";
import { fixture } from "../../support/games.ts";
import { gomoku, memoryStore, movesOf, played } from "../../support/play.ts";
import { fives } from "../../support/program.ts";
import { inTemporaryFolder } from "../../support/temporary_folder.ts";

const saved = (words) => ({ kind: "gomoku", state: played(gomoku("human human"), words) });

/** The files that Fives 1.0.0 left after a game of each kind was finished, another left, and a puzzle solved. */
function releasedFiles() {
  const paths = readdirSync(new URL("../../fixtures/store-1.0.0", import.meta.url), { recursive: true });
  return new Map(
    paths.filter((path) => path.endsWith(".json")).sort().map((
      path,
    ) => [path.replace("\\", "/"), fixture(`store-1.0.0/${path}`)]),
  );
}

Deno.test("S-5 every game in a store of Fives 1.0.0 opens, and would be written back byte for byte", () => {
  const store = memoryStore(releasedFiles());
  const [unfinished, finished] = [[...store.unfinished()], [...store.finished()]];
  assert.deepEqual([unfinished.length, finished.length], [3, 4]);
  for (const { name, saved } of [...unfinished, ...finished]) {
    assert.equal(formatSavedGame(saved), store.files.get(name));
  }
  assert.deepEqual(store.files, releasedFiles());
});

Deno.test("S-5 the games in a store of Fives 1.0.0 go on where they were left, with their moves to redo", async () => {
  const resumed = async (command, ...input) =>
    (await fives(`${command} --resume`, { folder: memoryFolder(releasedFiles()), input })).output;
  assert.match(
    await resumed("gomoku", "redo", "redo", "redo"),
    /renju rules[^]*level 3[^]*Black plays i9\.\nWhite plays j10[^]*Black plays k11[^]*nothing to redo/,
  );
  assert.match(await resumed("anitroc"), /3 5 3 5 2: Two pairs, 10 points\. 2 rolls left[^]*Skill +-14,862\.1/);
  assert.match(await resumed("anitroc duel"), /4 6 6 6 6: Four of a kind, 100 points\. 2 rolls left\.\nYou 43\.8%/);
});

Deno.test("S-5 a store of Fives 1.0.0 gives the scores and the puzzle that it gave then", async () => {
  assert.deepEqual(
    (await fives("scores", { folder: memoryFolder(releasedFiles()) })).output.split("\n").filter(Boolean),
    [
      "Gomoku     won  lost  drawn",
      "  Level 2    1     0      0  1 won with help",
      "  Level 5    0     1      0",
      `Puzzles solved: 1 of ${PUZZLES.length}`,
      "ANITROC! high scores",
      "  1.  340  20 rounds  with hints",
      "Duels         won  lost  tied",
      "  Casual bot    0     1     0",
      "Games are kept in home",
    ],
  );
});

Deno.test(
  "S-3 two copies playing one game lose neither line of play",
  inTemporaryFolder((path) => {
    const [first, second] = [0, 1].map(() => new Store(() => folderAt(path), assert.fail));
    const original = first.begin(saved("a1"));
    second.resume([...second.unfinished()][0]).autosave.save(saved("a1 b2"));
    original.save(saved("a1 c3"));
    assert.deepEqual([...first.unfinished()].map(({ saved }) => movesOf(saved.state)).sort(), ["a1 b2", "a1 c3"]);
  }),
);

Deno.test("S-2 a finished game leaves the unfinished ones, and looking at it again does not count it twice", () => {
  const store = memoryStore();
  store.begin(saved("a1")).save(saved("a1 resign"));
  const { saved: again, autosave } = store.resume([...store.finished()][0]);
  autosave.save(again);
  assert.deepEqual([...store.files.keys()].map((name) => name.split("/")[0]), ["finished"]);
});

Deno.test("S-4 a damaged file is set aside, and a newer one left alone", async () => {
  const files = new Map([["games/a.json", '{"version":1,"ga'], ["games/b.json", '{"version":3}']]);
  const { ending, errors } = await fives("gomoku --resume", { folder: memoryFolder(files) });
  assert.equal(ending, "outside");
  assert.match(errors, /newer Fives[^]*set aside/);
  assert.deepEqual([...files].map(([name, text]) => [name.split("/")[0], text]), [["games", '{"version":3}'], [
    "damaged",
    '{"version":1,"ga',
  ]]);
});

Deno.test("S-4 a full disk warns once, and play goes on", async () => {
  const write = () => {
    throw new Failure("outside", "No space left.");
  };
  const { errors, output } = await fives("gomoku --white human", {
    folder: { ...memoryFolder(), write },
    input: ["a1", "b2"],
  });
  assert.equal(errors, "Play is not being saved. No space left.\n");
  assert.match(output, /White plays b2/);
});
