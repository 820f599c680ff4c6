import assert from "node:assert/strict";
import { Info } from "../../lib/gomocup/info.ts";
import { linesOf } from "../../lib/host/streams.ts";
import { eloOf, estimate, sprt } from "../../lib/match/statistics.ts";
import { fives, json, MAIN, pause } from "../support/program.ts";

async function replies(script) {
  const { output } = await fives("gomoku engine", { input: `INFO max_node 300|${script}`.split("|") });
  return output.trim().split("\n").join("|");
}

Deno.test("P-1 the engine answers every command, in either case", async () => {
  assert.match(
    await replies("about|start 15|begin|turn 0,0|takeback 0,0|play 1,1|restart|end|begin"),
    /^name="Fives".*\|OK\|7,7\|\d+,\d+\|OK\|1,1\|OK$/,
  );
  assert.equal(
    await replies("RECTSTART 30,6|BOARD|25,0,1|0,5,2|26,0,1|2,5,2|27,0,1|4,5,2|28,0,1|24,0,2|DONE"),
    "OK|29,0",
  );
  assert.equal(await replies("START 9|INFO win_length 3|BOARD|0,0,1|5,5,2|1,0,1|8,8,2|DONE"), "OK|2,0");
  assert.match(
    await replies("START 15|SWAP2BOARD|DONE|SWAP2BOARD|7,7|0,0|8,7|DONE|SWAP2BOARD|0,0|7,7|14,14|8,7|0,14|DONE"),
    /^OK\|\d+,\d+ \d+,\d+ \d+,\d+\|SWAP\|\d+,\d+$/,
  );
});

Deno.test("P-1 END in the middle of a long search ends the engine without a move", async () => {
  const args = ["run", "--allow-read", MAIN, "gomoku", "engine"];
  const child = new Deno.Command(Deno.execPath(), { args, stdin: "piped", stdout: "piped" }).spawn();
  const [input, output] = [child.stdin.getWriter(), linesOf(child.stdout)];
  const send = (text) => input.write(new TextEncoder().encode(text));
  await send("START 20\r\n");
  assert.equal((await output.next()).value, "OK");
  await send("INFO timeout_turn 600000\r\nTURN 9,9\r\n");
  await pause(1000);
  await send("END\r\n");
  assert.deepEqual([await Array.fromAsync(output), (await child.status).code], [[], 0]);
  await input.close().catch(() => {});
});

Deno.test("P-2 a bad line gets ERROR or UNKNOWN and changes nothing", async () => {
  const wrongs = [
    "START 2",
    "START x",
    "RECTSTART 9",
    "TURN 7,7",
    "TURN 15,0",
    "TURN",
    "TAKEBACK 1,1",
    "BOARD|1,1,3|DONE",
    "BOARD|1,1,1|1,1,2|DONE",
    "SWAP2BOARD|1,1|DONE",
    "INFO rule 8|TURN 1,1|INFO rule 0",
    "INFO timeout_turn x|TURN 1,1|INFO timeout_turn 0",
  ];
  for (const wrong of wrongs) {
    assert.match(await replies(`START 15|BEGIN|${wrong}|TAKEBACK 7,7`), /^OK\|7,7\|ERROR [^|]+\|OK$/, wrong);
  }
  assert.match(await replies("BEGIN|HELLO|INFO colour red"), /^ERROR [^|]+\|UNKNOWN [^|]+$/);
  assert.match(
    await replies("START 15|INFO house_rules 1|YXBOARD|5,7,1|0,0,2|6,7,1|2,0,2|7,5,1|4,0,2|7,6,1|6,0,2|DONE|TURN 7,7"),
    /three-three/,
  );
});

Deno.test("P-3 clocks and limits are kept, and any line ending is read", async () => {
  const limitsAfter = (values) =>
    Object.entries(values).reduce((info, entry) => (info.set(...entry), info), new Info()).limits;
  assert(limitsAfter({ timeout_turn: "150" }).ms < 145);
  assert(limitsAfter({ timeout_turn: "5000", timeout_match: "90000", time_left: "1400" }).ms <= 100);
  assert(limitsAfter({ time_left: "-5" }).ms <= 5 && limitsAfter({ max_memory: "90000000" }).memoryBytes < 1e7);
  const chunks = ["a\r", "\nb\rc\n", "d"].map((text) => new TextEncoder().encode(text));
  assert.deepEqual(await Array.fromAsync(linesOf(chunks)), ["a", "b", "c", "d"]);
});

Deno.test("P-4 a match plays swapped pairs against a build, and saves them", async () => {
  const files = { openings: "# two forms\ne5 f6\n0,0, 1,1, 1,0\n" };
  const build = `'"${Deno.execPath()}" run "${MAIN}" gomoku engine'`;
  const { games, forfeits } = await json(
    `gomoku match 9 9 --first 1 --second ${build} --games 6 --nodes 500 --openings openings --output out.sgf`,
    { files },
  );
  assert.deepEqual([games, forfeits], [6, [0, 0]]);
  assert.deepEqual([...files["out.sgf"].matchAll(/P([BW])\[Level 1/g)].map((match) => match[1]).join(""), "BWBWBW");
  assert.match(
    (await fives("gomoku match 11 11 --first 5 --second 1 --games 200 --sprt 0,100")).output,
    /Games +\d\d?:[^]*H1/,
  );
});

Deno.test("P-5 a crash, a hang or an illegal move loses a game without ending the match", async () => {
  const engine = new URL("../fixtures/bad_engine.js", import.meta.url).pathname;
  await Promise.all(["crash", "hang", "illegal"].map(async (fault) => {
    const { wins, forfeits } = await json(
      `gomoku match --first 1 --second '"${Deno.execPath()}" run "${engine}" ${fault}' --games 2 --time 5ms`,
    );
    assert.deepEqual([wins, forfeits], [2, [0, 2]], fault);
  }));
  assert.equal((await fives("gomoku match --second ./no-such-engine")).ending, "outside");
});

Deno.test("P-6 Elo, its interval and the SPRT follow their formulas", () => {
  const pairs = Array.from({ length: 400 }, (_, index) => index % 2 ? 1 : 0.5);
  const { score, high } = estimate(pairs);
  assert.deepEqual([score, eloOf(score).toFixed(1), (high - score).toFixed(3)], [0.75, "190.8", "0.025"]);
  assert.deepEqual([pairs, pairs.map((pair) => 1 - pair), [0.5]].map((list) => sprt(list, 0, 10).verdict), [
    "H1",
    "H0",
    "undecided",
  ]);
});
