import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { folderAt, openFolder } from "../../../../lib/host/deno/folder.ts";
import { readFile, writeFile } from "../../../../lib/host/deno/files.ts";
import { prepareTables } from "../../../../lib/store/schema.ts";
import { assertFails } from "../../../support/assertions.ts";
import { inTemporaryFolder } from "../../../support/temporary_folder.ts";

Deno.test(
  "S-1 a save that an editor gave a byte-order mark reads the same",
  inTemporaryFolder((path) => {
    for (const encoding of ["utf8", "utf16le"]) {
      Deno.writeFileSync(`${path}/a`, Buffer.from('\ufeff{"name":"天"}', encoding));
      assert.equal(folderAt(path).read("a"), '{"name":"天"}');
    }
  }),
);

const modeOf = (path) => (Deno.statSync(path).mode & 0o777).toString(8);

Deno.test(
  "S-8 the store's folder and files are private, also where an earlier release left them open",
  { ignore: Deno.build.os === "windows" },
  inTemporaryFolder((path) => {
    for (const name of ["old/games", "shared/photos"]) Deno.mkdirSync(`${path}/${name}`, { recursive: true });
    for (const name of ["old", "shared"]) Deno.chmodSync(`${path}/${name}`, 0o755);
    const modes = ["new/deep", "old", "shared"].map((name) => {
      const database = folderAt(`${path}/${name}`).open();
      prepareTables(database);
      const found = ["", "/fives.sqlite", "/fives.sqlite-wal", "/fives.sqlite-shm"].map((file) =>
        modeOf(`${path}/${name}${file}`)
      );
      database.close();
      return found.join(" ");
    });
    // A folder that holds other things too is not Fives' to close.
    assert.deepEqual(modes, ["700 600 600 600", "700 600 600 600", "755 600 600 600"]);
  }),
);

Deno.test(
  "S-4 a fault of the disk is a failure that names the file, and a store in use is no user's file",
  inTemporaryFolder((path) => {
    Deno.writeTextFileSync(`${path}/file`, "");
    assertFails(() => folderAt(`${path}/file`).open(), /^Cannot write .*file\/fives.sqlite: a file is in the way\.$/);
    const database = folderAt(path).open();
    assertFails(() => readFile(`${path}/fives.sqlite`, 1 << 20), /Fives' own store/);
    assertFails(() => writeFile(`${path}/./fives.sqlite`, ""), /Fives' own store/);
    database.close();
  }),
);

Deno.test("S-4 without permission the home folder says how to get it", { permissions: "none" }, () => {
  assert.match(openFolder().refusal, /--allow-read --allow-write --allow-env, or use: deno task play/);
});

Deno.test("S-1 the home folder is FIVES_HOME, else the system's usual one", async () => {
  const places = {
    linux: { HOME: "HOME/.local/state/fives", XDG_STATE_HOME: "XDG_STATE_HOME/fives" },
    darwin: { HOME: "HOME/Library/Application Support/fives" },
    windows: { LOCALAPPDATA: "LOCALAPPDATA\\fives" },
  }[Deno.build.os];
  const script = `import { openFolder } from "${import.meta.resolve("../../../../lib/host/deno/folder.ts")}";
    for (const name of ${JSON.stringify([...Object.keys(places), "FIVES_HOME"])}) {
      Deno.env.set(name, name);
      console.log(openFolder().path);
    }`;
  const env = { FIVES_HOME: "", XDG_STATE_HOME: "" };
  const { stdout } = await new Deno.Command(Deno.execPath(), { args: ["eval", script], env }).output();
  assert.equal(new TextDecoder().decode(stdout), `${Object.values(places).join("\n")}\nFIVES_HOME\n`);
});
