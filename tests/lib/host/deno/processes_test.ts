import assert from "node:assert/strict";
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
