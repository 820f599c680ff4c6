import type { Figures, Strategy } from "../../lib/anitroc/advisor.ts";
import type { Rules } from "../../lib/anitroc/rules.ts";
import { countFaces, getScore, STRIKE } from "../../lib/anitroc/scoring.ts";
import { allHands, setOf } from "./hands.ts";
import { bestPlan, expectation, FOR_POINTS, type Plan, planRound } from "./round.ts";

export const AGAINST_STRIKES: readonly number[] = FOR_POINTS.with(STRIKE, -1).map((worth) => Math.min(0, worth));
/** A beginner is content with a full house or a big straight. */
const BEGINNER_STOPS_AT = [40, 50];

/** What a life is worth under a plan: the points expected before the next strike. */
export function pointsPerStrike({ outset }: Plan): number {
  return expectation(outset, FOR_POINTS) / outset[STRIKE];
}

function greedyPlan(rolls: number): Plan {
  return bestPlan(rolls, { worth: FOR_POINTS, tieBreak: AGAINST_STRIKES });
}

/**
 * Dinkelbach's method for the highest ratio of points to strikes: charge each strike what a life is worth under the
 * last plan, and plan again. The ratio rises each time and there are only so many plans, so it ends at the best.
 */
function optimalPlan(rolls: number): Plan {
  for (let plan = greedyPlan(rolls);;) {
    const life = pointsPerStrike(plan);
    const next = bestPlan(rolls, { worth: FOR_POINTS.with(STRIKE, -life), tieBreak: FOR_POINTS });
    if (pointsPerStrike(next) <= life * (1 + 1e-12)) return next;
    plan = next;
  }
}

/** Keeps whatever matches, or failing that a small straight or the highest die, and never thinks about strikes. */
function beginnersKeep(dice: readonly number[]): readonly number[] {
  if (BEGINNER_STOPS_AT.includes(getScore(dice))) return dice;
  const counts = countFaces(dice);
  const matching = dice.filter((face) => counts[face - 1] >= 2);
  if (matching.length > 0) return matching;
  return getScore(dice) > 0 ? dice : dice.slice(-1);
}

function casualPlan(rolls: number): Plan {
  const { faces, firstHand } = allHands();
  const choices = Int16Array.from(faces, (dice, set) => set < firstHand ? set : setOf(beginnersKeep(dice)));
  return planRound(rolls, () => choices);
}

export function soloPlan(rolls: number, strategy: Strategy): Plan {
  return { optimal: optimalPlan, greedy: greedyPlan, casual: casualPlan }[strategy](rolls);
}

export function figuresOf(plan: Plan, { strikes }: Rules): Figures {
  const strikeChance = plan.outset[STRIKE];
  return { expectedScore: strikes * pointsPerStrike(plan), expectedRounds: strikes / strikeChance, strikeChance };
}
