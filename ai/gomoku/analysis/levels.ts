import { MAX_LEVEL, MIN_LEVEL } from "../../../lib/gomoku/advisor.ts";

/** What the opponent threatens, short of a four. A move that would make two fours is as hard to see as a broken three. */
export type Danger = "three" | "brokenThree" | "fork";

/** The handicaps that a level puts on the one search. */
export interface Level {
  /** The most stones that the search may place. Counting nodes makes a level the same on every machine. */
  readonly nodes: number;
  readonly maxDepth: number;
  /** Each move's score is off by up to this many points. */
  readonly noise: number;
  /**
   * How often the bot fails to see each danger, and goes on with its own lines. It misses a fork of its own as often as
   * the opponent's, and never overlooks a four.
   */
  readonly overlooks?: Readonly<Record<Danger, number>>;
  readonly usesSolver: boolean;
}

/** For the games that are judged by patterns. */
const LEVELS: readonly Level[] = [
  { nodes: 0, maxDepth: 0, noise: 130, overlooks: { three: 0.5, brokenThree: 0.9, fork: 1 }, usesSolver: false },
  { nodes: 0, maxDepth: 0, noise: 70, overlooks: { three: 0.05, brokenThree: 0.4, fork: 0.6 }, usesSolver: false },
  { nodes: 0, maxDepth: 0, noise: 30, usesSolver: false },
  { nodes: 600, maxDepth: 2, noise: 60, usesSolver: false },
  { nodes: 1500, maxDepth: 5, noise: 30, usesSolver: false },
  { nodes: 5000, maxDepth: 99, noise: 16, usesSolver: true },
  { nodes: 25_000, maxDepth: 99, noise: 12, usesSolver: true },
  { nodes: Infinity, maxDepth: 99, noise: 0, usesSolver: true },
];

/** The network judges better, so a level needs fewer nodes or more noise to be as strong. */
const HANDICAPS_OF_NETWORK: readonly Pick<Level, "nodes" | "noise">[] = [
  { nodes: 0, noise: 130 },
  { nodes: 0, noise: 130 },
  { nodes: 0, noise: 130 },
  { nodes: 100, noise: 250 },
  { nodes: 270, noise: 70 },
  { nodes: 850, noise: 16 },
  { nodes: 3000, noise: 12 },
];

export function levelOf(level: number = MAX_LEVEL, hasNetwork = false): Level {
  const found = LEVELS[level - MIN_LEVEL];
  if (!found) throw new RangeError(`The level is ${MIN_LEVEL} to ${MAX_LEVEL}, not ${level}.`);
  return hasNetwork ? { ...found, ...HANDICAPS_OF_NETWORK[level - MIN_LEVEL] } : found;
}
