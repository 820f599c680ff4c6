import assert from "node:assert/strict";
import { Arguments } from "../../../lib/cli/arguments.ts";
import { assertFails } from "../../support/assertions.ts";

const parsed = (...args) => new Arguments(args, { n: ["N", ""], flag: ["", ""] }, "fives");

Deno.test("C-1 a negative number is a value, not an option", () => {
  const args = parsed("--n", "-60", "-5");
  assert.deepEqual([args.integer("n", -99, 99), args.positionals], [-60, ["-5"]]);
});

Deno.test("C-1 an unknown option, a missing value and a needless one are each named", () => {
  assertFails(() => parsed("--fast"), /no option --fast/, "usage");
  assertFails(() => parsed("--n", "--flag"), /--n needs a value/, "usage");
  assertFails(() => parsed("--flag=1"), /--flag takes no value/, "usage");
});

Deno.test("C-1 a time needs its unit, and a choice may be in either case", () => {
  assert.deepEqual(["250ms", "1.5S", "2m"].map((text) => parsed("--n", text).milliseconds("n")), [250, 1500, 120_000]);
  assertFails(() => parsed("--n", "5").milliseconds("n"), /with its unit/);
  assert.equal(parsed("--n", "BOT").choice("n", ["human", "bot"]), "bot");
});
