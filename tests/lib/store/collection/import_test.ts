import assert from "node:assert/strict";
import { DatabaseSync } from "node:sqlite";
import { fakeHost } from "../../../../bench/fake_host.ts";
import { formatPoint } from "../../../../lib/gomoku/coordinates.ts";
import { denoHost } from "../../../../lib/host/deno_host.ts";
import { folderAt } from "../../../../lib/host/folder.ts";
import { collectionOf, imported, openCollection, positionOf, rif, rifGame, save } from "../../../support/collection.ts";
import { MAIN, pause } from "../../../support/program.ts";
import { inTemporaryFolder } from "../../../support/temporary_folder.ts";

const ignore = Deno.build.os === "windows";

Deno.test(
  "K-2 a folder is walked once, and what is bad in it is listed",
  { ignore },
  inTemporaryFolder(async (path) => {
    Deno.mkdirSync(`${path}/deep`);
    Deno.symlinkSync(path, `${path}/deep/loop`);
    Deno.symlinkSync(`${path}/nowhere`, `${path}/dangling`);
    const files = {
      ".hidden": "h1",
      "a.txt": "h8 i9",
      "b.txt": "h8 h8",
      "deep/c.rif": rif(rifGame(""), rifGame("h8")),
    };
    for (const [name, text] of Object.entries(files)) Deno.writeTextFileSync(`${path}/${name}`, text);
    const report = imported(await openCollection(), denoHost(), [path, `${path}/missing`]);
    assert.deepEqual([report.imported, report.duplicates], [2, 0]);
    assert.match(
      report.skipped.map(({ file, reason }) => `${file.slice(path.length)} ${reason}`).join("\n"),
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
  const [collection, host] = [await openCollection(), fakeHost({ files: { a: bytes } })];
  assert.deepEqual(imported(collection, host, ["a"]).misread, ["a"]);
  const mending = imported(collection, host, ["a"], { encoding: "windows-1251" });
  assert.deepEqual(mending, { imported: 0, duplicates: 1, skipped: [], misread: [] });
  assert.equal(imported(collection, host, ["a"]).imported, 0);
  assert.deepEqual([collection.search({ player: "иван" }).total, collection.load(1).header.names.black], [1, "Иван"]);
});

Deno.test(
  "K-3 an import that is killed as it writes leaves whole games, and the next completes it",
  { ignore },
  inTemporaryFolder(async (path) => {
    // Long comments make a few games fill a batch.
    const info = `<info>${"word ".repeat(8000)}</info>`;
    const games = Array.from(
      { length: 420 },
      (_, index) =>
        rifGame(`h8 ${formatPoint({ row: index % 7, column: index % 15 })} a${9 + Math.floor(index / 105)}`, { info }),
    );
    const [file, stored] = [`${path}/games.rif`, `${path}/collection.sqlite`];
    Deno.writeTextFileSync(file, rif(...games));
    const child = new Deno.Command(Deno.execPath(), {
      args: ["run", "-A", MAIN, "gomoku", "games", "import", file],
      env: { FIVES_HOME: path },
      stdout: "null",
      stderr: "null",
    }).spawn();
    const sizeOf = (name) =>
      Deno.readDirSync(path).some((entry) => `${path}/${entry.name}` === name) ? Deno.statSync(name).size : 0;
    let hasEnded = false;
    const ended = child.status.then(() => hasEnded = true);
    while (!hasEnded && sizeOf(stored) < 1 << 20) await pause(1);

    // A reader's lock keeps the next batch from being committed, so the kill is sure to come in the middle of one.
    const reader = new DatabaseSync(stored);
    reader.exec("PRAGMA busy_timeout = 20000; BEGIN");
    const { count } = reader.prepare("SELECT count(*) AS count FROM games").get();
    while (!hasEnded && sizeOf(`${stored}-journal`) === 0) await pause(1);
    if (!hasEnded) child.kill("SIGKILL");
    await ended;
    reader.exec("ROLLBACK");
    assert.equal(reader.prepare("PRAGMA integrity_check").get().integrity_check, "ok");
    reader.close();

    const collection = await openCollection(folderAt(path));
    const totals = () => [{}, { position: positionOf("h8") }].map((query) => collection.search(query).total);
    assert(count > 0);
    assert.deepEqual(totals(), [count, count]);
    assert.equal(collection.load(count).header.comment.length, 39_999);
    const report = imported(collection, denoHost(), [file]);
    assert.deepEqual([report.imported, report.duplicates, ...totals()], [420 - count, count, 420, 420]);
  }),
);
