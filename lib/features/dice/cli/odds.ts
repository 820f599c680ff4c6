import { STRATEGIES } from "../../../anitroc/advisor.ts";
import { MOST } from "../../../anitroc/rules.ts";
import { integer } from "../../../ui/cli/arguments.ts";
import { JSON_OPTION, print, printJson, program } from "../../../ui/cli/command.ts";
import { oddsReport, type StrategyFigures } from "../view/figures.ts";
import { readRules, RULES_OPTIONS } from "./rules.ts";

export const oddsCommand = program({
  summary: "give each strategy's exact figures",
  options: {
    rounds: integer(
      "R",
      `add a solo game (1 to ${MOST.soloRounds}) and a duel (to ${MOST.rounds}) of R rounds`,
      1,
      MOST.soloRounds,
    ),
    ...RULES_OPTIONS,
    ...JSON_OPTION,
  },
  async run(args, { host, bots: { dice } }) {
    const rules = readRules(args);
    const { rounds } = args;
    const figuresFor = (length?: number): StrategyFigures =>
      STRATEGIES.map((strategy) => [strategy, dice.figures(rules, strategy, length)]);
    const endless = figuresFor();
    const fixed = rounds === undefined ? undefined : {
      rounds,
      firstPlayerChance: rounds <= MOST.rounds ? await dice.prepareDuel(rules, rounds) : null,
      solo: figuresFor(rounds),
    };
    if (!args.json) return print(host, oddsReport(rules, endless, fixed));
    const solo = fixed && Object.fromEntries(fixed.solo);
    printJson(host, {
      ...rules,
      ...Object.fromEntries(endless),
      ...fixed,
      soloScore: solo?.optimal.expectedScore,
      solo,
    });
  },
});
