import { DEFAULT_RULES, MOST, type Rules } from "../../../anitroc/rules.ts";
import { integer } from "../../../ui/cli/arguments.ts";

export const RULES_OPTIONS = {
  rolls: integer("N", `rolls in a round, 1 to ${MOST.rolls}`, 1, MOST.rolls).or(DEFAULT_RULES.rolls),
  strikes: integer("N", `strikes that end a game, 1 to ${MOST.strikes}`, 1, MOST.strikes).or(DEFAULT_RULES.strikes),
};

export const LENGTH_OPTION = {
  rounds: integer(
    "N",
    `end the game after N rounds, 1 to ${MOST.soloRounds}, and not only at the last strike`,
    1,
    MOST.soloRounds,
  ),
};

export function readRules({ rolls, strikes }: Rules): Rules {
  return { rolls, strikes };
}
