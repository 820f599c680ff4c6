/** The exact chances of the optimal bot in a duel against the others: `deno run bench/measure/duels.ts`. */
import { DuelSolver } from "../../ai/anitroc/duel.ts";
import { bestPlan, expectation, FOR_POINTS } from "../../ai/anitroc/round.ts";
import { soloPlan } from "../../ai/anitroc/solo.ts";
import type { Standing } from "../../lib/anitroc/position.ts";
import { DEFAULT_DUEL_ROUNDS, DEFAULT_RULES } from "../../lib/anitroc/rules.ts";
import { formatPercent } from "../../lib/text.ts";

/** Exact: each side's way of playing a round gives the odds of its endings, and those are followed to the last round. */
function duels(): void {
  const { rolls, strikes } = DEFAULT_RULES;
  const solver = new DuelSolver(DEFAULT_RULES);
  for (const opponent of ["greedy", "casual"] as const) {
    const opponentOdds = soloPlan(rolls, opponent).outset;
    const known = new Map<string, number>();
    const chance = (isOptimal: boolean, standing: Standing): number => {
      const { roundsLeft, second, lead, myStrikes, theirStrikes } = standing;
      if (roundsLeft === 0) return (1 + Math.sign(lead)) / 2;
      const after = (points: number, struck: number): number =>
        1 - chance(!isOptimal, {
          roundsLeft: roundsLeft - Number(second),
          second: !second,
          lead: -lead - points,
          myStrikes: theirStrikes,
          theirStrikes: myStrikes + struck,
        });
      if (myStrikes === strikes) return after(0, 0);
      const key = [isOptimal, roundsLeft, second, lead, myStrikes, theirStrikes].join();
      if (!known.has(key)) {
        const odds = isOptimal
          ? bestPlan(rolls, { worth: solver.worthOfRows(standing), tieBreak: FOR_POINTS }).outset
          : opponentOdds;
        known.set(key, expectation(odds, FOR_POINTS.map((points) => after(points, Number(points === 0)))));
      }
      return known.get(key)!;
    };
    const start = { roundsLeft: DEFAULT_DUEL_ROUNDS, second: false, lead: 0, myStrikes: 0, theirStrikes: 0 };
    const [first, second] = [chance(true, start), 1 - chance(false, start)].map((share) => formatPercent(share, 1));
    console.log(`optimal against ${opponent}: ${first} going first, ${second} going second`);
  }
}

duels();
