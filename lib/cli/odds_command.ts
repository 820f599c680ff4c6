import { STRATEGIES } from "../anitroc/advisor.ts";
import { MOST } from "../anitroc/rules.ts";
import { formatNumber, formatPercent, plural, table } from "../text.ts";
import { type Command, JSON_OPTION, print, printJson } from "./command.ts";
import { readRounds, readRules, RULES_OPTIONS } from "./dice_arguments.ts";

export const oddsCommand: Command = {
  name: "anitroc odds",
  summary: "give each strategy's exact figures",
  options: {
    rounds: ["R", `also give the first player's chance in a duel of R rounds, 1 to ${MOST.rounds}`],
    ...RULES_OPTIONS,
    ...JSON_OPTION,
  },
  async run(args, { host, bots: { dice } }) {
    args.forbidPositionals();
    const rules = readRules(args);
    const rounds = readRounds(args);
    const figures = STRATEGIES.map((strategy) => [strategy, dice.figures(rules, strategy)] as const);
    const firstPlayerChance = rounds && await dice.prepareDuel(rules, rounds);
    if (args.has("json")) {
      return printJson(host, { ...rules, ...Object.fromEntries(figures), rounds, firstPlayerChance });
    }
    const rows = figures.map(([strategy, { expectedScore, expectedRounds, strikeChance }]) => [
      strategy,
      formatNumber(expectedScore, 2),
      formatNumber(expectedRounds, 2),
      formatPercent(strikeChance, 4),
    ]);
    print(host, [
      `A solo game with ${plural(rules.rolls, "roll")} a round and ${plural(rules.strikes, "strike")}:`,
      ...table([["strategy", "expected score", "expected rounds", "strike chance"], ...rows], "lrrr"),
      ...rounds
        ? [
          "",
          `In a duel of ${plural(rounds, "round")} the first player's chance is ${
            formatPercent(firstPlayerChance!, 4)
          }.`,
        ]
        : [],
    ]);
  },
};
