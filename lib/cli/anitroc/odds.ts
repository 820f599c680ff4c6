import { STRATEGIES } from "../../anitroc/advisor.ts";
import { MOST } from "../../anitroc/rules.ts";
import { oddsReport, type StrategyFigures } from "../../present/anitroc/figures.ts";
import { type Command, JSON_OPTION, print, printJson } from "../command.ts";
import { readRounds, readRules, RULES_OPTIONS } from "./rules_arguments.ts";

export const oddsCommand: Command = {
  name: "anitroc odds",
  summary: "give each strategy's exact figures",
  options: {
    rounds: ["R", `add a solo game (1 to ${MOST.soloRounds}) and a duel (to ${MOST.rounds}) of R rounds`],
    ...RULES_OPTIONS,
    ...JSON_OPTION,
  },
  async run(args, { host, bots: { dice } }) {
    args.forbidPositionals();
    const rules = readRules(args);
    const rounds = readRounds(args);
    const figuresFor = (length?: number): StrategyFigures =>
      STRATEGIES.map((strategy) => [strategy, dice.figures(rules, strategy, length)]);
    const endless = figuresFor();
    const fixed = rounds === undefined ? undefined : {
      rounds,
      firstPlayerChance: rounds <= MOST.rounds ? await dice.prepareDuel(rules, rounds) : null,
      solo: figuresFor(rounds),
    };
    if (!args.has("json")) return print(host, oddsReport(rules, endless, fixed));
    const solo = fixed && Object.fromEntries(fixed.solo);
    printJson(host, {
      ...rules,
      ...Object.fromEntries(endless),
      ...fixed,
      soloScore: solo?.optimal.expectedScore,
      solo,
    });
  },
};
