import { createAnitrocBot } from "../ai/anitroc/bot.ts";
import { DuelSolver } from "../ai/anitroc/duel.ts";
import { SoloSimulation } from "../ai/anitroc/simulation.ts";
import { DEFAULT_RULES } from "../lib/anitroc/rules.ts";

Deno.bench("ANITROC: solve the solo game", () => void createAnitrocBot().figures(DEFAULT_RULES));

Deno.bench("ANITROC: simulate 1,000,000 rounds", () => {
  new SoloSimulation(DEFAULT_RULES, "optimal", 1).play(1_000_000, () => true);
});

for (const rounds of [10, 20]) {
  Deno.bench(`ANITROC: solve a duel of ${rounds} rounds`, { n: 3, warmup: 1 }, () => {
    Array.from(new DuelSolver(DEFAULT_RULES).solve(rounds));
  });
}
