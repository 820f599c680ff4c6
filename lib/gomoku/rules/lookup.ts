/** Finds a rule set from the way that a record or the Gomocup protocol names it. */
import { RULE_SET_NAMES, RULE_SETS, type RuleSet } from "./rule_sets.ts";

/** The rule sets that any Gomocup manager can ask for. */
export const PROTOCOL_RULE_SETS: readonly RuleSet[] = RULE_SET_NAMES.filter((name) => !RULE_SETS[name].protocolSwitch);

/**
 * Reads a rule set from free text, such as `Renju` or `Standard1`. Where the text names several, as "standard renju"
 * does, one with blocked ends or with bans is the more particular.
 */
export function rulesNamed(text: string): RuleSet | undefined {
  const own = RULE_SET_NAMES.find((name) => name === text.trim().toLowerCase());
  if (own) return own;
  const matches = RULE_SET_NAMES.filter((name) => RULE_SETS[name].aliases?.test(text));
  return matches.findLast((name) => RULE_SETS[name].black.needsOpenEnd) ??
    matches.find((name) => RULE_SETS[name].black.bans) ?? matches[0];
}

/** Reads a value of `INFO rule`. */
export function rulesOfCode(code: number): RuleSet | undefined {
  return PROTOCOL_RULE_SETS.find((name) => RULE_SETS[name].protocolCodes.includes(code));
}

/** Reads SGF's `RU`: free text, or the codes that c-gomoku-cli and GomocupJudge use. */
export function rulesOfRecord(text: string): RuleSet | undefined {
  return /^[01489]$/.test(text) ? rulesOfCode(Number(text)) : rulesNamed(text);
}
