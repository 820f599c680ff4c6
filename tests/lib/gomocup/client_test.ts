import assert from "node:assert/strict";
import { OutsideEngine } from "../../../lib/gomocup/client.ts";
import { formatPoint } from "../../../lib/gomoku/coordinates.ts";
import { EngineFault } from "../../../lib/match/match.ts";
import { after } from "../../support/games.ts";
import { json } from "../../support/program.ts";

const SETTINGS = { rules: "standard", rows: 9, columns: 9 };
const gameAfter = (moves) => after(moves, SETTINGS);

/** An engine whose process gives these lines and then ends. `log` has what it was sent, and each start and stop. */
function scripted(...replies) {
  const log = [];
  const engine = new OutsideEngine(() => {
    log.push("(started)");
    const lines = replies.values();
    return {
      send: (text) => log.push(...text.split("\n").filter((line) => !line.includes("time_left"))),
      lines: { next: () => Promise.resolve(lines.next()) },
      stop: () => Promise.resolve(log.push("(stopped)")),
    };
  });
  return { engine, log };
}

Deno.test("P-4 an outside engine is told the board, the rules and its limits", async () => {
  const { engine, log } = scripted("OK");
  await engine.newGame(after("", { ...SETTINGS, columns: 12 }), { ms: 150, nodes: 900, threads: 2 });
  const info = ["rule 1", "timeout_turn 150", "timeout_match 0", "max_node 900", "thread_num 2"];
  assert.deepEqual(log, ["(started)", "RECTSTART 12,9", ...info.map((line) => `INFO ${line}`)]);
});

Deno.test("P-4 it gets BEGIN on an empty board, TURN where the game follows on, and BOARD otherwise", async () => {
  const { engine, log } = scripted("OK", "0,0", "1,0", "8,8");
  await engine.newGame(gameAfter(""), {});
  log.length = 0;
  const moves = [];
  for (const played of ["", "a9 e5", "a9 e4 b9 e5"]) moves.push((await engine.advise(gameAfter(played))).best);
  assert.deepEqual(moves.map(formatPoint), ["a9", "b9", "i1"]);
  assert.deepEqual(log, ["BEGIN", "TURN 4,4", "BOARD", "0,0,1", "4,5,2", "1,0,1", "4,4,2", "DONE"]);
});

Deno.test("P-4 its chatter is passed over, and a move that it suggests is accepted", async () => {
  const { engine, log } = scripted("MESSAGE hello", "ok", "DEBUG 1,1", "SUGGEST 2,2", "2,2");
  await engine.newGame(gameAfter(""), {});
  assert.equal(formatPoint((await engine.advise(gameAfter(""))).best), "c7");
  assert.equal(log.at(-1), "PLAY 2,2");
});

Deno.test("P-5 an engine that ends or complains is at fault, and is started afresh for the next game", async () => {
  for (const [replies, fault] of [[["OK"], "crashed"], [["OK", "ERROR no"], 'answered "ERROR no"']]) {
    const { engine, log } = scripted(...replies);
    await engine.newGame(gameAfter(""), {});
    await assert.rejects(engine.advise(gameAfter("")), new EngineFault(fault));
    await engine.newGame(gameAfter(""), {});
    assert.deepEqual(log.filter((line) => line.startsWith("(")), ["(started)", "(stopped)", "(started)"]);
  }
});

Deno.test("P-5 a real engine's crash, hang or illegal move loses a game without ending the match", async () => {
  const script = import.meta.resolve("../../fixtures/bad_engine.ts");
  await Promise.all(["crash", "hang", "illegal"].map(async (fault) => {
    const engine = `'"${Deno.execPath()}" run "${script}" ${fault}'`;
    const { wins, forfeits } = await json(`gomoku match --first 1 --second ${engine} --games 2 --time 5ms`);
    assert.deepEqual([wins, forfeits], [2, [0, 2]], fault);
  }));
});

Deno.test("P-4 in BOARD the engine's own stones are 1, as White too", async () => {
  const { engine, log } = scripted("OK", "8,8");
  await engine.newGame(gameAfter(""), {});
  await engine.advise(gameAfter("a9 b9 c9"));
  assert.deepEqual(log.slice(-5), ["BOARD", "0,0,2", "1,0,1", "2,0,2", "DONE"]);
});
