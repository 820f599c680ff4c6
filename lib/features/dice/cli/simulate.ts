import { STRATEGIES } from "../../../anitroc/advisor.ts";
import { plural } from "../../../text.ts";
import { choice, integer } from "../../../ui/cli/arguments.ts";
import { JSON_OPTION, print, printJson, program } from "../../../ui/cli/command.ts";
import { seedOption } from "../../../ui/cli/limits.ts";
import { Progress } from "../../../ui/cli/progress.ts";
import { ScoreSummary } from "../model/score_summary.ts";
import { simulationReport } from "../view/figures.ts";
import { LENGTH_OPTION, readRules, RULES_OPTIONS } from "./rules.ts";

const DEFAULT_GAMES = 10_000;
const ROUNDS_BETWEEN_REPORTS = 200_000;

export const simulateCommand = program({
  summary: "play many solo games and compare them with the exact mean",
  options: {
    games: integer("N", "how many games", 1, 1e9).or(DEFAULT_GAMES),
    strategy: choice("NAME", "", STRATEGIES).or("optimal"),
    seed: seedOption("repeat a run"),
    ...LENGTH_OPTION,
    ...RULES_OPTIONS,
    ...JSON_OPTION,
  },
  run(args, context) {
    const { host, bots } = context;
    const rules = readRules(args);
    const { rounds: length, games, strategy, seed = host.randomSeed() } = args;
    const exactMean = bots.dice.figures(rules, strategy, length).expectedScore;
    const simulation = bots.simulator(rules, strategy, seed, length);
    const summary = new ScoreSummary(exactMean);
    const progress = new Progress(host);

    const start = performance.now();
    while (summary.count < games) {
      simulation.play(ROUNDS_BETWEEN_REPORTS, (score) => (summary.add(score), summary.count < games));
      progress.show(summary.count / games, plural(summary.count, "game"));
    }
    const ms = Number((performance.now() - start).toFixed(2));
    progress.clear();

    const { mean, standardError } = summary;
    const { rounds } = simulation;
    if (args.json) return printJson(host, { games, mean, standardError, rounds, ms, strategy, seed, exactMean });
    print(host, simulationReport(summary, { strategy, rounds, ms, seed }));
  },
});
