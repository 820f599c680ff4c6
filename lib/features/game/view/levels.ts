/** What each level of the bot is called, and how it plays. */
import { MIN_LEVEL } from "../../../gomoku/advisor.ts";
import { capitalized, numberWord } from "../../../text.ts";
import type { Suggestion } from "../model/game.ts";

const LEVELS: readonly (readonly [name: string, manner: string])[] = [
  ["Novice", "minds its own lines, and often overlooks yours"],
  ["Learner", "sees plain threats, but may miss a broken line or a fork"],
  ["Steady", "answers every direct threat, but does not look ahead"],
  ["Planner", "weighs your reply before it moves"],
  ["Tactician", "looks a few moves ahead, and misjudges a little"],
  ["Hunter", "hunts for forced wins, in up to 5,000 positions a move"],
  ["Expert", "looks deep, at up to 25,000 positions a move"],
  ["Master", "holds nothing back, and grows stronger with more time"],
];

export function levelName(level: number): string | undefined {
  return LEVELS[level - MIN_LEVEL]?.[0];
}

export function describeLevel(level: number): string {
  const [name, manner] = LEVELS[level - MIN_LEVEL];
  return `Level ${level} (${name}) ${manner}.`;
}

/** Without its last stop, since each front end has its own way to take it up. */
export function describeSuggestion({ level, after, count }: Suggestion): string {
  return `${capitalized(numberWord(count))} ${after} in a row: try level ${level}, ${levelName(level)}`;
}
