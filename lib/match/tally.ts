import { firstPlayersScore, type GameResult } from "./match_game.ts";

/** How fair and how varied an opening rule was. The scores are shares of the points. */
export interface OpeningTotals {
  readonly blackScore: number;
  readonly openerScore: number;
  readonly differentOpenings: number;
}

/** The running totals of a match, from the first player's side. */
export class Tally {
  wins = 0;
  losses = 0;
  draws = 0;
  /** The first player's share of each finished pair. */
  readonly pairs: number[] = [];
  readonly forfeits = [0, 0];
  readonly timeLosses = [0, 0];
  readonly longestMs = [0, 0];
  private readonly scores = new Map<number, number>();
  private readonly openings = new Set<string>();
  private blackPoints = 0;
  private openerPoints = 0;

  get games(): number {
    return this.wins + this.losses + this.draws;
  }

  has(number: number): boolean {
    return this.scores.has(number);
  }

  add(result: GameResult): void {
    const { number, firstColor, openingKey } = result;
    const score = firstPlayersScore(result);
    this[score === 1 ? "wins" : score === 0 ? "losses" : "draws"]++;
    if (result.forfeit) this.forfeits[score]++;
    if (result.isLostOnTime) this.timeLosses[score]++;
    result.longestMs.forEach((ms, seat) => this.longestMs[seat] = Math.max(this.longestMs[seat], ms));
    this.blackPoints += firstColor === "black" ? score : 1 - score;
    this.openerPoints += number % 2 === 0 ? score : 1 - score;
    if (openingKey !== undefined) this.openings.add(openingKey);

    this.scores.set(number, score);
    const other = this.scores.get(number ^ 1);
    if (other !== undefined) this.pairs.push((other + score) / 2);
  }

  /** Over one match or several. */
  static openingTotals(tallies: readonly Tally[]): OpeningTotals {
    const sum = (of: (tally: Tally) => number): number => tallies.reduce((total, tally) => total + of(tally), 0);
    const games = sum((tally) => tally.games);
    return {
      blackScore: sum((tally) => tally.blackPoints) / games,
      openerScore: sum((tally) => tally.openerPoints) / games,
      differentOpenings: new Set(tallies.flatMap((tally) => [...tally.openings])).size,
    };
  }
}
