import assert from "node:assert/strict";
import { DatabaseSync } from "node:sqlite";
import { fakeHost } from "../../../bench/fake_host.ts";
import { folderAt, openFolder } from "../../../lib/host/deno/folder.ts";
import { scoresOf } from "../../../lib/features/scores/store.ts";
import { Store } from "../../../lib/store/store.ts";
import { gomoku, latestSave, memoryStore, movesOf, played } from "../../support/play.ts";
import { fives, json, MAIN, onScreen } from "../../support/program.ts";
import { fillingFolder, until } from "../../support/stores.ts";
import { inTemporaryFolder } from "../../support/temporary_folder.ts";

const saved = (words) => ({ kind: "gomoku", state: played(gomoku(), words) });
const resigned = (folder) => fives("gomoku --white human", { folder, input: ["a1", "resign"] });

Deno.test("S-4 a game that ends on a full disk keeps its stored state, and is written once there is room", async () => {
  const folder = fillingFolder();
  const store = memoryStore(folder);
  const autosave = store.begin(saved("a1"));
  const before = latestSave(folder);
  folder.isFull = true;
  for (const words of ["a1 b2", "a1 b2 resign", "a1 b2 resign undo c3"]) autosave.save(saved(words));
  assert.match(store.ledger.trouble, /^Not saved yet\. The disk is full/);
  assert.equal(latestSave(folder), before);
  assert.deepEqual([movesOf(store.find(autosave.id).saved.state), store.finished().toArray().length], ["a1 b2 c3", 1]);
  folder.isFull = false;
  await until(() => !store.ledger.trouble);
  assert.deepEqual([JSON.parse(latestSave(folder)).moves, scoresOf(store).levels[0].lost], [["a1", "b2", "c3"], 1]);
});

Deno.test("S-4 the warning stays on the screen, beside the game's own words, until a save succeeds", () => {
  const folder = fillingFolder();
  return onScreen("gomoku --white human", async (display) => {
    folder.isFull = true;
    await display.press("a1\r", /Black played a1[^]*q quit.*\n Not saved yet\. The disk is full/);
    await display.press("b2\r", /White played b2[^]*Not saved yet/);
    folder.isFull = false;
    await display.see(/q quit *$/);
    assert.deepEqual(JSON.parse(latestSave(folder)).moves, ["a1", "b2"]);
  }, { folder });
});

Deno.test("S-4 in lines the warning comes at every prompt, and the end says what was lost", async () => {
  const folder = fillingFolder();
  await resigned(folder);
  folder.isFull = true;
  const { errors, output } = await fives("gomoku --white human", { folder, input: ["a1", "b2"] });
  assert.match(
    errors,
    /^(Not saved yet\. The disk is full.*\n){3}The last changes were not saved\. The disk is full\.\n$/,
  );
  assert.match(output, /White plays b2/);
});

Deno.test(
  "S-4 another program's lock holds up neither a save nor a list, and the save follows when it goes",
  inTemporaryFolder(async (path) => {
    const store = await Store.open(fakeHost({ folder: folderAt(path) }));
    const autosave = store.begin(saved("a1"));
    const other = new DatabaseSync(`${path}/fives.sqlite`);
    other.exec("BEGIN EXCLUSIVE");
    autosave.save(saved("a1 resign"));
    const collection = await store.collection();
    const importing = collection.import({ paths: ["a"], bytes: new TextEncoder().encode("h8 i9") });
    assert.match(store.ledger.trouble, /another program is holding it/);
    assert.deepEqual([collection.search({}).total, scoresOf(store).levels], [0, []]);
    other.close();
    await importing;
    await until(() => !store.ledger.trouble);
    assert.equal(collection.search({}).total, 2);
    await store.close();
  }),
);

Deno.test(
  "S-4 a store that is damaged, foreign or newer is named and left alone, and play goes on in memory",
  inTemporaryFolder(async (path) => {
    const file = `${path}/fives.sqlite`;
    const madeBy = (sql) => {
      const database = new DatabaseSync(":memory:");
      database.exec(sql);
      return database.serialize();
    };
    const cases = [
      [madeBy("PRAGMA user_version = 99"), /fives\.sqlite: it is from a newer Fives/],
      [madeBy("CREATE TABLE photos (name)"), /fives\.sqlite: it is damaged, or is no store/],
      [new TextEncoder().encode("not a database ".repeat(20)), /fives\.sqlite: it is damaged/],
    ];
    for (const [bytes, message] of cases) {
      Deno.writeFileSync(file, bytes);
      for (const command of ["scores", "gomoku games", "gomoku --resume", `backup ${path}/copy`]) {
        const { ending, errors } = await fives(command, { folder: folderAt(path) });
        assert.deepEqual([ending, errors.split("\n").length], ["outside", 2], errors);
        assert.match(errors, message);
      }
      const { output, errors } = await resigned(folderAt(path));
      assert.match(output + errors, /resign[^]*Nothing is being saved/);
      assert.deepEqual([Deno.readFileSync(file), [...Deno.readDirSync(path)].length], [bytes, 1]);
    }
  }),
);

Deno.test(
  "S-4 a damaged store names its copy, which a new store does not write over and which brings everything back",
  inTemporaryFolder(async (path) => {
    const folder = folderAt(path);
    await resigned(folder);
    const bytes = Deno.readFileSync(`${path}/fives.sqlite`);
    Deno.writeFileSync(`${path}/fives.sqlite`, bytes.fill(7, 4096));
    const [, command] = /and then run: fives (restore .*)/.exec((await fives("scores", { folder })).errors);
    Deno.renameSync(`${path}/fives.sqlite`, `${path}/damaged`);
    await fives("gomoku --white human", { folder, input: ["b2", "c3", "resign"] });
    const files = { [command.slice("restore ".length)]: "" };
    assert.equal((await fives(command, { folder, files })).output, "Added 1 game.\n");
    assert.deepEqual((await json("gomoku games", { folder })).games.map(({ moves }) => moves), [1, 2]);
  }),
);

Deno.test(
  "S-4 a store that is read-only, or that Deno may only read, still reads",
  { ignore: Deno.build.os !== "linux" },
  inTemporaryFolder(async (path) => {
    await resigned(folderAt(path));
    Deno.chmodSync(`${path}/fives.sqlite`, 0o400);
    Deno.chmodSync(path, 0o500);
    // Modes do not bind root unless it gives up its powers.
    const bound = Deno.uid() === 0 ? ["setpriv", "--bounding-set=-dac_override", "--inh-caps=-dac_override"] : [];
    for (const flags of [["-A"], ["--allow-read", "--allow-env"]]) {
      const [program, ...args] = [...bound, Deno.execPath(), "run", ...flags, MAIN, "gomoku", "games"];
      const { stdout, stderr } = await new Deno.Command(program, { args, env: { FIVES_HOME: path } }).output();
      assert.match(new TextDecoder().decode(stdout) + new TextDecoder().decode(stderr), /^1 game\.[^]*Black won.*\n$/);
    }
    assert.equal([...Deno.readDirSync(path)].filter(({ name }) => /-(wal|shm)$/.test(name)).length, 0);
    Deno.chmodSync(path, 0o700);
  }),
);

Deno.test("S-4 without permission the same store runs in memory, and says once how to get saving", {
  permissions: "none",
}, async () => {
  const host = fakeHost({ folder: openFolder() });
  const store = await Store.open(host);
  store.begin(saved("a1")).save(saved("a1 resign"));
  assert.deepEqual([scoresOf(store).levels[0].lost, store.ledger.trouble], [1, undefined]);
  await store.close();
  assert.match(host.errors, /^Play is not being saved\. .*--allow-write.*deno task play\.\n$/);
});
