import { STRATEGIES } from "../../anitroc/advisor.ts";
import { MOST } from "../../anitroc/rules.ts";
import { oddsReport } from "../../present/anitroc/figures.ts";
import { type Command, JSON_OPTION, print, printJson } from "../command.ts";
import { readRounds, readRules, RULES_OPTIONS } from "./rules_arguments.ts";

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
    const duel = rounds ? { rounds, firstPlayerChance: await dice.prepareDuel(rules, rounds) } : undefined;
    if (args.has("json")) printJson(host, { ...rules, ...Object.fromEntries(figures), ...duel });
    else print(host, oddsReport(rules, figures, duel));
  },
};
