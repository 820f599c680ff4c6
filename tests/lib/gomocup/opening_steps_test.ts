import assert from "node:assert/strict";
import { replies } from "../../support/protocol.ts";
import { withStoppedClock } from "../../support/stopped_clock.ts";

async function answer(script, start = "start 15 15|info rule 2") {
  return (await replies(`yxshowinfo|${start}|${script}`)).split("|").slice(3).join("|").replaceAll("MESSAGE ", "");
}

const swap2 = (step, stones) => {
  const lines = stones.map((stone, index) => `${stone},${2 - index % 2}`);
  return answer(`yxboard|${lines.join("|")}|done|yxswap2step${step}`, "start 15 15|info rule 1");
};

Deno.test("P-7 in Yixin-Board's Swap2 the engine opens on a fresh board, and says YES to take Black", async () => {
  assert.match(await swap2(1, ["7,7"]), /^SWAP2 MOVE1 \d+ \d+\|SWAP2 MOVE2 \d+ \d+\|SWAP2 MOVE3 \d+ \d+$/);
  assert.equal(await swap2(2, ["7,7", "0,0", "7,8"]), "SWAP2 SWAP1 YES");
  assert.equal(await swap2(2, ["0,0", "7,7", "14,14"]), "SWAP2 SWAP1 NO");
  assert.equal(await swap2(3, ["7,7", "0,0", "7,8", "0,14", "8,8"]), "SWAP2 SWAP2 YES");
  assert.equal(await swap2(3, ["0,0", "7,7", "14,14", "7,8", "0,14"]), "SWAP2 SWAP2 NO");
});

Deno.test("P-7 each step of Yixin-Board's Soosyrv gets its messages", async () => {
  const three = "7,7|6,7|6,8";
  assert.match(await answer("yxsoosorvstep1"), /^SOOSORV MOVE1 7 7\|SOOSORV MOVE2 [6-8] [6-8]\|SOOSORV MOVE3 \d \d$/);
  assert.match(await answer("yxsoosorvstep1", "start 20 16|info rule 2"), /^SOOSORV MOVE1 8 10\|/);
  assert.match(await answer(`yxsoosorvstep2|${three}|done`), /^SOOSORV SWAP1 (YES|NO)$/);
  assert.match(await answer(`yxsoosorvstep3|${three}|done`), /^SOOSORV MOVE4 \d+ \d+ [1-8]$/);
  assert.equal(await answer(`yxsoosorvstep4 1|${three}|0,0|done`), "SOOSORV SWAP2 NO");
  assert.match(
    await answer(`yxsoosorvstep5 3|${three}|8,6|done`),
    /^SOOSORV MOVE5 REFRESH(\|SOOSORV MOVE5 \d+ \d+){3}\|SOOSORV MOVE5 DONE$/,
  );
  assert.equal(await answer(`yxsoosorvstep6|${three}|8,6|7,8|0,13|done`), "SOOSORV MOVE5C 0 13");
});

Deno.test("P-7 the engine picks among symmetric fifth moves, which Yixin-Board allows", async () => {
  assert.match(await answer("yxsoosorvstep6|7,7|6,7|8,7|9,7|7,6|7,8|done"), /^SOOSORV MOVE5C 7 [68]$/);
});

Deno.test(
  "P-7 a choice of White and the move that follows it share one turn's time",
  withStoppedClock(async (pass) => {
    const allowed = [];
    const slow = (_, { limits }) => (allowed.push(limits.ms), pass(300), { chance: 0.9, best: { row: 3, column: 3 } });
    const stones = "0,0,2|7,7,1|14,14,2|done";
    await replies(
      `start 15|info timeout_turn 2060|yxboard|${stones}|yxswap2step2|board|${stones}|board|${stones}`,
      slow,
    );
    assert.deepEqual(allowed.map(Math.round), [800, 1700, 2000]);
  }),
);
