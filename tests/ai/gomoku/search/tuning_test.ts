import assert from "node:assert/strict";
import { TUNING } from "../../../../ai/gomoku/search/tuning.ts";

Deno.test("E-13 the search gets whole numbers, whatever fractions the tuner keeps", () => {
  assert.deepEqual(Object.entries(TUNING).filter(([, value]) => !Number.isInteger(value)), []);
});
