import { STRATEGIES } from "../../anitroc/advisor.ts";
import { ScoreSummary } from "../../play/anitroc/score_summary.ts";
import { simulationReport } from "../../present/anitroc/figures.ts";
import { formatNumber, plural } from "../../text.ts";
import { type Command, JSON_OPTION, print, printJson } from "../command.ts";
import { Progress } from "../progress.ts";
import { readSeed } from "../search_arguments.ts";
import { LENGTH_OPTION, readRounds, readRules, RULES_OPTIONS } from "./rules_arguments.ts";

const DEFAULT_GAMES = 10_000;
const ROUNDS_BETWEEN_REPORTS = 200_000;

export const simulateCommand: Command = {
  name: "anitroc simulate",
  summary: "play many solo games and compare them with the exact mean",
  options: {
    games: ["N", `how many games (default ${formatNumber(DEFAULT_GAMES)})`],
    strategy: ["NAME", "optimal (default), greedy or casual"],
    seed: ["N", "repeat a run"],
    ...LENGTH_OPTION,
    ...RULES_OPTIONS,
    ...JSON_OPTION,
  },
  run(args, context) {
    args.forbidPositionals();
    const { host, bots } = context;
    const rules = readRules(args);
    const length = readRounds(args);
    const games = args.integer("games", 1, 1e9) ?? DEFAULT_GAMES;
    const strategy = args.choice("strategy", STRATEGIES) ?? "optimal";
    const seed = readSeed(args, context);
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
    if (args.has("json")) return printJson(host, { games, mean, standardError, rounds, ms, strategy, seed, exactMean });
    print(host, simulationReport(summary, { strategy, rounds, ms, seed }));
  },
};
