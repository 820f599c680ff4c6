import { capitalized } from "../text.ts";
import { DEFAULT_RULE_SET, RULE_SET_NAMES, RULE_SETS, type RuleSet } from "./rules/rule_sets.ts";

export interface Settings {
  readonly rows: number;
  readonly columns: number;
  /** How many stones in a row win. */
  readonly win: number;
  readonly rules: RuleSet;
}

export const MIN_SIDE = 3;
export const MAX_SIDE = 1000;
export const MIN_WIN = 3;
export const MAX_WIN = 15;
export const USUAL_WIN = 5;

/** Fills in what is missing: house rules, five in a row, and the rule set's usual board. */
export function withDefaults(
  { rules = DEFAULT_RULE_SET, win = USUAL_WIN, rows, columns }: Partial<Settings>,
): Settings {
  // A name that is no rule set is kept, for `settingsProblem` to report.
  const side = RULE_SETS[RULE_SET_NAMES.includes(rules) ? rules : DEFAULT_RULE_SET].size;
  return { rows: rows ?? side, columns: columns ?? side, win, rules };
}

function isWithin(value: number, least: number, most: number): boolean {
  return Number.isInteger(value) && value >= least && value <= most;
}

/** Says why no game can be played with these settings, or nothing if one can. */
export function settingsProblem({ rows, columns, win, rules }: Settings): string | undefined {
  if (!RULE_SET_NAMES.includes(rules)) return `The rules must be one of ${RULE_SET_NAMES.join(", ")}.`;
  if (!isWithin(rows, MIN_SIDE, MAX_SIDE) || !isWithin(columns, MIN_SIDE, MAX_SIDE)) {
    return `A board has ${MIN_SIDE} to ${MAX_SIDE} rows and ${MIN_SIDE} to ${MAX_SIDE} columns, not ${rows}x${columns}.`;
  }
  if (!isWithin(win, MIN_WIN, MAX_WIN)) return `The win length is ${MIN_WIN} to ${MAX_WIN}, not ${win}.`;
  const { onlyWin = win } = RULE_SETS[rules];
  if (win !== onlyWin) {
    return `${capitalized(rules)} is always ${onlyWin} in a row, not ${win}. Choose other rules for that.`;
  }
  const longerSide = Math.max(rows, columns);
  if (win > longerSide) {
    return `${win} in a row does not fit on ${rows}x${columns}: there the win length is ${MIN_WIN} to ${longerSide}.`;
  }
}

export function sameSettings(first: Settings, second: Settings): boolean {
  return first.rows === second.rows && first.columns === second.columns && first.win === second.win &&
    first.rules === second.rules;
}
