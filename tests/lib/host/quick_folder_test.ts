import assert from "node:assert/strict";
import { folderAt } from "../../../lib/host/folder.ts";
import { quickFolder } from "../../../lib/host/quick_folder.ts";
import { Random } from "../../../lib/random.ts";
import { pause } from "../../support/program.ts";
import { inTemporaryFolder } from "../../support/temporary_folder.ts";

/** A write that has been overtaken clears its own file away, a little later. */
async function tidied(disk) {
  while (disk.list("games").some((name) => name.endsWith(".tmp"))) await pause(5);
}

Deno.test(
  "N-8 a write that does not wait is read back at once, comes before a later removal, and reports its fault",
  inTemporaryFolder(async (path) => {
    const [disk, failures] = [folderAt(path), []];
    const folder = quickFolder(disk, ({ message }) => failures.push(message));
    disk.write("games/a", "one");
    folder.write("finished/a", "two");
    folder.remove("games/a");
    assert.deepEqual([folder.read("finished/a"), folder.read("games/a")], ["two", undefined]);
    while (disk.read("games/a") !== undefined) await pause(0);
    assert.equal(disk.read("finished/a"), "two");
    folder.write("finished/a/b", "three");
    folder.write("games/c", "four");
    for (const name of ["games/d", "games/c"]) folder.remove(name);
    await folder.flushed();
    await pause(20);
    await tidied(disk);
    assert.deepEqual([disk.list("games"), disk.read("finished/a")], [[], "two"]);
    assert.match(failures.join(), /^Cannot write .*finished\/a\/b/);
  }),
);

Deno.test(
  "N-8 however changes overtake each other, the last to each file is what a flush leaves",
  inTemporaryFolder(async (path) => {
    const [disk, random, expected] = [folderAt(path), new Random(1), new Map()];
    const folder = quickFolder(disk, assert.fail);
    for (let step = 0; step < 300; step++) {
      const [name, text] = [random.pick(["games/a", "games/b"]), random.below(5) ? `${step}` : undefined];
      if (text) folder.write(name, text);
      else folder.remove(name);
      expected.set(name, text);
      if (random.below(2)) await pause(random.below(3));
      if (random.below(20) === 0) folder.list("games");
      if (random.below(10) > 0) continue;
      await folder.flushed();
      for (const [name, text] of expected) assert.equal(disk.read(name), text, `step ${step}`);
    }
    await folder.flushed();
    await pause(20);
    await tidied(disk);
  }),
);
