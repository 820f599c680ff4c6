import assert from "node:assert/strict";
import { relative } from "node:path";
import { inTemporaryFolder } from "../../../support/temporary_folder.ts";
import { spawn } from "../../../../lib/host/deno/processes.ts";
import { assertFails } from "../../../support/assertions.ts";

const running = (script) => spawn([Deno.execPath(), "eval", script]);

Deno.test("P-4 a process is sent lines, and answers in lines", async () => {
  const process = running("await Deno.stdin.readable.pipeTo(Deno.stdout.writable)");
  process.send("one\ntwo");
  assert.deepEqual([(await process.lines.next()).value, (await process.lines.next()).value], ["one", "two"]);
  await process.stop();
});

Deno.test("P-5 a process that will not end is killed, and sending to it then does nothing", async () => {
  const process = running("console.log('up'); setInterval(() => {}, 1000)");
  assert.equal((await process.lines.next()).value, "up");
  await process.stop();
  process.send("anyone there?");
  assert.equal((await process.lines.next()).done, true);
});

Deno.test("P-5 a program that does not exist is named", () => {
  assertFails(() => spawn(["./no-such-engine"]), /^Cannot start "\.\/no-such-engine": there is no such program\.$/);
});

Deno.test("P-5 starting a program needs permission", { permissions: "none" }, () => {
  assertFails(() => spawn(["./engine"]), /--allow-run/);
});

Deno.test(
  "P-4 an engine is started in its own folder, and its lines end with CR LF",
  inTemporaryFolder(async (folder) => {
    Deno.writeTextFileSync(`${folder}/weights.txt`, "loaded");
    const script = `console.log(Deno.readTextFileSync("weights.txt"));
      for await (const bytes of Deno.stdin.readable) console.log(JSON.stringify(new TextDecoder().decode(bytes)));`;
    Deno.writeTextFileSync(`${folder}/engine.js`, script);
    const engine = spawn([Deno.execPath(), "run", "-A", relative(".", `${folder}/engine.js`)]);
    engine.send("BOARD\nDONE");
    const lines = [(await engine.lines.next()).value, (await engine.lines.next()).value];
    await engine.stop();
    assert.deepEqual(lines, ["loaded", '"BOARD\\r\\nDONE\\r\\n"']);
  }),
);
