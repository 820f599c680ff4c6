/** `deno bench`: the bots' speed, above all on large boards. `deno task parts` has the rest. */
import { createAnitrocBot } from "../ai/anitroc/bot.ts";
import { createBots } from "../ai/bots.ts";
import { createGomokuBot } from "../ai/gomoku/bot.ts";
import { DEFAULT_RULES } from "../lib/anitroc/rules.ts";
import { run } from "../lib/apps/cli/run.ts";
import type { Game } from "../lib/gomoku/game.ts";
import { formatNumber } from "../lib/text.ts";
import { table } from "../lib/ui/document.ts";
import { textOf } from "../lib/ui/line/layout.ts";
import { fakeHost } from "./fake_host.ts";
import { ANSWER, ANSWERED, SEARCH, SEARCHED, SOLVE, SOLVED, type Subject } from "./subjects.ts";

const rates = new Map<string, { nodes: number; ms: number }>();

/** A subject is set up only if a filter lets it run. */
function measure(
  group: string,
  subjects: readonly Subject[],
  work: (game: Game, name: string) => Promise<unknown>,
): void {
  for (const [index, { name, game: make }] of subjects.entries()) {
    let game: Game | undefined;
    Deno.bench(name, { group, baseline: index === 0, n: 4, warmup: 1 }, async (timer) => {
      game ??= make();
      timer.start();
      await work(game, name);
      timer.end();
    });
  }
}

const { advise } = createGomokuBot();

// A real start needs --allow-run. Without it, this is a start whose code is already loaded.
const mayRun = Deno.permissions.querySync({ name: "run" }).state === "granted";
for (const command of ["gomoku", "gomoku 1000 1000", "anitroc"]) {
  const group = mayRun ? "start, and end" : "start, with the code loaded (--allow-run starts a process)";
  const args = command.split(" ");
  Deno.bench(`fives ${command}`, { group, baseline: command === "gomoku" }, async () => {
    if (!mayRun) return void await run(args, { host: fakeHost(), bots: createBots() });
    await new Deno.Command("deno", { args: ["run", import.meta.resolve("../main.ts"), ...args] }).output();
  });
}

Deno.bench("the endless game", { group: "ANITROC!: solve", baseline: true }, () => {
  createAnitrocBot().figures(DEFAULT_RULES);
});
Deno.bench("a duel of ten rounds", { group: "ANITROC!: solve", n: 3, warmup: 1 }, async () => {
  await createAnitrocBot().prepareDuel(DEFAULT_RULES, 10);
});

measure(`Gomoku: the solver, ${formatNumber(SOLVE.limits.nodes)} nodes`, SOLVED, (game) => advise(game, SOLVE));

measure(
  `Gomoku: a new bot answers, given ${ANSWER.limits.ms} ms`,
  ANSWERED,
  (game) => createGomokuBot().advise(game, ANSWER),
);

// The search comes last, so that its node rates end the report.
measure(`Gomoku: search ${formatNumber(SEARCH.limits.nodes)} nodes`, SEARCHED, async (game, name) => {
  const { nodes, ms } = await advise(game, SEARCH);
  // The first run compiles the search, and is not counted.
  const sum = rates.get(name);
  rates.set(name, sum ? { nodes: sum.nodes + nodes, ms: sum.ms + ms } : { nodes: 0, ms: 0 });
});

addEventListener("unload", () => {
  const rows = Array.from(rates, ([name, { nodes, ms }]) => ({ name, rate: 1000 * nodes / ms }));
  const cells = rows.map((
    { name, rate },
  ) => [name, formatNumber(Math.round(rate / 1000) * 1000), formatNumber(rate / rows[0].rate, 2)]);
  if (rows.length > 0) {
    console.log(`\n${textOf([table([["Gomoku, on one thread", "nodes a second", "ratio"], ...cells], "lrr")])}`);
  }
});
