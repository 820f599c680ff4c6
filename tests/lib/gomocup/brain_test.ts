import assert from "node:assert/strict";
import { createGomokuBot } from "../../../ai/mod.ts";
import { Brain } from "../../../lib/gomocup/brain.ts";
import { formatXY } from "../../../lib/gomocup/points.ts";
import { serve } from "../../../lib/gomocup/server.ts";
import { Random } from "../../../lib/random.ts";
import { emptyPoints } from "../../support/games.ts";
import { withStoppedClock } from "../../support/stopped_clock.ts";

const bot = createGomokuBot();
/** START warms the search up against the clock, which these tests need not wait for. */
const advise = (game, request) => bot.advise(game, { ...request, limits: { nodes: 300 } });

/** Lines are separated by `|`, in the script and in the replies. */
async function replies(script, advisor = advise) {
  const written = [];
  const lines = ReadableStream.from(`INFO max_node 300|${script}`.split("|"));
  await serve(new Brain(advisor, new Random(1)), lines, (line) => written.push(line));
  return written.join("|");
}

Deno.test("P-1 the engine answers each command of a game, in either case", async () => {
  assert.match(
    await replies("about|start 15|begin|turn 0,0|takeback 0,0|play 1,1|yxstop|restart|BEGIN"),
    /^name="Fives".*\|OK\|7,7\|\d+,\d+\|OK\|1,1\|OK\|7,7$/,
  );
});

Deno.test("P-1 the engine remembers its own move", async () => {
  assert.equal(await replies("START 15|BEGIN|TURN 7,7"), "OK|7,7|ERROR 7,7 is already taken");
});

Deno.test("P-1 BOARD is answered with a move, on an oblong board and at any win length", async () => {
  const fourInTheCorner = "25,0,1|0,5,2|26,0,1|2,5,2|27,0,1|4,5,2|28,0,1|24,0,2";
  assert.equal(await replies(`RECTSTART 30,6|BOARD|${fourInTheCorner}|DONE`), "OK|29,0");
  assert.equal(await replies("START 9|INFO win_length 3|BOARD|0,0,1|5,5,2|1,0,1|8,8,2|DONE"), "OK|2,0");
});

Deno.test("P-1 in Swap2 the engine proposes three stones, takes the better side, or plays on", async () => {
  assert.match(await replies("START 15|SWAP2BOARD|DONE"), /^OK\|\d+,\d+ \d+,\d+ \d+,\d+$/);
  assert.equal(await replies("START 15|SWAP2BOARD|7,7|0,0|8,7|DONE"), "OK|SWAP");
  assert.match(await replies("START 15|SWAP2BOARD|0,0|7,7|14,14|8,7|0,14|DONE"), /^OK\|\d+,\d+$/);
});

Deno.test("P-2 a bad line gets ERROR and changes nothing", async () => {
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
    "INFO rule 3|TURN 1,1|INFO rule 0",
    "INFO timeout_turn x|TURN 1,1|INFO timeout_turn 0",
  ];
  for (const wrong of wrongs) {
    assert.match(
      await replies(`START 15|BEGIN|${wrong}|PLAY 1,1|TAKEBACK 7,7`),
      /^OK\|7,7\|ERROR [^|]+\|1,1\|OK$/,
      wrong,
    );
  }
});

Deno.test("P-2 a move before START gets ERROR, a strange command UNKNOWN, and a strange INFO nothing", async () => {
  assert.match(await replies("BEGIN|HELLO|INFO colour red"), /^ERROR [^|]+START[^|]+\|UNKNOWN [^|]+$/);
});

Deno.test("P-2 the engine enforces the bans of rules that no manager knows, and leaves the others to it", async () => {
  const twoThrees = "YXBOARD|5,7,1|0,0,2|6,7,1|2,0,2|7,5,1|4,0,2|7,6,1|6,0,2|DONE|TURN 7,7";
  assert.equal(await replies(`START 15|INFO house_rules 1|${twoThrees}`), "OK|ERROR 7,7 is forbidden: three-three");
  assert.match(await replies(`START 15|INFO rule 4|${twoThrees}`), /^OK\|\d+,\d+$/);
});

Deno.test("P-1 the search is given the level, the limits and the signal to stop", async () => {
  let request;
  await replies("START 15|INFO level 3|INFO thread_num 2|BEGIN", (game, given) => advise(game, request = given));
  assert.deepEqual([request.level, request.limits.nodes, request.limits.threads], [3, 300, 2]);
  assert(request.signal instanceof AbortSignal);
});

Deno.test("P-1 the three stones proposed in Swap2 are the most even of those tried", async () => {
  const tried = [];
  const judge = ({ setup }) => ({ chance: setup.length === 3 && tried.push(setup) === 3 ? 0.45 : 0.9 });
  const reply = await replies("START 15|SWAP2BOARD|DONE", judge);
  assert.equal(reply, `OK|${tried[2].map((stone) => formatXY(stone, 15)).join(" ")}`);
});

Deno.test(
  "P-3 the time that a move takes comes off the match clock",
  withStoppedClock(async (pass) => {
    const allowed = [];
    const slow = (game, { limits }) => (allowed.push(limits.ms), pass(7000), { best: emptyPoints(game)[0] });
    await replies("START 15|INFO timeout_match 14000|BEGIN|TURN 7,7", slow);
    assert.deepEqual(allowed.slice(-2).map((ms) => Math.ceil(ms / 100) * 100), [1000, 500]);
  }),
);
