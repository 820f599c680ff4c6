import assert from "node:assert/strict";
import { serve } from "../../../lib/gomocup/server.ts";
import { spawn } from "../../../lib/host/deno/processes.ts";

const MAIN = import.meta.resolve("../../../main.ts");
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

async function repliesTo(lines, answer) {
  const written = [];
  await serve({ answer, rest() {}, isLive: true }, ReadableStream.from(lines), (line) => written.push(line));
  return written;
}

/** A search that is under way for longer than any script takes to arrive, and then these lines. */
async function* afterLongSearch(...lines) {
  yield "BEGIN";
  await pause(200);
  yield* lines;
}

const thinkUntilStopped = ({ name }, { stop }) => {
  if (name !== "BEGIN") return name === "ABOUT" ? `stopped: ${stop.aborted}` : undefined;
  return stop.aborted ? "7,7" : new Promise((resolve) => stop.onabort = () => resolve("7,7"));
};

Deno.test("P-1 lines are gathered into commands, with blank ones skipped and nothing read after END", async () => {
  const lines = [" turn  7, 7 ", "", "board", "1,1,1", "", "2,2,2", "done", "BOARD", "end", "ABOUT"];
  assert.deepEqual(await repliesTo(lines, (command) => command), [
    { name: "TURN", argument: "7, 7", block: [] },
    { name: "BOARD", argument: "", block: ["1,1,1", "2,2,2"] },
  ]);
});

Deno.test("P-1 a script that ends in END gets every answer, in order", async () => {
  const answer = async ({ argument }) => (await pause(Number(argument)), argument);
  assert.deepEqual(await repliesTo(["TURN 20", "TURN 1", "END"], answer), ["20", "1"]);
});

Deno.test("P-1 YXSTOP ends a long search with a move, and END without one", async () => {
  assert.deepEqual(await repliesTo(afterLongSearch("YXSTOP"), thinkUntilStopped), ["7,7"]);
  assert.deepEqual(await repliesTo(afterLongSearch("END"), thinkUntilStopped), []);
});

Deno.test("P-1 YXSTOP and END act at once behind other commands too", async () => {
  assert.deepEqual(await repliesTo(afterLongSearch("INFO a 1", "BEGIN", "YXSTOP"), thinkUntilStopped), ["7,7", "7,7"]);
  assert.deepEqual(await repliesTo(afterLongSearch("INFO a 1", "ABOUT", "END"), thinkUntilStopped), []);
});

Deno.test("P-1 YXSTOP stops a search that came with it, and none that comes after it", async () => {
  assert.deepEqual(await repliesTo(["BEGIN", "YXSTOP", "ABOUT"], thinkUntilStopped), ["7,7", "stopped: false"]);
});

Deno.test("P-2 a search ends when its messages can no longer be written", async () => {
  const answer = (command, channel) => (channel.say("MESSAGE 1"), thinkUntilStopped(command, channel));
  const write = () => assert.fail("closed");
  await assert.rejects(serve({ answer, rest() {} }, ReadableStream.from(["BEGIN"]), write), /closed/);
});

Deno.test("P-2 a fault in the engine is not swallowed", async () => {
  await assert.rejects(repliesTo(["BEGIN"], () => Promise.reject(new Error("a bug"))), /a bug/);
});

Deno.test("P-1 END in the middle of a long search ends the real engine without a move", async () => {
  const engine = spawn([Deno.execPath(), "run", "--allow-read", MAIN, "gomoku", "engine"]);
  engine.send("START 20\r");
  assert.equal((await engine.lines.next()).value, "OK");
  engine.send("INFO timeout_turn 600000\r\nTURN 9,9\r");
  await pause(1000);
  engine.send("END\r");
  assert.deepEqual(await Array.fromAsync(engine.lines), []);
  await engine.stop();
});
