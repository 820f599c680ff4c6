import assert from "node:assert/strict";
import { OutsideEngine } from "../../../lib/gomocup/client.ts";
import { formatPoint } from "../../../lib/gomoku/coordinates.ts";
import { startOpening, takeSteps } from "../../../lib/gomoku/opening/opening.ts";
import { EngineFault } from "../../../lib/match/contestant.ts";
import { after, points } from "../../support/games.ts";
import { json } from "../../support/program.ts";

const SETTINGS = { rules: "standard", rows: 9, columns: 9 };
const gameAfter = (moves) => after(moves, SETTINGS);

/** An engine whose process gives these lines and then ends. `log` has what it was sent, and each start and stop. */
const scripted = (...replies) => limited([], ...replies);

function limited(limits, ...replies) {
  const log = [];
  const engine = new OutsideEngine(() => {
    log.push("(started)");
    const lines = replies.values();
    return {
      send: (text) => log.push(...text.split("\n").filter((line) => !line.includes("time_left 2147483647"))),
      lines: { next: () => Promise.resolve(lines.next()) },
      stop: () => Promise.resolve(log.push("(stopped)")),
    };
  }, ...limits);
  return { engine, log };
}

Deno.test("P-4 an outside engine is told the board, the rules and its limits", async () => {
  const { engine, log } = limited([{ ms: 150, nodes: 900, depth: 6, threads: 2 }], "OK");
  await engine.newGame(after("", { ...SETTINGS, columns: 12 }));
  const info = ["rule 1", "timeout_turn 150", "timeout_match 0", "max_node 900", "max_depth 6", "thread_num 2"];
  assert.deepEqual(log, ["(started)", "RECTSTART 12,9", ...info.map((line) => `INFO ${line}`)]);
});

Deno.test("P-4 it gets BEGIN on an empty board, TURN where the game follows on, and BOARD otherwise", async () => {
  const { engine, log } = scripted("OK", "0,0", "1,0", "8,8");
  await engine.newGame(gameAfter(""));
  log.length = 0;
  const moves = [];
  for (const played of ["", "a9 e5", "a9 e4 b9 e5"]) moves.push(await engine.move(gameAfter(played)));
  assert.deepEqual(moves.map(formatPoint), ["a9", "b9", "i1"]);
  assert.deepEqual(log, ["BEGIN", "TURN 4,4", "BOARD", "0,0,1", "4,5,2", "1,0,1", "4,4,2", "DONE"]);
});

Deno.test("P-4 its chatter is passed over, and a move that it suggests is accepted", async () => {
  const { engine, log } = scripted("MESSAGE hello", "ok", "DEBUG 1,1", "SUGGEST 2,2", "2,2");
  await engine.newGame(gameAfter(""));
  assert.equal(formatPoint(await engine.move(gameAfter(""))), "c7");
  assert.equal(log.at(-1), "PLAY 2,2");
});

Deno.test("P-5 an engine that ends or complains is at fault, and is started afresh for the next game", async () => {
  for (const [replies, fault] of [[["OK"], "crashed"], [["OK", "ERROR no"], 'answered "ERROR no"']]) {
    const { engine, log } = scripted(...replies);
    await engine.newGame(gameAfter(""));
    await assert.rejects(engine.move(gameAfter("")), new EngineFault(fault));
    await engine.newGame(gameAfter(""));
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
  await engine.newGame(gameAfter(""));
  await engine.move(gameAfter("a9 b9 c9"));
  assert.deepEqual(log.slice(-5), ["BOARD", "0,0,2", "1,0,1", "2,0,2", "DONE"]);
});

Deno.test("P-8 an outside engine is told its clock, and what is left of it before each move", async () => {
  const { engine, log } = limited([{}, { base: 5000, increment: 50 }], "OK", "4,4");
  await engine.newGame(gameAfter(""));
  await engine.move(gameAfter(""), 0, { left: 1234.5, increment: 50 });
  const info = ["timeout_turn 5000", "timeout_match 5000", "time_increment 50", "thread_num 1", "time_left 1234"];
  assert.deepEqual(log.slice(3), [...info.map((line) => `INFO ${line}`), "BEGIN"]);
});

Deno.test("P-8 each answer to SWAP2BOARD becomes the steps that it means", async () => {
  const stones = points("a1 b1 c1 d1 e1").map((point) => ({ type: "place", point }));
  const steps = { 0: [], 3: stones.slice(0, 3), 5: stones.toSpliced(3, 0, { type: "more" }) };
  async function meaning(count, reply) {
    const { engine } = scripted("OK", reply);
    await engine.newGame(gameAfter(""));
    const answer = await engine.steps(takeSteps(startOpening("swap2", SETTINGS), steps[count]).opening);
    return answer.map(({ type, point }) => point ? formatPoint(point) : type).join(" ");
  }
  const cases = [
    [0, "0,0 1,0 2,0", "a9 b9 c9"],
    [3, "SWAP", "swap"],
    [3, "0,0", "stay a9"],
    [3, "0,0 1,0", "more a9 b9"],
    [5, "swap", "stay"],
    [5, "0,0", "swap a9"],
  ];
  for (const [count, reply, expected] of cases) assert.equal(await meaning(count, reply), expected);
  for (const [count, reply] of [[0, "SWAP"], [5, "0,0 1,0"]]) await assert.rejects(meaning(count, reply), EngineFault);
});

Deno.test("P-8 Rapfi alone is given the owners of SWAP2BOARD's stones, which it cannot do without", async () => {
  const three = points("a9 b9 c9").map((point) => ({ type: "place", point }));
  const { opening } = takeSteps(startOpening("swap2", SETTINGS), three);
  for (const [about, stones] of [['name="Rapfi", version="1"', "0,0,2 1,0,1 2,0,2"], ["UNKNOWN", "0,0 1,0 2,0"]]) {
    const { engine, log } = scripted(about, "OK", "SWAP");
    await engine.newGame(gameAfter(""), "swap2");
    await engine.steps(opening);
    assert.equal(log.slice(-5).join(" "), `SWAP2BOARD ${stones} DONE`);
  }
});
