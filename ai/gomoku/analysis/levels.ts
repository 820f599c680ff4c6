import { MAX_LEVEL, MIN_LEVEL } from "../../../lib/gomoku/advisor.ts";

export interface Level {
  /** The most stones that the search may place. Counting nodes makes a level the same on every machine. */
  readonly nodes: number;
  readonly maxDepth: number;
  /** Each move's score is off by up to this many points. */
  readonly noise: number;
  /** How often the bot attends only to its own lines, and so overlooks a three. It never overlooks a four. */
  readonly carelessness: number;
  readonly usesSolver: boolean;
  /** Whether it judges by the network, where the game has one, rather than by patterns. */
  readonly usesNetwork?: boolean;
}

const LEVELS: readonly Level[] = [
  { nodes: 0, maxDepth: 0, noise: 340, carelessness: 0.7, usesSolver: false },
  { nodes: 0, maxDepth: 0, noise: 70, carelessness: 0.05, usesSolver: false },
  { nodes: 0, maxDepth: 0, noise: 30, carelessness: 0, usesSolver: false },
  { nodes: 600, maxDepth: 2, noise: 60, carelessness: 0, usesSolver: false },
  { nodes: 1500, maxDepth: 5, noise: 30, carelessness: 0, usesSolver: false },
  { nodes: 5000, maxDepth: 99, noise: 16, carelessness: 0, usesSolver: true },
  { nodes: 25_000, maxDepth: 99, noise: 12, carelessness: 0, usesSolver: true },
  { nodes: Infinity, maxDepth: 99, noise: 0, carelessness: 0, usesSolver: true, usesNetwork: true },
];

export function levelOf(level: number = MAX_LEVEL): Level {
  const found = LEVELS[level - MIN_LEVEL];
  if (!found) throw new RangeError(`The level is ${MIN_LEVEL} to ${MAX_LEVEL}, not ${level}.`);
  return found;
}
