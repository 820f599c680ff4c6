import type { Figures, Strategy } from "../../lib/anitroc/advisor.ts";
import type { Rules } from "../../lib/anitroc/rules.ts";
import { STRIKE } from "../../lib/anitroc/scoring.ts";
import { bestPlan, expectation, FOR_POINTS, type Plan } from "./round.ts";
import { AGAINST_STRIKES, soloPlan } from "./solo.ts";

/** What is still to come at the start of a round, on average, and how that round is played. */
interface Stage {
  readonly score: number;
  readonly rounds: number;
  readonly strikes: number;
  readonly choices: Plan["choices"];
}

const ENDED: Stage = { score: 0, rounds: 0, strikes: 0, choices: [] };

/** One strategy's play of a solo game of fixed length, worked out from the last round back and remembered. */
export class FixedLengthSolver {
  /** By rounds left, and then by lives. */
  private readonly stages: Stage[][] = [];
  /** Only the optimal player minds how the game stands. */
  private readonly steadyPlan: Plan | undefined;

  constructor(private readonly rules: Rules, strategy: Strategy) {
    if (strategy !== "optimal") this.steadyPlan = soloPlan(rules.rolls, strategy);
  }

  /** The points still to come if the round ends on each row of the score table, its own included. */
  worthOfRows(roundsLeft: number, lives: number): number[] {
    return FOR_POINTS.map((points) => points + this.stage(roundsLeft - 1, lives - Number(points === 0)).score);
  }

  plan(roundsLeft: number, lives: number): Plan {
    return this.steadyPlan ??
      bestPlan(this.rules.rolls, { worth: this.worthOfRows(roundsLeft, lives), tieBreak: AGAINST_STRIKES });
  }

  figures(length: number): Figures {
    const { score, rounds, strikes } = this.stage(length, this.rules.strikes);
    return { expectedScore: score, expectedRounds: rounds, strikeChance: strikes / rounds };
  }

  stage(roundsLeft: number, lives: number): Stage {
    if (roundsLeft === 0 || lives === 0) return ENDED;
    // Lives beyond the rounds that remain change nothing.
    const useful = Math.min(lives, roundsLeft);
    return (this.stages[roundsLeft] ??= [])[useful] ??= this.solve(roundsLeft, useful);
  }

  private solve(roundsLeft: number, lives: number): Stage {
    const { outset, choices } = this.plan(roundsLeft, lives);
    const risk = outset[STRIKE];
    const [safe, struck] = [lives, lives - 1].map((left) => this.stage(roundsLeft - 1, left));
    const later = (figure: Exclude<keyof Stage, "choices">): number =>
      (1 - risk) * safe[figure] + risk * struck[figure];
    return {
      score: expectation(outset, FOR_POINTS) + later("score"),
      rounds: 1 + later("rounds"),
      strikes: risk + later("strikes"),
      choices,
    };
  }
}
