import assert from "node:assert/strict";
import { Brain } from "../../../lib/gomocup/brain.ts";
import { serve } from "../../../lib/gomocup/server.ts";
import { Random } from "../../../lib/random.ts";
import { timeForMove } from "../../../lib/gomoku/time_manager.ts";
import { emptyPoints } from "../../support/games.ts";
import { withStoppedClock } from "../../support/stopped_clock.ts";
import { advise, replies } from "../../support/protocol.ts";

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
    "YXBOARD|1,1,1|1,1,2|DONE",
    `BOARD|${"1,".repeat(200_000)}|DONE`,
    `START 9${" ".repeat(400_000)}x`,
    "SWAP2BOARD|1,1|DONE",
    "SWAP2BOARD|1,1|2,2|1,1|DONE",
    "YXNBEST 0",
    "YXSWAP2STEP2",
    "YXSOOSORVSTEP2|0,0|1,1|2,2|DONE",
    "YXSOOSORVSTEP5 9|7,7|7,8|7,6|6,6|DONE",
    "INFO rule 3|TURN 1,1|INFO rule 0",
    "INFO timeout_turn x|TURN 1,1|INFO timeout_turn 0",
  ];
  for (const wrong of wrongs) {
    assert.match(
      await replies(`START 15|BEGIN|${wrong}|PLAY 1,1|TAKEBACK 7,7`),
      /^OK\|7,7\|ERROR [^|]+\|1,1\|OK$/,
      wrong.slice(0, 50),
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
  await replies(
    "START 15|INFO level 3|INFO thread_num 2|INFO max_depth 4|BEGIN",
    (game, given) => advise(game, request = given),
  );
  assert.deepEqual([request.level, request.limits.nodes, request.limits.threads, request.limits.depth], [3, 300, 2, 4]);
  assert(request.signal instanceof AbortSignal);
});

Deno.test("P-1 in Swap2 the engine adds two stones to some even openings, and plays it under renju too", async () => {
  const even = async (game, request) => ({ ...await advise(game, request), chance: 0.5 });
  const answers = await replies(`START 15|INFO rule 4${"|SWAP2BOARD|7,7|7,8|3,3|DONE".repeat(12)}`, even);
  assert.match(answers, /\|\d+,\d+ \d+,\d+(\||$)/);
  assert.doesNotMatch(answers, /ERROR/);
});

Deno.test(
  "P-3 the time that a move takes comes off the match clock, and a time given before START holds",
  withStoppedClock(async (pass) => {
    const allowed = [];
    const slow = (game, { limits }) => (allowed.push(limits.ms), pass(7000), { best: emptyPoints(game)[0] });
    const limits = "INFO timeout_turn 60000|INFO timeout_match 14000";
    await replies(`START 15|${limits}|BEGIN|TURN 7,7|INFO time_left 900|START 15|BEGIN|START 15|BEGIN`, slow);
    const most = (left) => Math.round(timeForMove({ left, increment: 0 }).most);
    assert.deepEqual(allowed.map(Math.round), [14_000, 7000, 900, 14_000].map(most));
  }),
);

Deno.test("P-7 Yixin-Board's start-up and first move get the answers that it expects", async () => {
  const transcript = [
    "info show_detail 1|yxshowinfo|START 15 15",
    "INFO max_node -1|INFO timeout_match 100000000|INFO time_left 100000000|INFO timeout_turn 2000000",
    "INFO max_depth 225|INFO time_increment 0|INFO caution_factor 1|INFO thread_num 1",
    "INFO hash_size 524288|INFO pondering 0|INFO vcthread 0|INFO rule 2",
    "start 15 15|yxboard|done|yxshowforbid",
    "yxquerydatabaseall|done|yxquerydatabaseall|done",
    "INFO time_left 100000000|start 15 15|board|7,7,2|done|yxquerydatabaseall|7,7|done",
    "yxshowforbid|yxquerydatabaseall|7,7|6,8|done|end",
  ];
  const lines = (await replies(transcript.join("|"))).split("|");
  const [, move] = /^OK\|OK\|FORBID \.\|OK\|(\d+,\d+)\|FORBID \.$/
    .exec(lines.filter((line) => !line.startsWith("MESSAGE ")).join("|"));
  assert.deepEqual(lines.slice(0, 2), ["MESSAGE INFO MAX_THREAD_NUM 64", "MESSAGE INFO MAX_HASH_SIZE 20"]);
  assert.equal(lines.findLast((line) => line.includes("BEST")), `MESSAGE REALTIME BEST ${move}`);
  assert.match(lines.join("\n"), /^MESSAGE depth 1 score [-+]\d+ \(\d+%\) line [a-o]\d+ speed [\d,]+ kN\/s/m);
});

Deno.test("P-7 points are row,column for Yixin-Board alone", async () => {
  const four = (stone) => [25, 26, 27, 28].map((x) => `${stone(x, 0)},1|${stone(x - 1, x % 2 + 2)},2`).join("|");
  const [xy, yx] = [four((x, y) => `${x},${y}`) + "|24,0,2", four((x, y) => `${y},${x}`) + "|0,24,2"];
  assert.equal(await replies(`START 30 6|BOARD|${xy}|DONE`), "OK|29,0");
  assert.match(await replies(`yxshowinfo|start 30 6|board|${yx}|done`), /score \+M1 .* line ad6 .*\|0,29$/);
});

Deno.test("P-7 the forbidden points are listed under renju, and none under other rules or after the end", async () => {
  const board = "start 15|yxboard|3,5,1|0,0,2|3,6,1|0,2,2|4,7,1|0,4,2|5,7,1|0,6,2|done|yxshowforbid";
  assert.equal(await replies(`info rule 2|${board}|info rule 1|yxshowforbid`), "OK|FORBID 0307.|FORBID .");
  assert.equal(await replies("start 9|info win_length 3|yxboard|0,0,2|0,1,2|0,2,2|done|yxshowforbid"), "OK|FORBID .");
});

Deno.test("P-7 YXNBEST reports so many lines and plays the best, with chances for the fork alone", async () => {
  const script = (detail) => `start 15|info show_detail ${detail}|yxboard|7,7,2|done|yxnbest 3`;
  const [original, fork] = [await replies(script(1)), await replies(script(3))];
  assert.match(original, /MESSAGE \(3\) score [^|]+\|MESSAGE REALTIME BEST (\d+,\d+)(\|MESSAGE[^|]+)+\|\1$/);
  assert.doesNotMatch(original, /\|INFO/);
  assert.match(fork, /\|INFO PV 2\|INFO NUMPV 3\|.*\|INFO WINRATE 0\.\d+\|INFO BESTLINE \d+,\d+[^|]*\|INFO PV DONE/);
});

Deno.test("P-7 YXSEARCHDEFEND weighs many answers to a threat, and plays one that holds", async () => {
  const three = "7,7,2|0,0,1|8,7,2|0,14,1|9,7,2";
  assert.match(await replies(`start 15|yxboard|${three}|done|yxsearchdefend`), /MESSAGE \(20\) .*\|(6|10),7$/);
});

Deno.test("P-7 a block that the engine has no use for gets one answer, or none if it came unasked", async () => {
  const script = "yxblock|1,1|done|yxblockreset";
  assert.match(await replies(script), /^UNKNOWN "YXBLOCK"[^|]+$/);
});

Deno.test("P-7 YXHASHCLEAR empties the table for the next search alone", async () => {
  const forgets = [];
  const advisor = (game, request) => (forgets.push(request.forgets), advise(game, request));
  await replies("START 15|BEGIN|yxhashclear|TURN 0,0|TURN 0,1", advisor);
  assert.deepEqual(forgets, [false, true, false]);
});

Deno.test("P-7 the engine ponders from its move to the next search, if it is asked to and can be stopped", async () => {
  async function searches(pondering, isLive) {
    const log = [];
    const advisor = (game, request) => {
      if (request.limits.ms < Infinity) return (log.push("search"), advise(game, request));
      log.push(`ponder ${game.setup.length}`);
      return new Promise((resolve) => request.signal.onabort = () => resolve(log.push("stop")));
    };
    await replies(`START 15|INFO max_node 0|INFO pondering ${pondering}|BEGIN|yxshowforbid|TURN 0,0`, advisor, isLive);
    return log.join(", ");
  }
  assert.equal(await searches(1, true), "search, ponder 1, stop, search, ponder 3, stop");
  assert.deepEqual([await searches(0, true), await searches(1, false)], ["search, search", "search, search"]);
});

Deno.test("P-7 a search with no limit ends when nobody is left to stop it", async () => {
  const endless = (game, { signal }) =>
    signal && new Promise((resolve) => signal.onabort = () => resolve({ best: emptyPoints(game)[0] }));
  const untimed = "INFO max_node -1|INFO timeout_match 100000000|INFO timeout_turn 2000000";
  assert.match(await replies(`START 15|${untimed}|BOARD|7,7,2|7,8,1|8,8,2|DONE|END`, endless, true), /^OK\|0,14$/);
});

Deno.test(
  "P-3 start-up counts against a move that was asked for before any answer, and there is then no warming up",
  withStoppedClock(async (pass) => {
    const allowed = [];
    const advisor = (game, { limits }) => (allowed.push(limits.ms), { best: emptyPoints(game)[0] });
    const lines = ReadableStream.from(["START 15", "INFO timeout_turn 5060", "BEGIN", "TURN 7,7"]);
    const startedAt = performance.now();
    pass(1600);
    await serve(new Brain(advisor, new Random(1)), lines, () => {}, startedAt);
    assert.deepEqual(allowed.map(Math.round), [3400, 5000]);
  }),
);

Deno.test("P-2 rule 2 is a continuous game, unless it comes from Yixin-Board", async () => {
  assert.match(await replies("START 15|INFO rule 2|BEGIN"), /^OK\|ERROR rule 2 \(continuous game\)/);
  assert.match(await replies("yxshowinfo|START 15|INFO rule 2|BEGIN"), /\|\d+,\d+$/);
});

Deno.test("P-3 a limit on memory that cannot be kept is reported once, and play goes on", async () => {
  const said = await replies("START 15|INFO max_memory 83886080|BEGIN|TURN 0,0");
  assert.match(said, /^OK\|MESSAGE max_memory is 80 MB, but Fives needs about \d+ MB[^|]*\|\d+,\d+\|\d+,\d+$/);
});
