import assert from "node:assert/strict";
import { memoryFolder } from "../../../../../bench/fake_host.ts";
import { folderAt } from "../../../../../lib/host/deno/folder.ts";
import { denoHost } from "../../../../../lib/host/deno/host.ts";
import { Store } from "../../../../../lib/store/store.ts";
import { describeNote } from "../../../../../lib/ui/notes.ts";
import { collectionOf, openCollection, positionOf, rif, rifGame, save } from "../../../../support/collection.ts";
import { fixture } from "../../../../support/games.ts";
import { fives, json } from "../../../../support/program.ts";
import { inTemporaryFolder } from "../../../../support/temporary_folder.ts";

Deno.test(
  "K-2 a folder is walked once, and what is bad in it is listed",
  inTemporaryFolder(async (path) => {
    Deno.mkdirSync(`${path}/deep`);
    if (Deno.build.os !== "windows") {
      Deno.symlinkSync(path, `${path}/deep/loop`);
      Deno.symlinkSync(`${path}/nowhere`, `${path}/dangling`);
    }
    const files = {
      ".hidden": "h1",
      "a.txt": "h8 i9",
      "b.txt": "h8 h8",
      "deep/c.rif": rif(rifGame(""), rifGame("h8")),
    };
    for (const [name, text] of Object.entries(files)) Deno.writeTextFileSync(`${path}/${name}`, text);
    const report = await (await openCollection(memoryFolder(), { ...denoHost(), startWorker: undefined }))
      .import({ paths: [path, `${path}/missing`] });
    assert.deepEqual([report.imported, report.duplicates], [2, 0]);
    assert.match(
      report.skipped.map(({ file, reason }) =>
        `${file.slice(path.length).replaceAll("\\", "/")} ${describeNote(reason)}`
      ).join("\n"),
      /^\/missing Cannot read .*no such file.*\n\/b.txt .*Move 2.*\n\/deep\/c.rif Game 1: It has no moves.$/,
    );
  }),
);

Deno.test("K-2 a game is there already unless something that both records state differs", async () => {
  const names = { black: "Ann", white: "Bo" };
  const first = save("h8 i9", { names, result: "black", date: "2020-01-02" });
  const others = [
    [first, 1],
    ["h8 i9", 1],
    ["(;GM[4]SZ[15]PB[ANN]PW[bo]DT[2020.01.02];B[hh];W[ig])", 1],
    [save("h8 i9", { names: { black: "Bo", white: "Ann" } }), 0],
    [save("h8 i9", { names, result: "white" }), 0],
    [save("h8 i9", { names, date: "2020-01-03" }), 0],
    [save("h8 i9", { names, rules: "renju" }), 0],
    [save("h8 i9", { names, rows: 19, columns: 19 }), 0],
    [save("h8 i9 j10", { names }), 0],
  ];
  for (const [other, duplicates] of others) {
    const { report } = await collectionOf(first, other);
    assert.deepEqual([report.imported, report.duplicates], [2 - duplicates, duplicates], other);
  }
});

Deno.test("K-2 a second copy brings its variations and comments", async () => {
  const annotated = "(;GM[4]SZ[15]RU[freestyle];B[hh]C[Centre](;W[ig])(;W[hg]))";
  const collection = await collectionOf(save("h8 i9"), annotated, save("h8 i9"));
  const [{ comment, children }] = collection.load(1).root.children;
  assert.deepEqual([collection.report.imported, comment, children.length], [1, "Centre", 2]);
});

Deno.test("K-2 importing again in the right charset mends the names, and adds no game", async () => {
  const bytes = Uint8Array.from("(;GM[4]SZ[15]PB[\xc8\xe2\xe0\xed];B[hh])", (character) => character.charCodeAt(0));
  const collection = await openCollection();
  const imported = (options) => collection.import({ paths: ["a"], bytes, ...options });
  assert.deepEqual((await imported()).misread, ["a"]);
  const { duplicates, misread } = await imported({ encoding: "windows-1251" });
  assert.deepEqual([duplicates, misread, (await imported()).imported], [1, [], 0]);
  assert.deepEqual([collection.search({ player: "иван" }).total, collection.load(1).header.names.black], [1, "Иван"]);
});

Deno.test("K-2 two copies of a game keep the notes of both, and the report says so", async () => {
  const options = { folder: memoryFolder(), files: { a: fixture("copy-a.sgf"), b: fixture("copy-b.sgf") } };
  const run = async (command) => (await fives(`gomoku games ${command}`, options)).output;
  await run("import a");
  assert.equal(await run("import b"), "Imported 0 games. 1 was there already. New notes were added to 1 game.\n");
  assert.equal(await run("import a b"), "Imported 0 games. 2 were there already.\n");
  assert.deepEqual((await run("--show 1")).match(/(?<=\bC\[)[^\]]*/g), ["centre\n\none", "indirect\n\ntwo", "three"]);
});

Deno.test("K-2 a guess at the rules is said, and stated rules correct it, also where they end the game sooner", async () => {
  // Black's h8 makes two open threes, which renju forbids.
  const files = { list: "h8 i9 j10", banned: "f8 a1 g8 a3 h9 a5 h10 a7 h8" };
  const options = { folder: memoryFolder(), files };
  assert.match(
    (await fives("gomoku games import list banned", options)).output,
    /2 games name no rules, and were taken as freestyle/,
  );
  const { output } = await fives("gomoku games import list banned --rules renju", options);
  assert.equal(output, "Imported 0 games. 2 were there already. The rules or board of 2 games were corrected.\n");
  await fives("gomoku games import list banned", options);
  const { games } = await json("gomoku games", options);
  assert.deepEqual(games.map(({ id, rules, moves, result }) => [id, rules, moves, result]), [[2, "renju", 8, "white"], [
    1,
    "renju",
    3,
    null,
  ]]);
  const totalOf = async (rules) => (await json(`gomoku games --moves h8 --rules ${rules}`, options)).total;
  assert.deepEqual([await totalOf("renju"), await totalOf("freestyle")], [1, 0]);
});

Deno.test("K-2 renju.net's notes never go into a game that may be shown online", async () => {
  const own = save("h8 i9", { rules: "renju", names: { black: "Ann Öst", white: "Bo Li" } });
  const collection = await collectionOf(
    own,
    rif(rifGame("h8 i9")),
    rif(rifGame("h8 i9", { info: "<info>Theirs</info>" })),
  );
  assert.deepEqual([collection.report.imported, collection.search({ isOnline: true }).total], [2, 1]);
  assert.deepEqual([1, 2].map((id) => collection.load(id).header.comment), [undefined, "Theirs"]);
});

Deno.test(
  "K-3 an import in a Worker that is stopped leaves whole games, the next completes it, and a packed game can be corrected",
  inTemporaryFolder(async (path) => {
    const games = Array.from({ length: 2500 }, (_, index) => `(;GM[4]SZ[15]PB[P${index}];B[hh];W[ig])`);
    const bytes = new TextEncoder().encode(games.join(`\n`));
    const store = new Store(denoHost(), folderAt(path));
    const collection = await store.collection();
    const totals = (rules) =>
      [{}, { position: positionOf("h8") }].map((query) => collection.search({ ...query, settings: { rules } }).total);
    const stop = new AbortController();
    const onProgress = () => totals()[0] > 0 && stop.abort();
    const { imported } = await collection.import({ paths: ["a"], bytes }, { signal: stop.signal, onProgress });
    assert.deepEqual([imported > 0 && imported < 2500, totals()], [true, [imported, imported]]);
    const report = await collection.import({ paths: ["a"], bytes });
    assert.deepEqual([report.imported, report.duplicates, totals()], [2500 - imported, imported, [2500, 2500]]);
    await collection.import({ paths: ["b"], bytes: new TextEncoder().encode(games[0]), overrides: { rules: "renju" } });
    assert.deepEqual([totals("freestyle"), totals("renju")], [[2499, 2499], [1, 1]]);
    store.ledger.close();
  }),
);
