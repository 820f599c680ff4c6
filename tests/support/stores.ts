/** Stores for the tests: one whose disk can fail, and copies of those that releases have left. */
import { cpSync, readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { memoryFolder } from "../../bench/fake_host.ts";
import { DatabaseFailure } from "../../lib/failure.ts";
import { folderAt } from "../../lib/host/deno/folder.ts";
import { pause } from "./program.ts";

/** A folder that takes no change while its `isFull` is set. */
export function fillingFolder(folder = memoryFolder()) {
  const filling = {
    ...folder,
    isFull: false,
    open() {
      const database = folder.open();
      const transaction = (access, work) =>
        database.transaction(access, () => {
          const result = work();
          if (filling.isFull && access === "write") throw new DatabaseFailure("disk", "The disk is full.");
          return result;
        });
      return { ...database, transaction };
    },
  };
  return filling;
}

export async function until(isSo) {
  for (let waited = 0; !isSo(); waited++) {
    if (waited > 2000) throw new Error(`${isSo} never came.`);
    await pause(10);
  }
}

/** Lays out, at a path, the store that the release of a format wrote. */
export function releasedStore(format, path) {
  cpSync(fileURLToPath(new URL(`../fixtures/store-${format}`, import.meta.url)), path, { recursive: true });
  return folderAt(path);
}

/** The bytes of each file below a path, but for those of today's store. */
export function filesIn(path) {
  const names = readdirSync(path, { recursive: true }).filter((name) => !name.startsWith("fives")).sort();
  return names.filter((name) => Deno.statSync(`${path}/${name}`).isFile).map((
    name,
  ) => [name, Deno.readFileSync(`${path}/${name}`)]);
}

/** All that a folder's store holds, as the rows of its tables. */
export function dumpOf(folder) {
  const database = folder.open();
  const tables = ["games", "game_trees", "plays", "results", "studies", "edits", "notes", "invitations"];
  const dump = Object.fromEntries(tables.map((table) => [table, database.rows(`SELECT * FROM ${table}`)]));
  database.close();
  return dump;
}
