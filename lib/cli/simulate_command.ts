import { STRATEGIES } from "../anitroc/advisor.ts";
import { formatNumber, formatPercent, plural, table } from "../text.ts";
import { type Command, JSON_OPTION, print, printJson } from "./command.ts";
import { readRules, RULES_OPTIONS } from "./dice_arguments.ts";
import { Progress } from "./progress.ts";
import { readSeed } from "./search_arguments.ts";

const DEFAULT_GAMES = 10_000;
const ROUNDS_BETWEEN_REPORTS = 200_000;
const BINS = 14;
const BAR_WIDTH = 36;

/** The mean, spread and histogram of scores, in constant memory. */
class ScoreSummary {
  count = 0;
  mean = 0;
  private squares = 0;
  private readonly bins = new Array<number>(BINS).fill(0);
  private readonly binWidth: number;

  /** The bins are of a round width, and reach to about three times the exact mean. */
  constructor(private readonly exactMean: number) {
    const rough = Math.max(10, 3 * exactMean / BINS);
    const power = 10 ** Math.floor(Math.log10(rough));
    this.binWidth = power * Math.round(rough / power);
  }

  get standardError(): number {
    return this.count < 2 ? 0 : Math.sqrt(this.squares / (this.count - 1) / this.count);
  }

  add(score: number): void {
    const surprise = score - this.mean;
    this.mean += surprise / ++this.count;
    this.squares += surprise * (score - this.mean);
    this.bins[this.binOf(score)]++;
  }

  histogram(): string[] {
    const tallest = Math.max(...this.bins);
    const rows = this.bins.map((count, bin) => [
      `${formatNumber(bin * this.binWidth)}+`,
      formatPercent(count / this.count, 1),
      "#".repeat(Math.round(BAR_WIDTH * count / tallest)),
      bin === this.binOf(this.exactMean) ? `< exact mean ${formatNumber(this.exactMean)}` : "",
    ]);
    return table(rows, "rrll");
  }

  private binOf(score: number): number {
    return Math.min(BINS - 1, Math.floor(score / this.binWidth));
  }
}

export const simulateCommand: Command = {
  name: "anitroc simulate",
  summary: "play many solo games and compare them with the exact mean",
  options: {
    games: ["N", `how many games (default ${formatNumber(DEFAULT_GAMES)})`],
    strategy: ["NAME", "optimal (default), greedy or casual"],
    seed: ["N", "repeat a run"],
    ...RULES_OPTIONS,
    ...JSON_OPTION,
  },
  run(args, context) {
    args.forbidPositionals();
    const { host, bots } = context;
    const rules = readRules(args);
    const games = args.integer("games", 1, 1e9) ?? DEFAULT_GAMES;
    const strategy = args.choice("strategy", STRATEGIES) ?? "optimal";
    const seed = readSeed(args, context);
    const exactMean = bots.dice.figures(rules, strategy).expectedScore;
    const simulation = bots.simulator(rules, strategy, seed);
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
    print(host, [
      `${plural(games, `${strategy} game`)}, ${plural(rounds, "round")}, in ${formatNumber(ms)} ms. Seed ${seed}.`,
      `Mean score ${formatNumber(mean, 1)}, standard error ${formatNumber(standardError, 1)}. The exact mean is ${
        formatNumber(exactMean, 1)
      }.`,
      "",
      ...summary.histogram(),
    ]);
  },
};
