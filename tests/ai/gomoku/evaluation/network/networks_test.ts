import assert from "node:assert/strict";
import { layerOf } from "../../../../../ai/gomoku/evaluation/network/network_file.ts";
import { networkFor, SHIPPED_NETWORKS } from "../../../../../ai/gomoku/evaluation/network/networks.ts";
import { RULE_SET_NAMES } from "../../../../../lib/gomoku/rules/rule_sets.ts";
import { withDefaults } from "../../../../../lib/gomoku/settings.ts";

Deno.test("E-13 every rule set has a network at five in a row, and a length without one has none", () => {
  for (const rules of RULE_SET_NAMES) assert.equal(networkFor(withDefaults({ rules })).file.win, 5);
  assert.equal(networkFor(withDefaults({ win: 12 })), undefined);
});

Deno.test("E-13 the networks take under 4 MB, say how they were made, and one of another version is refused", () => {
  assert(JSON.stringify(SHIPPED_NETWORKS).length < 4e6);
  for (const { note } of SHIPPED_NETWORKS) assert.match(note, /the bot's self-play/);
  const { file, game } = networkFor(withDefaults({}));
  assert.throws(() => layerOf({ file: { ...file, version: 1 }, game }, "row", 0), /version 1/);
});
