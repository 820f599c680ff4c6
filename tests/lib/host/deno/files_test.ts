import assert from "node:assert/strict";
import { appendFile, hasFile, readFile, replaceFile, writeFile } from "../../../../lib/host/deno/files.ts";
import { assertFails } from "../../../support/assertions.ts";
import { inTemporaryFolder } from "../../../support/temporary_folder.ts";

const MEGABYTE = 1 << 20;
const namesIn = (folder) => [...Deno.readDirSync(folder)].map(({ name }) => name).sort();

Deno.test(
  "C-5 a file is written, replaced and added to, and nothing else is left behind",
  inTemporaryFolder((folder) => {
    writeFile(`${folder}/a`, "a longer text");
    writeFile(`${folder}/a`, "new");
    appendFile(`${folder}/a`, "er");
    assert.equal(new TextDecoder().decode(readFile(`${folder}/a`, MEGABYTE)), "newer");
    assert.deepEqual(namesIn(folder), ["a"]);
    assert.deepEqual([`${folder}/a`, `${folder}/b`, folder].map(hasFile), [true, false, false]);
  }),
);

Deno.test(
  "C-5 a link is written through, not replaced",
  { ignore: Deno.build.os === "windows" },
  inTemporaryFolder((folder) => {
    Deno.writeTextFileSync(`${folder}/target`, "old");
    Deno.symlinkSync("target", `${folder}/link`);
    writeFile(`${folder}/link`, "new");
    assert.equal(Deno.readTextFileSync(`${folder}/target`), "new");
  }),
);

Deno.test(
  "C-5 a file at the limit is read, and one a byte over is refused",
  inTemporaryFolder((folder) => {
    Deno.writeFileSync(`${folder}/a`, new Uint8Array(MEGABYTE));
    assert.equal(readFile(`${folder}/a`, MEGABYTE).length, MEGABYTE);
    appendFile(`${folder}/a`, "x");
    assertFails(() => readFile(`${folder}/a`, MEGABYTE), /^Cannot read .*a: it is over 1 MB/, "outside");
  }),
);

Deno.test(
  "C-5 a failure names the file and the cause",
  inTemporaryFolder((folder) => {
    writeFile(`${folder}/a`, "");
    assertFails(() => readFile(`${folder}/b\x1b`, 9), /^Cannot read .*\/b: /);
    assertFails(() => readFile(`${folder}/b`, 9), /: there is no such file or folder\.$/);
    assertFails(() => readFile(folder, 9), /: it is a folder\.$/);
    // Windows tells neither of these from a missing folder.
    if (Deno.build.os === "windows") return;
    assertFails(() => writeFile(`${folder}/a/b`, ""), /^Cannot write .*: part of the path is a file, not a folder\.$/);
    assertFails(() => writeFile(`${folder}/${"x".repeat(300)}`, ""), /: name too long\.$/);
  }),
);

Deno.test("C-5 a missing permission is named, without a prompt", { permissions: "none" }, () => {
  assertFails(() => readFile("a.sgf", 9), /Run with --allow-read\.$/);
  assertFails(() => writeFile("a.sgf", ""), /Run with --allow-write\.$/);
  assert.equal(hasFile("deno.json"), false);
});

Deno.test(
  "S-4 a replacement that fails leaves no half-written file",
  inTemporaryFolder((folder) => {
    Deno.mkdirSync(`${folder}/a`);
    assert.throws(() => replaceFile(`${folder}/a`, "new"));
    assert.deepEqual(namesIn(folder), ["a"]);
  }),
);

Deno.test(
  "S-4 a file is replaced in one step, so whoever has it open still sees the old text whole",
  { ignore: Deno.build.os === "windows" },
  inTemporaryFolder(async (folder) => {
    writeFile(`${folder}/a`, "old");
    const opened = Deno.openSync(`${folder}/a`);
    writeFile(`${folder}/a`, "new");
    assert.equal(await new Response(opened.readable).text(), "old");
  }),
);

Deno.test(
  "S-8 a file that is replaced keeps its mode, also through a link",
  { ignore: Deno.build.os === "windows" },
  inTemporaryFolder((folder) => {
    Deno.symlinkSync("a", `${folder}/link`);
    for (const [mode, name] of [[0o600, "a"], [0o664, "link"]]) {
      writeFile(`${folder}/a`, "old");
      Deno.chmodSync(`${folder}/a`, mode);
      writeFile(`${folder}/${name}`, "new");
      assert.deepEqual([Deno.statSync(`${folder}/a`).mode & 0o777, Deno.lstatSync(`${folder}/link`).isSymlink], [
        mode,
        true,
      ]);
    }
  }),
);

Deno.test(
  "S-8 with no room, a new file is not made, and an old one is as it was",
  { ignore: Deno.build.os !== "linux" },
  inTemporaryFolder(async (folder) => {
    for (const name of ["kept", "log"]) writeFile(`${folder}/${name}`, "old");
    const script = `import { appendFile, writeFile } from "${
      import.meta.resolve("../../../../lib/host/deno/files.ts")
    }";
      for (const [write, name] of [[writeFile, "new"], [writeFile, "kept"], [appendFile, "log"], [appendFile, "fresh"]]) {
        try { write(name, "x".repeat(5000)); } catch ({ message }) { console.log(message); }
      }`;
    const args = ["-c", 'trap "" XFSZ; ulimit -f 1; exec "$@"', "sh", Deno.execPath(), "eval", script];
    const { stdout } = await new Deno.Command("sh", { args, cwd: folder }).output();
    assert.match(new TextDecoder().decode(stdout), /^(Cannot write \w+: .*\n){4}$/);
    assert.deepEqual(namesIn(folder).map((name) => [name, Deno.readTextFileSync(`${folder}/${name}`)]), [[
      "kept",
      "old",
    ], ["log", "old"]]);
  }),
);
