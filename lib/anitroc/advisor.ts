import type { Position } from "./position.ts";
import type { Rules } from "./rules.ts";

export const STRATEGIES = ["optimal", "greedy", "casual"] as const;

/** `optimal` plays for the whole game, `greedy` for the most points this round, and `casual` as a beginner does. */
export type Strategy = typeof STRATEGIES[number];

/** One choice of dice to keep, and what follows from it if the strategy plays the rest of the round. */
export interface Option {
  /** Faces, lowest first. Keeping five ends the round. */
  readonly keep: readonly number[];
  /** For `optimal`: the points still to come in a solo game, or the chance in a duel. Otherwise, `points`. */
  readonly value: number;
  /** The expected score of this round. */
  readonly points: number;
  /** The chance of ending on each row of the score table, from five alike down to a strike. */
  readonly odds: readonly number[];
}

export interface Advice {
  /** The score of the dice as they lie. */
  readonly score: number;
  /** The strategy's choice: the faces to keep, and the positions (from 0) to reroll. */
  readonly keep: readonly number[];
  readonly reroll: readonly number[];
  /** Every distinct keep, the strategy's choice first and the rest by value. */
  readonly options: readonly Option[];
  /** The value of ending the round on each row of the score table. */
  readonly worth: readonly number[];
}

/** Exact figures for a strategy in a solo game. */
export interface Figures {
  readonly expectedScore: number;
  readonly expectedRounds: number;
  /** In one round; in a game of fixed length, averaged over the rounds played. */
  readonly strikeChance: number;
}

export interface DiceAdvisor {
  /** Ranks the keeps. An impossible position throws a `RangeError`. */
  advise(position: Position, strategy?: Strategy): Advice;
  /** For a solo game of so many rounds; without them, for the endless one. */
  figures(rules: Rules, strategy?: Strategy, rounds?: number | null): Figures;
  /**
   * Solves a duel in short slices, so that other work goes on, and gives the first player's chance.
   * Without this, the first advice in a duel does the same work in one piece.
   */
  prepareDuel(rules: Rules, rounds: number, onProgress?: (share: number) => void): Promise<number>;
}

/** Plays solo games fast. `play` reports each game that ends, and stops early when `onGame` returns false. */
export interface Simulation {
  readonly rounds: number;
  play(mostRounds: number, onGame: (score: number) => boolean): void;
}

/** Without `rounds` the games are endless. */
export type Simulator = (rules: Rules, strategy: Strategy, seed: number, rounds?: number) => Simulation;
