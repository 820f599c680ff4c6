/**
 * Holds the bot's chances for Black against a guide to renju openings. Each line of the file has `moves`, and either
 * the `winner` with best play or Black's `chance`. It is for measuring: nothing may be trained on it.
 *
 *     deno run --allow-read bench/train/judge_openings.ts FILE.jsonl [--nodes N] [--most N] [--network FILE]
 *
 * `--most` takes at most so many openings of each kind, evenly spaced.
 */
import { parseArgs } from "node:util";
import { Engine } from "../../ai/gomoku/analysis/engine.ts";
import { jobFor } from "../../ai/gomoku/workers/job.ts";
import type { Color } from "../../lib/gomoku/board.ts";
import { RULE_SETS } from "../../lib/gomoku/rules/rule_sets.ts";
import { formatPercent } from "../../lib/text.ts";
import { gameOfCase } from "../positions.ts";
import { withNetworkFile } from "./training_bot.ts";

interface Opening {
  readonly moves: string;
  readonly winner?: Color;
  readonly chance?: number;
}

/** A win counts as seen from this chance up. */
const SEEN = 0.7;

const { values, positionals: [path] } = parseArgs({
  allowPositionals: true,
  options: {
    nodes: { type: "string", default: "400000" },
    most: { type: "string", default: "Infinity" },
    network: { type: "string" },
  },
});
const engine = new Engine(undefined, withNetworkFile(values.network));
const mean = (figures: readonly number[]): number => figures.reduce((sum, figure) => sum + figure, 0) / figures.length;

function blacksChance({ moves }: Opening): number {
  const game = gameOfCase({ rule: "renju", size: RULE_SETS.renju.size, moves });
  const { chance } = engine.think(jobFor(game, { goal: "analyze", limits: { nodes: Number(values.nodes) } }, 0));
  return game.turn === "black" ? chance : 1 - chance;
}

const openings: Opening[] = Deno.readTextFileSync(path).trim().split("\n").map((line) => JSON.parse(line));
for (const [winner, all] of Map.groupBy(openings, ({ winner }) => winner)) {
  const count = Math.min(all.length, Number(values.most));
  const taken = Array.from({ length: count }, (_, index) => all[Math.floor(index * all.length / count)]);
  const chances = taken.map(blacksChance);
  if (winner) {
    const own = chances.map((chance) => winner === "black" ? chance : 1 - chance);
    const [seen, reversed] = [own.filter((chance) => chance >= SEEN), own.filter((chance) => chance <= 0.5)];
    console.log(
      `Of ${count} wins for ${winner}, it sees ${seen.length} and prefers the loser in ${reversed.length}. ` +
        `The winner's mean chance is ${formatPercent(mean(own), 1)}.`,
    );
  } else {
    const errors = chances.map((chance, index) => chance - taken[index].chance!);
    const [distance, lean] = [errors.map(Math.abs), errors].map((figures) => formatPercent(mean(figures), 1));
    console.log(`Over ${count} stated chances, it is ${distance} away on average, and ${lean} above.`);
  }
}
