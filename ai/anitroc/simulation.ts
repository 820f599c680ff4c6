import type { Simulation, Strategy } from "../../lib/anitroc/advisor.ts";
import type { Rules } from "../../lib/anitroc/rules.ts";
import { FACES } from "../../lib/anitroc/scoring.ts";
import { Random } from "../../lib/random.ts";
import { FixedLengthSolver } from "./fixed_length.ts";
import { allHands } from "./hands.ts";
import { FOR_POINTS, type Plan } from "./round.ts";
import { soloPlan } from "./solo.ts";

/** Plays solo games with real dice, but on the numbered hands rather than on a `Game`, for speed. */
export class SoloSimulation implements Simulation {
  rounds = 0;
  private score = 0;
  private strikes = 0;
  private roundsOfGame = 0;
  private readonly hands = allHands();
  private readonly choicesNow: () => Plan["choices"];
  private readonly random: Random;

  constructor(private readonly rules: Rules, strategy: Strategy, seed: number, private readonly length?: number) {
    if (length === undefined) {
      const { choices } = soloPlan(rules.rolls, strategy);
      this.choicesNow = () => choices;
    } else {
      const solver = new FixedLengthSolver(rules, strategy);
      this.choicesNow = () => solver.stage(length - this.roundsOfGame, rules.strikes - this.strikes).choices;
    }
    this.random = new Random(seed);
  }

  play(mostRounds: number, onGame: (score: number) => boolean): void {
    for (let round = 0; round < mostRounds; round++) {
      const points = this.playRound();
      this.rounds++;
      this.score += points;
      if (points === 0) this.strikes++;
      if (++this.roundsOfGame !== this.length && this.strikes < this.rules.strikes) continue;
      const { score } = this;
      this.score = this.strikes = this.roundsOfGame = 0;
      if (!onGame(score)) return;
    }
  }

  private playRound(): number {
    const { firstHand, withDie, row } = this.hands;
    const choices = this.choicesNow();
    let set = 0;
    for (let rollsLeft = this.rules.rolls - 1; set < firstHand; rollsLeft--) {
      while (set < firstHand) set = withDie[set * FACES + this.random.below(FACES)];
      set = choices[rollsLeft][set];
    }
    return FOR_POINTS[row[set]];
  }
}
