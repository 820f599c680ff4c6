import assert from "node:assert/strict";
import { choice, duration, flag, integer, readArguments } from "../../../../lib/ui/cli/arguments.ts";
import { assertFails } from "../../../support/assertions.ts";

const OPTIONS = {
  n: integer("N", "how many", -99, 99).or(7),
  flag: flag(""),
  time: duration(""),
  seat: choice("S", "", ["human", "bot"]),
};
const read = (...args) => readArguments(args, OPTIONS, "fives");

Deno.test("C-1 a negative number is a value, not an option", () => {
  const { n, positionals } = read("--n", "-60", "-5");
  assert.deepEqual([n, positionals], [-60, ["-5"]]);
});

Deno.test("C-1 an unknown option, a missing value and a needless one are each named", () => {
  assertFails(() => read("--fast"), /no option --fast/, "usage");
  assertFails(() => read("--n", "--flag"), /--n needs a value/, "usage");
  assertFails(() => read("--flag=1"), /--flag takes no value/, "usage");
});

Deno.test("C-1 a time needs its unit, and a choice may be in either case", () => {
  assert.deepEqual(["250ms", "1.5S", "2m"].map((text) => read("--time", text).time), [250, 1500, 120_000]);
  assertFails(() => read("--time", "5"), /with its unit/);
  assert.equal(read("--seat", "BOT").seat, "bot");
});

Deno.test("C-2 an option's default is both its value and the end of its help", () => {
  assert.deepEqual([read().n, read().has("n"), OPTIONS.n.help], [7, false, "how many (default 7)"]);
});
