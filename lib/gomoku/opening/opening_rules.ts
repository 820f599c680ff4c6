/** The one table of opening rules. Each is a list of stages, which `opening.ts` takes the players through. */
import { listed } from "../../text.ts";
import { RULE_SET_NAMES, RULE_SETS } from "../rules/rule_sets.ts";
import type { Settings } from "../settings.ts";

/** The name of an opening rule. */
export type OpeningRule =
  | "none"
  | "pro"
  | "long-pro"
  | "swap"
  | "swap2"
  | "rif"
  | "yamaguchi"
  | "soosyrv"
  | "taraguchi";

/** The points inside, or outside, the square of this side round the center of the board. */
export interface Zone {
  readonly side: number;
  readonly isInside: boolean;
}

/** One decision. Stones alternate in color, whoever places them. */
export type Stage =
  /** By whoever holds the stone's color, or with `again` by the player who has just acted. */
  | { readonly kind: "place"; readonly zone?: Zone; readonly again?: boolean }
  /** The player who has not just acted swaps or stays. Where there is `more`, they may take those stages instead. */
  | { readonly kind: "choose"; readonly more?: readonly Stage[] }
  /** The player who has just acted says how many fifth moves there will be. */
  | { readonly kind: "declare"; readonly most: number }
  /** Black shows so many fifth moves, or as many as were declared. */
  | { readonly kind: "offer"; readonly count?: number }
  /** White keeps one of them. */
  | { readonly kind: "pick" };

export interface OpeningRuleRow {
  readonly title: string;
  /** The rule in a sentence or two, for the player. */
  readonly summary: string;
  /** Whether it is for renju, or for every other rule set. Without this it is for both. */
  readonly isForRenju?: boolean;
  readonly leastSide?: number;
  /** With a shorter win length the game could end before the colors are settled. */
  readonly leastWin?: number;
  readonly stages: readonly Stage[];
}

const within = (side: number, again = false): Stage => ({ kind: "place", zone: { side, isInside: true }, again });
const beyond = (side: number): Stage => ({ kind: "place", zone: { side, isInside: false } });
const PLACE: Stage = { kind: "place" };
const PLACE_AGAIN: Stage = { kind: "place", again: true };
const CHOOSE: Stage = { kind: "choose" };
const PICK: Stage = { kind: "pick" };
const THREE_STONES = [PLACE, PLACE_AGAIN, PLACE_AGAIN];
const RENJU_OPENING = [within(1), within(3, true), within(5, true)];
const RENJU = { isForRenju: true, leastSide: 9 };

export const OPENING_RULES: Readonly<Record<OpeningRule, OpeningRuleRow>> = {
  none: { title: "Free opening", summary: "Any stone may go anywhere.", stages: [] },
  pro: {
    title: "Pro",
    summary: "Black starts in the centre, and Black's second stone goes outside the central 5x5 square.",
    isForRenju: false,
    leastSide: 7,
    stages: [within(1), PLACE, beyond(5)],
  },
  "long-pro": {
    title: "Long Pro",
    summary: "Black starts in the centre, and Black's second stone goes outside the central 7x7 square.",
    isForRenju: false,
    leastSide: 9,
    stages: [within(1), PLACE, beyond(7)],
  },
  swap: {
    title: "Swap",
    summary: "The opener places three stones, and the other player takes a colour.",
    isForRenju: false,
    leastSide: 5,
    stages: [...THREE_STONES, CHOOSE],
  },
  swap2: {
    title: "Swap2",
    summary: "The opener places three stones. The other player takes a colour, or adds two and lets the opener choose.",
    isForRenju: false,
    leastSide: 5,
    leastWin: 4,
    stages: [...THREE_STONES, { kind: "choose", more: [PLACE_AGAIN, PLACE_AGAIN, CHOOSE] }],
  },
  rif: {
    title: "RIF",
    summary: "The opener places three stones in the centre, and the other player may swap. Black offers two fifth " +
      "moves, and White keeps one.",
    ...RENJU,
    stages: [...RENJU_OPENING, CHOOSE, PLACE, { kind: "offer", count: 2 }, PICK],
  },
  yamaguchi: {
    title: "Yamaguchi",
    summary: "The opener places three stones in the centre and declares a number, and the other player may swap. " +
      "Black offers that many fifth moves, and White keeps one.",
    ...RENJU,
    stages: [...RENJU_OPENING, { kind: "declare", most: 12 }, CHOOSE, PLACE, { kind: "offer" }, PICK],
  },
  soosyrv: {
    title: "Soosyrv-8",
    summary: "The opener places three stones in the centre, and the other player may swap. White plays and declares " +
      "up to eight, and the other may swap. Black offers that many fifth moves, and White keeps one.",
    ...RENJU,
    stages: [...RENJU_OPENING, CHOOSE, PLACE, { kind: "declare", most: 8 }, CHOOSE, { kind: "offer" }, PICK],
  },
  taraguchi: {
    title: "Taraguchi-10",
    summary: "The first five stones go in ever larger central squares, and after each the other player may swap. " +
      "After the fourth, Black may instead offer ten fifth moves, of which White keeps one.",
    ...RENJU,
    stages: [
      ...[1, 3, 5].flatMap((side) => [within(side), CHOOSE]),
      within(7),
      { kind: "choose", more: [{ kind: "offer", count: 10 }, PICK] },
      within(9),
      CHOOSE,
    ],
  },
};

/** In the order that menus and the help list them. */
export const OPENING_RULE_NAMES = Object.keys(OPENING_RULES) as readonly OpeningRule[];

function suits({ isForRenju }: OpeningRuleRow, rules: Settings["rules"]): boolean {
  return isForRenju === undefined || isForRenju === (RULE_SETS[rules].black.bans?.counts === "broken-shapes");
}

/** Says why a game with these settings cannot begin by this rule, or nothing if it can. */
export function openingProblem(rule: OpeningRule, { rows, columns, win, rules }: Settings): string | undefined {
  if (!OPENING_RULE_NAMES.includes(rule)) return `The opening rule must be one of ${OPENING_RULE_NAMES.join(", ")}.`;
  const row = OPENING_RULES[rule];
  const { title, leastSide = 0, leastWin = 0 } = row;
  if (!suits(row, rules)) {
    const suited = RULE_SET_NAMES.filter((name) => suits(row, name));
    const others = OPENING_RULE_NAMES.filter((name) => name !== "none" && suits(OPENING_RULES[name], rules));
    return `The ${title} opening is for ${listed(suited, "or")} rules. With ${rules} rules use ${
      listed(others, "or")
    }.`;
  }
  if (Math.min(rows, columns) < leastSide) {
    return `The ${title} opening needs a board of at least ${leastSide}x${leastSide}, not ${rows}x${columns}.`;
  }
  if (win < leastWin) return `The ${title} opening needs a win length of at least ${leastWin}, not ${win}.`;
}
