import { DEFAULT_RULES, MOST, type Rules } from "../../anitroc/rules.ts";
import type { Arguments, OptionSpecs } from "../arguments.ts";

export const RULES_OPTIONS: OptionSpecs = {
  rolls: ["N", `rolls in a round, 1 to ${MOST.rolls} (default ${DEFAULT_RULES.rolls})`],
  strikes: ["N", `strikes that end a game, 1 to ${MOST.strikes} (default ${DEFAULT_RULES.strikes})`],
};

export const LENGTH_OPTION: OptionSpecs = {
  rounds: ["N", `end the game after N rounds, 1 to ${MOST.soloRounds} (default: only at the last strike)`],
};

export function readRules(args: Arguments): Rules {
  return {
    rolls: args.integer("rolls", 1, MOST.rolls) ?? DEFAULT_RULES.rolls,
    strikes: args.integer("strikes", 1, MOST.strikes) ?? DEFAULT_RULES.strikes,
  };
}

export function readRounds(args: Arguments, most: number = MOST.soloRounds): number | undefined {
  return args.integer("rounds", 1, most);
}
