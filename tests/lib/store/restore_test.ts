import assert from "node:assert/strict";
import { Sharing } from "../../../lib/features/friend/store/sharing.ts";
import { folderAt } from "../../../lib/host/deno/folder.ts";
import { fixture } from "../../support/games.ts";
import { memoryStore } from "../../support/play.ts";
import { assertBadUsage, fives, json } from "../../support/program.ts";
import { dumpOf, releasedStore } from "../../support/stores.ts";
import { inTemporaryFolder } from "../../support/temporary_folder.ts";

/** Runs commands on the store of a name. The fake host takes a path for a file's only if it is among its files. */
function runner(path, name, files = {}) {
  const folder = folderAt(`${path}/${name}`);
  const run = async (command, ...input) => {
    const { output, errors } = await fives(command, { folder, input, files: { ...files, [`${path}/backup`]: "" } });
    return output + errors;
  };
  return Object.assign(run, { folder });
}

Deno.test(
  "S-7 a backup brings everything into another store, and a second time adds nothing",
  inTemporaryFolder(async (path) => {
    releasedStore(2, `${path}/here`);
    const [here, there] = [runner(path, "here"), runner(path, "there")];
    assert.match(
      await here(`backup ${path}/backup`),
      /^Saved 12 games, 4 studies, \d+ changes to studies and 2 puzzle results to /,
    );
    if (Deno.build.os !== "windows") assert.equal(Deno.statSync(`${path}/backup`).mode & 0o777, 0o600);
    assert.match(await there(`restore ${path}/backup`), /^Added 12 games, 4 studies/);
    const views = [
      "gomoku games --json",
      "gomoku games --moves h8",
      "gomoku study --list",
      "gomoku puzzle --list",
      "gomoku games --show 3",
    ];
    for (const command of [...views, "scores"]) {
      assert.equal((await there(command)).replace("there", "here"), await here(command));
    }
    for (const run of [here, there]) {
      const before = dumpOf(run.folder);
      assert.match(await run(`restore ${path}/backup`), /no new game/);
      assert.deepEqual(dumpOf(run.folder), before);
    }
    assert.deepEqual(dumpOf(there.folder).invitations, dumpOf(here.folder).invitations);
    assert.deepEqual([...Deno.readDirSync(path)].map(({ name }) => name).sort(), ["backup", "here", "there"]);
  }),
);

Deno.test(
  "S-7 two stores that went their own ways are joined: both lines of a game, and all the notes",
  inTemporaryFolder(async (path) => {
    const files = { "a.sgf": fixture("copy-a.sgf"), "b.sgf": fixture("copy-b.sgf") };
    const [here, there] = [runner(path, "here", files), runner(path, "there", files)];
    const send = async (from, to) => (await from(`backup ${path}/backup`), to(`restore ${path}/backup`));
    await here("gomoku --white human", "a1");
    await send(here, there);
    for (const [run, move, file] of [[here, "b2", "a.sgf"], [there, "c3", "b.sgf"]]) {
      await run("gomoku --resume", move);
      await run(`gomoku games import ${file}`);
      await run(`gomoku study ${file}`, "end", `comment from ${file}`);
    }
    assert.match(await send(there, here), /^Added 1 game and 1 change to studies/);
    assert.match(await send(there, here), /no new game/);
    const { plays } = dumpOf(here.folder);
    assert.deepEqual(plays.map(({ latest }) => JSON.parse(latest).moves.join(" ")), ["a1 b2", "a1 c3"]);
    const { games } = await json("gomoku games", { folder: here.folder });
    const text = await here(`gomoku games --show ${games[0].id}`);
    assert.equal(games.length, 1);
    for (const note of ["centre", "one", "indirect", "two", "from a.sgf", "from b.sgf"]) {
      assert(text.includes(note), note);
    }
  }),
);

Deno.test(
  "S-7 a backup brings back neither a link that was withdrawn nor another store's key",
  inTemporaryFolder(async (path) => {
    const [here, there] = [runner(path, "here"), runner(path, "there")];
    const [store, other] = [memoryStore(here.folder), memoryStore(there.folder)];
    const sharing = new Sharing(store.ledger);
    const key = sharing.ownerKey();
    sharing.keep("game", { owner: 0, seatKey: "seat", watchKey: "watch" });
    await here(`backup ${path}/backup`);
    sharing.keep("game", null);
    for (const run of [here, there]) await run(`restore ${path}/backup`);
    assert.equal(sharing.invitation("game"), undefined);
    assert.notEqual(new Sharing(other.ledger).ownerKey(), key);
    for (const { ledger } of [store, other]) ledger.close();
  }),
);

Deno.test(
  "S-7 what is no backup is refused by name, and the store cannot be written over by its own backup",
  inTemporaryFolder(async (path) => {
    const here = runner(path, "here");
    assert.match(await here(`restore ${path}/backup`), /^fives: Cannot read .*backup: there is no such file/);
    for (const text of ["", "(;GM[4];B[hh])".repeat(20)]) {
      Deno.writeTextFileSync(`${path}/backup`, text);
      assert.match(await here(`restore ${path}/backup`), /^fives: .*backup is not a backup of Fives/);
    }
    assert.match(await here(`backup ${path}/here/fives.sqlite`), /Fives' own store/);
    await assertBadUsage(["backup", "restore a b"], /Name one FILE/);
  }),
);
