import type { Advice, DiceAdvisor, Strategy } from "../../lib/anitroc/advisor.ts";
import { positionsToReroll } from "../../lib/anitroc/game.ts";
import { type Position, positionProblem } from "../../lib/anitroc/position.ts";
import { type Rules, rulesProblem, soloProblem } from "../../lib/anitroc/rules.ts";
import { getScore } from "../../lib/anitroc/scoring.ts";
import { DuelSolver } from "./duel.ts";
import { FixedLengthSolver } from "./fixed_length.ts";
import { allHands, keepsOf, setOf } from "./hands.ts";
import { bestPlan, expectation, FOR_POINTS, oddsOf, type Plan, toleranceOf } from "./round.ts";
import { figuresOf, pointsPerStrike, soloPlan } from "./solo.ts";

/** How long the duel solver works before it lets other work in. */
const SLICE_MS = 12;

function rank({ dice, rollsLeft }: Position, plan: Plan, worth: readonly number[]): Advice {
  const hand = setOf(dice);
  const chosen = plan.choices[rollsLeft][hand];
  const tolerance = toleranceOf(worth);
  const [first, ...others] = [...new Set([chosen, ...rollsLeft > 0 ? keepsOf(hand) : []])].map((set) => {
    const odds = oddsOf(plan, rollsLeft, set);
    return {
      keep: [...allHands().faces[set]],
      value: expectation(odds, worth),
      points: expectation(odds, FOR_POINTS),
      odds,
    };
  });
  others.sort((one, other) =>
    Math.abs(other.value - one.value) > tolerance ? other.value - one.value : other.points - one.points
  );
  // Values that differ only by rounding are made equal, so that the list never seems out of order.
  const options = [first, ...others];
  for (let index = 1; index < options.length; index++) {
    if (Math.abs(options[index].value - options[index - 1].value) <= tolerance) {
      options[index].value = options[index - 1].value;
    }
  }
  return {
    score: getScore(dice),
    keep: first.keep,
    reroll: positionsToReroll(dice, first.keep),
    options,
    worth: [...worth],
  };
}

function remembered<Value>(known: Map<string, Value>, key: string, make: () => Value): Value {
  if (!known.has(key)) known.set(key, make());
  return known.get(key)!;
}

function check(problem: string | undefined): void {
  if (problem) throw new RangeError(problem);
}

/**
 * Makes an ANITROC bot. It solves each game exactly when first asked, and needs no permissions.
 *
 * ```ts
 * import assert from "node:assert/strict";
 * import { createAnitrocBot } from "@fives/fives/bots";
 *
 * const advice = createAnitrocBot().advise({ rules: { rolls: 4, strikes: 3 }, dice: [2, 2, 3, 4, 6], rollsLeft: 1 });
 * assert.deepEqual(advice.keep, [2, 2, 3, 4]);
 * assert.deepEqual(advice.reroll, [4]);
 * ```
 */
export function createAnitrocBot(): DiceAdvisor {
  const plans = new Map<string, Plan>();
  const solvers = new Map<string, DuelSolver>();
  const fixedSolvers = new Map<string, FixedLengthSolver>();
  const planFor = ({ rolls }: Rules, strategy: Strategy): Plan =>
    remembered(plans, `${rolls} ${strategy}`, () => soloPlan(rolls, strategy));
  const solverFor = (rules: Rules): DuelSolver =>
    remembered(solvers, `${rules.rolls} ${rules.strikes}`, () => new DuelSolver(rules));
  const fixedSolverFor = (rules: Rules, strategy: Strategy): FixedLengthSolver =>
    remembered(
      fixedSolvers,
      `${rules.rolls} ${rules.strikes} ${strategy}`,
      () => new FixedLengthSolver(rules, strategy),
    );

  return {
    advise(position, strategy = "optimal") {
      const { rules, dice, duel, roundsLeft, strikes = 0 } = position;
      check(positionProblem(position));
      getScore(dice);
      if (strategy !== "optimal") return rank(position, planFor(rules, strategy), FOR_POINTS);
      if (duel) {
        const worth = solverFor(rules).worthOfRows(duel);
        return rank(position, bestPlan(rules.rolls, { worth, tieBreak: FOR_POINTS }), worth);
      }
      const lives = rules.strikes - strikes;
      if (roundsLeft !== undefined) {
        const solver = fixedSolverFor(rules, strategy);
        return rank(position, solver.plan(roundsLeft, lives), solver.worthOfRows(roundsLeft, lives));
      }
      const plan = planFor(rules, strategy);
      const livesAfter = (points: number): number => lives - (points === 0 ? 1 : 0);
      return rank(position, plan, FOR_POINTS.map((points) => points + livesAfter(points) * pointsPerStrike(plan)));
    },

    figures(rules, strategy = "optimal", rounds = null) {
      check(soloProblem(rules, rounds));
      if (rounds === null) return figuresOf(planFor(rules, strategy), rules);
      return fixedSolverFor(rules, strategy).figures(rounds);
    },

    async prepareDuel(rules, rounds, onProgress) {
      check(rulesProblem(rules, rounds));
      const work = solverFor(rules).solve(rounds);
      for (let sliceStart = performance.now();;) {
        const step = work.next();
        if (step.done) return step.value;
        if (performance.now() - sliceStart < SLICE_MS) continue;
        onProgress?.(step.value);
        await new Promise((resolve) => setTimeout(resolve));
        sliceStart = performance.now();
      }
    },
  };
}
