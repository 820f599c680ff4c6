import { firstPlayersScore, type MatchGame } from "./match.ts";

/** The running totals of a match, from the first player's side. */
export class Tally {
  wins = 0;
  losses = 0;
  draws = 0;
  /** The first player's share of each finished pair. */
  readonly pairs: number[] = [];
  readonly forfeits = [0, 0];
  readonly longestMs = [0, 0];
  private readonly halves = new Map<number, number>();

  get games(): number {
    return this.wins + this.losses + this.draws;
  }

  add(result: MatchGame): void {
    const score = firstPlayersScore(result);
    this[score === 1 ? "wins" : score === 0 ? "losses" : "draws"]++;
    if (result.forfeit) this.forfeits[score]++;
    result.longestMs.forEach((ms, seat) => this.longestMs[seat] = Math.max(this.longestMs[seat], ms));

    const pair = result.number >> 1;
    const other = this.halves.get(pair);
    if (other === undefined) this.halves.set(pair, score);
    else this.pairs.push((other + score) / 2);
  }
}
