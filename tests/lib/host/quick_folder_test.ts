import assert from "node:assert/strict";
import { folderAt } from "../../../lib/host/folder.ts";
import { quickFolder } from "../../../lib/host/quick_folder.ts";
import { inTemporaryFolder } from "../../support/temporary_folder.ts";

Deno.test(
  "N-8 a write that does not wait is read back at once, is whole once flushed, and comes before a removal",
  inTemporaryFolder(async (path) => {
    const [disk, failures] = [folderAt(path), []];
    const folder = quickFolder(disk, ({ message }) => failures.push(message));
    for (const text of ["one", "two, the longest", "three"]) folder.write("games/a", text);
    assert.deepEqual([folder.read("games/a"), disk.read("games/a")], ["three", "one"]);
    await folder.flushed();
    assert.equal(disk.read("games/a"), "three");

    folder.write("games/a", "four");
    folder.write("games/b", "five");
    folder.remove("games/a");
    assert.deepEqual([disk.list("games"), disk.read("games/b")], [["games/b"], "five"]);
    folder.write("games/b/c", "six");
    folder.write("games/b", "seven");
    await folder.flushed();
    assert.deepEqual([disk.list("games"), disk.read("games/b")], [["games/b"], "seven"]);
    assert.match(failures.join(), /^Cannot write .*games\/b\/c/);
  }),
);
