import { COMBINATIONS, FACES } from "../../lib/anitroc/scoring.ts";
import { allHands } from "./hands.ts";

const ROWS = COMBINATIONS.length;

/** What each row of the score table is worth to a player, and what settles a tie. */
export interface Aims {
  readonly worth: readonly number[];
  readonly tieBreak: readonly number[];
}

export const FOR_POINTS: readonly number[] = COMBINATIONS.map(({ points }) => points);

/** One strategy's play of one round. Both lists are indexed by the rolls left. */
export interface Plan {
  /** At `keep * ROWS + row`: the chance that keeping a set ends the round on that row. */
  readonly odds: readonly Float64Array[];
  /** The set to keep from each hand. */
  readonly choices: readonly Int16Array[];
  /** The chance of each row before the first roll. */
  readonly outset: readonly number[];
}

export function expectation(odds: ArrayLike<number>, worth: readonly number[], offset = 0): number {
  let sum = 0;
  for (let row = 0; row < ROWS; row++) sum += odds[offset + row] * worth[row];
  return sum;
}

/** Differences smaller than this are rounding, not a reason to prefer one keep. */
export function toleranceOf(worth: readonly number[]): number {
  return 1e-13 * Math.max(...worth.map(Math.abs));
}

export function oddsOf({ odds }: Plan, rollsLeft: number, keep: number): number[] {
  return Array.from(odds[rollsLeft].subarray(keep * ROWS, (keep + 1) * ROWS));
}

/** Works backwards from the last roll. `choose` is given the odds of every keep, and picks one for each hand. */
export function planRound(rolls: number, choose: (odds: Float64Array) => Int16Array): Plan {
  const { faces, firstHand, withDie, row } = allHands();
  const stopping = new Float64Array(faces.length * ROWS);
  for (let hand = firstHand; hand < faces.length; hand++) stopping[hand * ROWS + row[hand]] = 1;
  const odds = [stopping];
  const choices: Int16Array[] = [Int16Array.from(faces.keys())];
  for (let rollsLeft = 1;; rollsLeft++) {
    const next = new Float64Array(stopping.length);
    const [lastOdds, lastChoices] = [odds[rollsLeft - 1], choices[rollsLeft - 1]];
    for (let hand = firstHand; hand < faces.length; hand++) {
      for (let end = 0; end < ROWS; end++) next[hand * ROWS + end] = lastOdds[lastChoices[hand] * ROWS + end];
    }
    // Rolling the missing dice one at a time makes each set the average of six larger ones.
    for (let keep = firstHand - 1; keep >= 0; keep--) {
      for (let face = 0; face < FACES; face++) {
        const larger = withDie[keep * FACES + face] * ROWS;
        for (let end = 0; end < ROWS; end++) next[keep * ROWS + end] += next[larger + end] / FACES;
      }
    }
    if (rollsLeft === rolls) return { odds, choices, outset: Array.from(next.subarray(0, ROWS)) };
    // Keeping all five ends the round, rather than skipping a roll.
    next.set(stopping.subarray(firstHand * ROWS), firstHand * ROWS);
    odds.push(next);
    choices.push(choose(next));
  }
}

export function bestPlan(rolls: number, { worth, tieBreak }: Aims): Plan {
  const { faces, less, lessStart } = allHands();
  const tolerance = toleranceOf(worth);
  const tieTolerance = toleranceOf(tieBreak);
  return planRound(rolls, (odds) => {
    const values = new Float64Array(faces.length);
    const ties = new Float64Array(faces.length);
    const best = new Int16Array(faces.length);
    // The best keep within a set is the set itself, or the best within a set one die smaller.
    for (let set = 0; set < faces.length; set++) {
      values[set] = expectation(odds, worth, set * ROWS);
      ties[set] = expectation(odds, tieBreak, set * ROWS);
      best[set] = set;
      for (let index = lessStart[set]; index < lessStart[set + 1]; index++) {
        const other = best[less[index]];
        const gain = values[other] - values[best[set]];
        if (gain > tolerance || (gain >= -tolerance && ties[other] > ties[best[set]] + tieTolerance)) best[set] = other;
      }
    }
    return best;
  });
}

/** Finds only the worth of a round played best. A duel needs that tens of thousands of times, and needs no plan. */
export class RoundValuer {
  private readonly hands = allHands();
  private readonly values = new Float64Array(this.hands.faces.length);

  valueOf(rolls: number, worth: readonly number[]): number {
    const { values } = this;
    const { firstHand, withDie, less, lessStart, row } = this.hands;
    for (let hand = firstHand; hand < values.length; hand++) values[hand] = worth[row[hand]];
    for (let roll = 1;; roll++) {
      for (let keep = firstHand - 1; keep >= 0; keep--) {
        let sum = 0;
        for (let face = 0; face < FACES; face++) sum += values[withDie[keep * FACES + face]];
        values[keep] = sum / FACES;
      }
      if (roll === rolls) return values[0];
      for (let set = 1; set < values.length; set++) {
        let best = set < firstHand ? values[set] : worth[row[set]];
        for (let index = lessStart[set]; index < lessStart[set + 1]; index++) {
          if (values[less[index]] > best) best = values[less[index]];
        }
        values[set] = best;
      }
    }
  }
}
