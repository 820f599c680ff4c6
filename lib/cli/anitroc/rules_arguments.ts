import { DEFAULT_RULES, MOST, type Rules } from "../../anitroc/rules.ts";
import type { Arguments, OptionSpecs } from "../arguments.ts";

export const RULES_OPTIONS: OptionSpecs = {
  rolls: ["N", `rolls in a round, 1 to ${MOST.rolls} (default ${DEFAULT_RULES.rolls})`],
  strikes: ["N", `strikes that end a game, 1 to ${MOST.strikes} (default ${DEFAULT_RULES.strikes})`],
};

export function readRules(args: Arguments): Rules {
  return {
    rolls: args.integer("rolls", 1, MOST.rolls) ?? DEFAULT_RULES.rolls,
    strikes: args.integer("strikes", 1, MOST.strikes) ?? DEFAULT_RULES.strikes,
  };
}

export function readRounds(args: Arguments): number | undefined {
  return args.integer("rounds", 1, MOST.rounds);
}
