import assert from "node:assert/strict";
import { Info, infoFor } from "../../../lib/gomocup/info.ts";
import { RULE_SET_NAMES, RULE_SETS } from "../../../lib/gomoku/rules/rule_sets.ts";
import { assertFails } from "../../support/assertions.ts";

function told(...lines) {
  const info = new Info();
  for (const line of lines) info.set(...line.split(" "));
  return info;
}

Deno.test("P-1 until it is told otherwise, the engine plays freestyle at its best, on one thread", () => {
  const { rules, level, limits } = told("colour red", "constructor 1");
  assert.deepEqual([rules, level, limits.threads], [{ rules: "freestyle", win: 5 }, 8, 1]);
});

Deno.test("P-1 the INFO lines sent for a rule set are understood as that rule set", () => {
  for (const rules of RULE_SET_NAMES) {
    const settings = { rules, win: RULE_SETS[rules].onlyWin ?? 6 };
    assert.deepEqual(told(...infoFor(settings)).rules, settings);
  }
  assert.deepEqual(infoFor({ rules: "renju", win: 5 }), ["rule 4"]);
});

Deno.test("P-2 an impossible value is reported when it is needed", () => {
  assertFails(() => told("rule 3").rules, /rule 3 \(continuous game\) is not supported; use 0 \(freestyle\), 1/);
  assertFails(() => told("level 9").level, /INFO level must be a whole number from 1 to 8, not "9"/);
  assertFails(() => told("timeout_turn 1.5").limits, /timeout_turn must be a whole number from 0 up/);
});

Deno.test("P-3 a move takes most of the turn's time, but never all", () => {
  for (const [lines, allowed] of [[["timeout_turn 150"], 150], [["timeout_turn 30000"], 30_000], [[], 1000]]) {
    const { ms } = told(...lines).limits;
    assert(ms > 0.9 * allowed && ms < allowed - 5, `${ms} of ${allowed}`);
  }
});

Deno.test("P-3 the match clock is what is left and the increment, and a match time of 0 is none", () => {
  const { clock } = told("timeout_match 90000", "time_left 1400", "time_increment 50");
  assert.deepEqual([clock, told("time_left -5").clock.left], [{ left: 1400, increment: 50 }, 0]);
  assert.equal(told("timeout_match 0", "time_left 10").clock, undefined);
});

Deno.test("P-3 the engine runs the match clock itself, and starts it afresh for a new game", () => {
  const info = told("timeout_match 14000", "time_increment 100");
  info.spend(12_600);
  assert.equal(info.clock.left, 1500);
  info.newGame();
  assert.equal(info.clock.left, 14_000);
});

Deno.test("P-7 Yixin-Board's values mean what it means by them", () => {
  const { limits, clock } = told(
    ...["max_node -1", "max_depth 225", "timeout_match 100000000", "timeout_turn 2000000", "hash_size 1024"],
  );
  assert.deepEqual(
    [limits.nodes, limits.depth, limits.ms, limits.hashBytes, clock],
    [undefined, undefined, Infinity, 1 << 20, undefined],
  );
});

Deno.test("P-3 a node limit lifts the default time, and the memory limit leaves room for Deno", () => {
  const { ms, nodes, memoryBytes, threads } = told("max_node 500", `max_memory ${130 << 20}`, "thread_num 999").limits;
  assert.deepEqual([ms, nodes, memoryBytes, threads], [Infinity, 500, 10 << 20, 64]);
});

Deno.test("P-3 a new match time replaces what was left of the old one", () => {
  assert.equal(told("time_left 10", "timeout_match 7000").clock.left, 7000);
});
