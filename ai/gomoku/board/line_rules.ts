import { COLORS } from "../../../lib/gomoku/board.ts";
import { RULE_SETS } from "../../../lib/gomoku/rules/rule_sets.ts";
import type { Settings } from "../../../lib/gomoku/settings.ts";

/** The kinds of ban, as the table of rule sets describes them: on unbroken runs, and on shapes that may be broken. */
export const NO_BANS = 0;
export const RUN_BANS = 1;
export const SHAPE_BANS = 2;

const BAN_KINDS = { "unbroken-runs": RUN_BANS, "broken-shapes": SHAPE_BANS };

/** The rules as they bear on one side's lines. */
export interface LineRules {
  readonly win: number;
  /** How far along a line a stone can matter. It is the same for both sides. */
  readonly reach: number;
  /** An overline does not win. */
  readonly exact: boolean;
  /** A five fails if the opponent's stones close both its ends. It is the same for both sides. */
  readonly needsOpenEnd: boolean;
  readonly bans: number;
}

/** Black's and then White's. */
export function lineRulesFor({ win, rules }: Settings): LineRules[] {
  const sides = COLORS.map((color) => RULE_SETS[rules][color]);
  // To rule out an overline, or closed ends, a cell must see one square further.
  const reach = sides.every(({ overlineWins, needsOpenEnd }) => overlineWins && !needsOpenEnd)
    ? Math.max(3, win - 1)
    : win;
  return sides.map(({ overlineWins, needsOpenEnd = false, bans }) => ({
    win,
    reach,
    exact: !overlineWins,
    needsOpenEnd,
    bans: bans ? BAN_KINDS[bans.counts] : NO_BANS,
  }));
}

export function sameLineRules(first: LineRules, second: LineRules): boolean {
  return first.exact === second.exact && first.bans === second.bans;
}
