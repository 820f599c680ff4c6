import assert from "node:assert/strict";
import { DatabaseSync } from "node:sqlite";
import { fakeHost } from "../../../../bench/fake_host.ts";
import { DatabaseFailure } from "../../../../lib/failure.ts";
import { folderAt } from "../../../../lib/host/deno/folder.ts";
import { PUZZLES } from "../../../../lib/features/puzzles/model/list.ts";
import { formatSavedGame } from "../../../../lib/store/saved_game.ts";
import { Store } from "../../../../lib/store/store.ts";
import { fixture } from "../../../support/games.ts";
import { fives, json } from "../../../support/program.ts";
import { dumpOf, filesIn, releasedStore } from "../../../support/stores.ts";
import { inTemporaryFolder } from "../../../support/temporary_folder.ts";
import { onServer } from "../../../support/web.ts";

/** What the release that wrote the second store printed for it, and the addresses that it gave out. */
const THEN = JSON.parse(fixture("store-2.json"));

Deno.test(
  "S-5 every save of either release is in the store as it was, and no old file changes",
  inTemporaryFolder(async (path) => {
    for (const [format, counts] of [[1, [3, 5]], [2, [3, 5]]]) {
      const folder = releasedStore(format, `${path}/${format}`);
      const before = filesIn(folder.path);
      const host = fakeHost({ folder });
      const store = await Store.open(host);
      const games = [store.unfinished().toArray(), store.finished().toArray()];
      assert.deepEqual(games.map(({ length }) => length), counts);
      const texts = games.flat().flatMap(({ saved, ended = saved }) => [saved, ended].map(formatSavedGame));
      for (const { name } of ["games", "finished"].flatMap((subfolder) => folder.list(subfolder))) {
        assert(texts.includes(folder.read(name).replace('"version":1', '"version":2')), name);
      }
      await store.close();
      assert.deepEqual([filesIn(folder.path), host.errors], [before, ""]);
    }
  }),
);

/** But for the opening, which that release did not list. */
const listedIn = async (folder) =>
  (await json("gomoku games", { folder })).games.map(({ opening: _, ...game }) => game);

Deno.test(
  "S-5 the first release's games go on with their moves to redo, and three copies of one win count once",
  inTemporaryFolder(async (path) => {
    const folder = releasedStore(1, path);
    // A checkout does not keep the times of files, and the names begin with them.
    folder.list("games").forEach(({ name }, index) => Deno.utimeSync(`${path}/${name}`, index, index));
    const resumed = async (command, ...input) => (await fives(`${command} --resume`, { folder, input })).output;
    assert.deepEqual((await fives("scores", { folder })).output.split("\n").filter(Boolean).slice(0, -1), [
      "Gomoku     won  lost  drawn",
      "  Level 1    1     0      0  1 won with help",
      "  Level 2    1     0      0  1 won with help",
      "  Level 5    0     1      0",
      `Puzzles solved: 1 of ${PUZZLES.length}`,
      "ANITROC! high scores",
      "  1.  340  20 rounds  with hints",
      "Duels         won  lost  tied",
      "  Casual bot    0     1     0",
    ]);
    assert.match(
      await resumed("gomoku", "redo", "redo", "redo"),
      /renju rules[^]*level 3[^]*Black plays i9\.\nWhite plays j10[^]*Black plays k11[^]*nothing to redo/,
    );
    assert.match(await resumed("anitroc"), /3 5 3 5 2: Two pairs, 10 points\. 2 rolls left[^]*Skill +-14,862\.1/);
    assert.match(await resumed("anitroc duel"), /4 6 6 6 6: Four of a kind, 100 points\. 2 rolls left\.\nYou 43\.8%/);
  }),
);

Deno.test(
  "S-5 the second release's scores, collection, studies and missed win are as it showed them",
  inTemporaryFolder(async (path) => {
    const folder = releasedStore(2, path);
    const files = { "lone.sgf": "(;GM[4]SZ[15]RU[freestyle];B[cc];W[dd];B[ee])" };
    const run = async (command, ...input) => (await fives(command, { folder, files, input })).output;
    const scores = THEN.scores.map((line) =>
      line.replace("3     0      0  3", "1     0      0  1").replace("870", PUZZLES.length)
    );
    assert.deepEqual((await run("scores")).split("\n").slice(0, -3), scores);
    assert.deepEqual(await listedIn(folder), THEN.games);
    assert.equal((await json("gomoku games --moves 'h8 g9'", { folder })).total, 2);
    const titles = (lines) => lines.map((line) => line.replace(/^\d\.? +/, "").split(/ {2,}/)[0]).sort();
    assert.deepEqual(titles((await run("gomoku study --list")).trim().split("\n")), titles(THEN.studies));
    await run("gomoku study lone.sgf", "chapter", "save 1.json", "chapter", "save 2.json");
    assert.deepEqual(["1.json", "2.json"].map((name) => ({ ...JSON.parse(files[name]), version: 1 })), THEN.chapters);
    assert.match(await run("gomoku games --show 1"), /my best win/);
    assert.match(await run("gomoku games --show 4"), /centre[^]*from the explorer[^]*LB\[aa:x\]/);
    assert.match(await run("gomoku puzzle --list --theme missed"), /^.*2 moves +missed\n$/);

    files.ivan = Uint8Array.from(
      "(;GM[4]SZ[15]RU[renju]PB[\xc8\xe2\xe0\xed];B[hh];W[aa])",
      (each) => each.charCodeAt(0),
    );
    await run("gomoku games import ivan --encoding windows-1251");
    assert.deepEqual((await json("gomoku games --player иван", { folder })).games.map(({ id }) => id), [7]);
  }),
);

Deno.test(
  "S-5 the second release's links and addresses lead where they did, but its owner's key is not kept",
  inTemporaryFolder((home) => {
    releasedStore(2, home);
    return onServer(async ({ open, key }) => {
      for (const tab of [await open(THEN.game), await open(THEN.seat, {}), await open(THEN.watch, {})]) {
        assert.equal(tab.stones.length, 2);
      }
      assert.match((await open(THEN.looked)).text, /d4.*e5.*f6/);
      assert.match((await open("/study/6e9ba2c896bddf2bacfd0f76?moves=c13")).text, /second thought/);
      assert.notEqual(key, THEN.key);
    }, { home, isOnline: true });
  }),
);

Deno.test(
  "S-5 a migration that is cut off at any step finishes next time, to the same store",
  inTemporaryFolder(async (path) => {
    const folder = releasedStore(2, path);
    const migrated = async (cutEvery) => {
      for (const { name } of folder.list().filter(({ name }) => name.startsWith("fives"))) {
        Deno.removeSync(`${path}/${name}`);
      }
      for (let tries = 1;; tries++) {
        // Each step writes its mark, and here each is a transaction of its own.
        let marks = 0;
        const open = () => {
          const database = folder.open();
          const run = (sql, ...values) => {
            if (values[0] !== "migration") return database.run(sql, ...values);
            if (++marks > cutEvery) throw new DatabaseFailure("disk", "Cut off.");
            database.run(sql, ...values);
            database.execute("COMMIT; BEGIN IMMEDIATE");
          };
          return { ...database, run };
        };
        const host = fakeHost({ folder: { ...folder, open } });
        (await Store.open(host)).ledger.close();
        if (!host.errors) return [tries, dumpOf(folder)];
        assert.match(host.errors, /not all here yet, but are safe/);
      }
    };
    const [[once, whole], [tries, pieced]] = [await migrated(Infinity), await migrated(1)];
    assert.deepEqual([once, tries > 25, pieced], [1, true, whole]);
  }),
);

Deno.test(
  "S-5 an old file that is damaged or too new is named and left alone, and costs only itself",
  inTemporaryFolder(async (path) => {
    const folder = releasedStore(2, path);
    Deno.writeTextFileSync(`${path}/games/a.json`, '{"version":1,"ga');
    Deno.writeTextFileSync(`${path}/games/b.json`, '{"version":3}');
    Deno.writeTextFileSync(`${path}/collection.sqlite`, "not a database ".repeat(20));
    const before = filesIn(path);
    const { errors, output } = await fives("gomoku games", { folder });
    assert.deepEqual(errors.match(/\w+\.\w+(?= alone)/g).sort(), ["a.json", "b.json", "collection.sqlite"]);
    assert.match(output, /^3 games/);
    assert.deepEqual([filesIn(path), (await fives("scores", { folder })).errors], [before, ""]);
  }),
);

Deno.test(
  "S-5 a collection whose import was killed is read as it was before, without mending the old file",
  inTemporaryFolder(async (path) => {
    releasedStore(2, `${path}/live`);
    const writer = new DatabaseSync(`${path}/live/collection.sqlite`);
    writer.exec("PRAGMA cache_size = 1; BEGIN; DELETE FROM games; INSERT INTO records VALUES (99, zeroblob(3000000))");
    const folder = releasedStore(2, `${path}/killed`);
    for (const name of ["collection.sqlite", "collection.sqlite-journal"]) {
      Deno.copyFileSync(`${path}/live/${name}`, `${folder.path}/${name}`);
    }
    writer.close();
    const before = filesIn(folder.path);
    assert.deepEqual([await listedIn(folder), filesIn(folder.path)], [THEN.games, before]);
  }),
);

Deno.test(
  "S-7 restore takes an earlier release's folder too, once",
  inTemporaryFolder(async (path) => {
    releasedStore(2, `${path}/old`);
    const options = { folder: folderAt(`${path}/new`), files: { [`${path}/old/games`]: "" } };
    assert.match(
      (await fives(`restore ${path}/old`, options)).output,
      /^Added 12 games, 4 studies, .* and 2 puzzle results/,
    );
    const before = dumpOf(options.folder);
    assert.match((await fives(`restore ${path}/old`, options)).output, /no new game/);
    assert.deepEqual(dumpOf(options.folder), before);
  }),
);
