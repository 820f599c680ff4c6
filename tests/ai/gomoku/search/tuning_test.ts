import assert from "node:assert/strict";
import { NETWORK_TUNING, rounded } from "../../../../ai/gomoku/search/tuning.ts";

Deno.test("E-15 the search gets whole numbers, whatever fractions the tuner keeps", () => {
  assert.deepEqual(rounded({ ...NETWORK_TUNING, window: 24.6 }), { ...NETWORK_TUNING, window: 25 });
});
