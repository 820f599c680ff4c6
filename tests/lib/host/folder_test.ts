import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { folderAt, openHomeFolder } from "../../../lib/host/folder.ts";
import { assertFails } from "../../support/assertions.ts";
import { inTemporaryFolder } from "../../support/temporary_folder.ts";

Deno.test(
  "S-1 files are listed with the latest changed first",
  inTemporaryFolder((path) => {
    const folder = folderAt(path);
    for (const [name, seconds] of [["games/a", 2000], ["games/b", 3000], ["games/c", 1000]]) {
      folder.write(name, "");
      Deno.utimeSync(`${path}/${name}`, seconds, seconds);
    }
    assert.deepEqual(folder.list("games"), ["games/b", "games/a", "games/c"]);
  }),
);

Deno.test(
  "S-1 a save that an editor gave a byte-order mark reads the same",
  inTemporaryFolder((path) => {
    for (const encoding of ["utf8", "utf16le"]) {
      Deno.writeFileSync(`${path}/a`, Buffer.from('\ufeff{"name":"天"}', encoding));
      assert.equal(folderAt(path).read("a"), '{"name":"天"}');
    }
  }),
);

Deno.test(
  "S-3 only one of two copies can rename a file, and a file that has gone is no error",
  inTemporaryFolder((path) => {
    const folder = folderAt(path);
    folder.write("games/a", "text");
    assert.deepEqual([folder.rename("games/a", "finished/b"), folder.rename("games/a", "finished/c")], [true, false]);
    assert.equal(folder.read("finished/b"), "text");
    folder.remove("finished/b");
    folder.remove("finished/b");
    assert.deepEqual([folder.read("finished/b"), folder.list("finished"), folder.list("never")], [undefined, [], []]);
  }),
);

Deno.test(
  "S-4 a fault of the disk is a failure that names the file",
  inTemporaryFolder((path) => {
    folderAt(path).write("games", "a file where a folder should be");
    assertFails(() => folderAt(path).write("games/a", ""), /^Cannot write .*games\/a: a file is in the way\.$/);
  }),
);

Deno.test("S-4 the home folder is refused without permission to use it", { permissions: "none" }, () => {
  assertFails(openHomeFolder, /--allow-read --allow-write --allow-env/);
});

Deno.test("S-1 the home folder is FIVES_HOME, else under XDG_STATE_HOME, else under HOME", {
  ignore: Deno.build.os !== "linux",
}, async () => {
  const script = `import { openHomeFolder } from "${import.meta.resolve("../../../lib/host/folder.ts")}";
    for (const name of ["HOME", "XDG_STATE_HOME", "FIVES_HOME"]) {
      Deno.env.set(name, name);
      console.log(openHomeFolder().path);
    }`;
  const env = { FIVES_HOME: "", XDG_STATE_HOME: "" };
  const { stdout } = await new Deno.Command(Deno.execPath(), { args: ["eval", script], env }).output();
  assert.equal(new TextDecoder().decode(stdout), "HOME/.local/state/fives\nXDG_STATE_HOME/fives\nFIVES_HOME\n");
});
