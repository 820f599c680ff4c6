import assert from "node:assert/strict";
import { readRules, RULES_OPTIONS } from "../../../../../lib/features/dice/cli/rules.ts";
import { readArguments } from "../../../../../lib/ui/cli/arguments.ts";
import { assertBadUsage } from "../../../../support/program.ts";

Deno.test("C-1 dice rules out of range are refused with the range", () =>
  assertBadUsage([
    "anitroc --rolls 7",
    "anitroc --strikes -1",
    "anitroc duel --rounds 21",
    "anitroc --rounds 101",
    "anitroc odds --rounds 0",
  ]));

Deno.test("C-4 a rule that is not given is the usual one", () => {
  assert.deepEqual(readRules(readArguments(["--strikes", "5"], RULES_OPTIONS, "")), { rolls: 4, strikes: 5 });
});
