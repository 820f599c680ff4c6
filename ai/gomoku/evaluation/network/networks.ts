import { RULE_SETS } from "../../../../lib/gomoku/rules/rule_sets.ts";
import type { Settings } from "../../../../lib/gomoku/settings.ts";
import five from "../weights/network-5.json" with { type: "json" };
import type { Network, NetworkFile } from "./network_file.ts";

export const SHIPPED_NETWORKS: readonly NetworkFile[] = [five];

/** The network for a game, if one has been trained for its win length and its rules. */
export function networkFor({ win, rules }: Settings, files = SHIPPED_NETWORKS): Network | undefined {
  const game = RULE_SETS[rules].weights;
  const file = files.find((file) => file.win === win && file.roles[game]);
  return file && { file, game };
}
