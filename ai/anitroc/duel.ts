import { MOST_POINTS, POINT_STEP, type Standing } from "../../lib/anitroc/position.ts";
import { MOST, type Rules } from "../../lib/anitroc/rules.ts";
import { FOR_POINTS, RoundValuer } from "./round.ts";

const LEAD_OFFSET = MOST.rounds * MOST_POINTS / POINT_STEP;

/** The exact chances of a duel, worked out as they are needed and remembered. */
export class DuelSolver {
  private readonly valuer = new RoundValuer();
  /** By rounds left, seat and lives; then by lead. NaN where not known yet. */
  private readonly chances: Float64Array[] = [];

  constructor(private readonly rules: Rules) {}

  /** The mover's chance once the round has ended on each row of the score table. */
  worthOfRows({ roundsLeft, second, lead, myStrikes, theirStrikes }: Standing): number[] {
    const { strikes } = this.rules;
    return this.worthAfter(roundsLeft, second, lead, strikes - myStrikes, strikes - theirStrikes);
  }

  /** Solves a duel from its last round back, yielding the share done. Returns the first player's chance. */
  *solve(rounds: number): Generator<number, number> {
    const { strikes } = this.rules;
    for (let roundsLeft = 1; roundsLeft < rounds; roundsLeft++) {
      const played = rounds - roundsLeft;
      const reach = MOST_POINTS * Math.min(played, roundsLeft);
      const fewestLives = Math.max(0, strikes - played);
      for (let lead = -reach; lead <= reach; lead += POINT_STEP) {
        for (let mine = fewestLives; mine <= strikes; mine++) {
          for (let theirs = fewestLives; theirs <= strikes; theirs++) {
            this.chance(roundsLeft, false, lead, mine, theirs);
          }
        }
        yield roundsLeft / rounds;
      }
    }
    return this.chance(rounds, false, 0, strikes, strikes);
  }

  private worthAfter(roundsLeft: number, second: boolean, lead: number, myLives: number, theirLives: number): number[] {
    return FOR_POINTS.map((points) =>
      1 - this.chance(roundsLeft - Number(second), !second, -lead - points, theirLives, myLives - Number(points === 0))
    );
  }

  /** The mover's chance before the first roll of a round. A mover with no lives sits the round out. */
  private chance(roundsLeft: number, second: boolean, lead: number, myLives: number, theirLives: number): number {
    // Lives beyond the rounds that remain change nothing, and leaving them out merges many positions.
    const theirRounds = Math.max(0, roundsLeft - Number(second));
    const mine = Math.min(myLives, roundsLeft);
    const theirs = Math.min(theirLives, theirRounds);
    if (lead > (theirs > 0 ? theirRounds * MOST_POINTS : 0)) return 1;
    if (-lead > (mine > 0 ? roundsLeft * MOST_POINTS : 0)) return 0;
    if (mine === 0) return theirs === 0 ? 0.5 : 1 - this.chance(theirRounds, !second, -lead, theirs, 0);

    const key = ((2 * roundsLeft + Number(second)) * (MOST.strikes + 1) + mine) * (MOST.strikes + 1) + theirs;
    const byLead = this.chances[key] ??= new Float64Array(2 * LEAD_OFFSET + 1).fill(NaN);
    const index = LEAD_OFFSET + lead / POINT_STEP;
    if (Number.isNaN(byLead[index])) {
      byLead[index] = this.valuer.valueOf(this.rules.rolls, this.worthAfter(roundsLeft, second, lead, mine, theirs));
    }
    return byLead[index];
  }
}
