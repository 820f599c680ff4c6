/** Every player against every other. A match of two is the smallest case. */
import type { Pair } from "./match_game.ts";
import { Tally } from "./tally.ts";

export interface Pairing {
  /** Places in the list of players. */
  readonly players: Pair<number>;
  readonly tally: Tally;
}

export interface Standing {
  /** The player's place in the list. */
  readonly player: number;
  readonly points: number;
  readonly games: number;
  readonly wins: number;
  readonly losses: number;
  readonly draws: number;
  readonly forfeits: number;
  readonly timeLosses: number;
  /** The points taken from each player of the list, and null for itself. */
  readonly against: readonly (number | null)[];
}

export function pairingsOf(count: number): Pairing[] {
  const places = Array.from({ length: count }, (_, place) => place);
  return places.flatMap((first) =>
    places.slice(first + 1).map((second): Pairing => ({ players: [first, second], tally: new Tally() }))
  );
}

/** The players, the most points first. Equals keep the order of the list. */
export function standingsOf(count: number, pairings: readonly Pairing[]): Standing[] {
  return Array.from({ length: count }, (_, player): Standing => {
    const totals = { wins: 0, losses: 0, draws: 0, forfeits: 0, timeLosses: 0 };
    const against = new Array<number | null>(count).fill(null);
    for (const { players, tally } of pairings) {
      const seat = players.indexOf(player);
      if (seat < 0) continue;
      const wins = [tally.wins, tally.losses];
      against[players[1 - seat]] = wins[seat] + tally.draws / 2;
      totals.wins += wins[seat];
      totals.losses += wins[1 - seat];
      totals.draws += tally.draws;
      totals.forfeits += tally.forfeits[seat];
      totals.timeLosses += tally.timeLosses[seat];
    }
    const { wins, losses, draws } = totals;
    return { player, points: wins + draws / 2, games: wins + losses + draws, ...totals, against };
  }).sort((first, second) => second.points - first.points);
}
