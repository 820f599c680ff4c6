/** The tutorial's positions, and what the player is to do in each. The view has the words. */
import { type Color, COLORS, opponent } from "../../../gomoku/board.ts";
import type { Game } from "../../../gomoku/game.ts";
import { hasBans, type RuleSet, sideRules } from "../../../gomoku/rules/rule_sets.ts";
import { USUAL_WIN } from "../../../gomoku/settings.ts";
import { setUpGame } from "../../../gomoku/setup.ts";
import type { Fork } from "../../../gomoku/threats.ts";
import { unpack } from "../../puzzles/model/row.ts";

/**
 * What one move must do. `stop` leaves the opponent no four and no open three. `long` makes six in a row, and `closed` a
 * five with both ends blocked. `forbidden` is a move that the rules refuse.
 */
export type Goal =
  | "five"
  | "four"
  | "open-four"
  | Fork
  | "stop"
  | "long"
  | "closed"
  | "forbidden"
  | "unblockable-four";

interface Position {
  readonly own: string;
  readonly other: string;
  readonly goals: readonly Goal[];
  /** The player has the side that the rules restrict least. Otherwise it is Black. */
  readonly isFreerSide?: boolean;
}

const POSITIONS = {
  "five": { own: "c5 d5 e5 f5", other: "b5 d6 e4 f6", goals: ["five"] },
  "four": { own: "b8 d5 e6 e4", other: "c7 d6 e5 f4", goals: ["stop"] },
  "open-four": { own: "d5 e5 f5", other: "d6 e4 g7", goals: ["open-four", "five"] },
  "open-three": { own: "e4 d6 f5", other: "d4 e5 f6", goals: ["stop"] },
  "broken-three": { own: "e6 d4 f3", other: "c5 e5 f5", goals: ["stop"] },
  "four-three": { own: "c5 d5 e5 f4 f3", other: "b5 d4 e6 e3 c6", goals: ["four-three", "open-four", "five"] },
  "three-three": {
    own: "c6 d6 e4 e3",
    other: "d4 f7 g3 b8",
    goals: ["three-three", "open-four", "five"],
    isFreerSide: true,
  },
  "four-four": {
    own: "c6 d6 e6 f4 f3 f2",
    other: "b6 f1 d5 e3 g7 c4",
    goals: ["four-four", "five"],
    isFreerSide: true,
  },
  "fours": {
    own: "b3 c3 d3 e4 e5 f6 g6",
    other: "a3 e2 d4 f5 h2 h3 h4",
    goals: ["four", "four-three", "open-four", "five"],
  },
  "overline": { own: "b5 c5 d5 f5 g5", other: "c6 d4 f6 g4 e7", goals: ["long"] },
  "banned-threes": { own: "c5 d5 e4 e3", other: "d4 f6 c7 g3", goals: ["forbidden"] },
  "banned-fours": { own: "c6 d6 e6 f5 f4 f3", other: "b6 f2 d5 e3 g7 c4", goals: ["forbidden"] },
  "exploit-ban": {
    own: "b8 c7 f4 g6 h3",
    other: "a9 c5 d5 e4 e3",
    goals: ["unblockable-four", "five"],
    isFreerSide: true,
  },
  "closed-five": { own: "c5 d5 e5 f5", other: "b5 h5 e4 d6", goals: ["closed"] },
} as const satisfies Record<string, Position>;

export type LessonName = keyof typeof POSITIONS;

export interface Lesson {
  readonly name: LessonName;
  readonly game: Game;
  readonly goals: readonly Goal[];
}

const SIDE = 9;

function isTaught(name: LessonName, rules: RuleSet): boolean {
  if (name === "closed-five") return sideRules(rules, "black").needsOpenEnd === true;
  return !["banned-threes", "banned-fours", "exploit-ban"].includes(name) || hasBans(rules, "black");
}

function lessonOf(name: LessonName, rules: RuleSet): Lesson {
  const { own, other, goals, isFreerSide }: Position = POSITIONS[name];
  const color = (isFreerSide && COLORS.find((color) => !hasBans(rules, color))) || "black";
  const stonesOf = (points: string, color: Color) => unpack(points).map((point) => ({ ...point, color }));
  const stones = [...stonesOf(other, opponent(color)), ...stonesOf(own, color)];
  return { name, goals, game: setUpGame({ rows: SIDE, columns: SIDE, win: USUAL_WIN, rules }, stones, color) as Game };
}

/** The lessons that every rule set shares, and then those about its own rules. */
export function lessonsFor(rules: RuleSet): Lesson[] {
  return (Object.keys(POSITIONS) as LessonName[]).filter((name) => isTaught(name, rules))
    .map((name) => lessonOf(name, rules));
}
