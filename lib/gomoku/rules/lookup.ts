/** Finds a rule set from the way that a record or the Gomocup protocol names it. */
import { RULE_SET_NAMES, RULE_SETS, type RuleSet } from "./rule_sets.ts";

/** A rule set that Fives has, one that it knows of but lacks, or neither. */
export interface NamedRules {
  readonly rules?: RuleSet;
  readonly foreignRules?: string;
}

/** Games that other programs play and Fives does not, with the bit that each sets in `INFO rule`. */
const FOREIGN: readonly { title: string; aliases?: RegExp; protocolBit: number }[] = [
  { title: "Caro", aliases: /caro/i, protocolBit: 8 },
  { title: "continuous game", protocolBit: 2 },
];

/** The rule sets that any Gomocup manager can ask for. */
export const PROTOCOL_RULE_SETS: readonly RuleSet[] = RULE_SET_NAMES.filter((name) => !RULE_SETS[name].protocolSwitch);

/**
 * Reads a rule set from free text, such as `Renju` or `Standard1`. Where the text names several, as "standard renju"
 * does, one with bans is the more particular.
 */
export function rulesNamed(text: string): NamedRules {
  const own = RULE_SET_NAMES.find((name) => name === text.trim().toLowerCase());
  if (own) return { rules: own };
  const foreign = FOREIGN.find(({ aliases }) => aliases?.test(text));
  if (foreign) return { foreignRules: foreign.title };
  const matches = RULE_SET_NAMES.filter((name) => RULE_SETS[name].aliases?.test(text));
  const rules = matches.find((name) => RULE_SETS[name].black.bans) ?? matches[0];
  return rules ? { rules } : {};
}

/** Reads a value of `INFO rule`. */
export function rulesOfCode(code: number): NamedRules {
  const rules = PROTOCOL_RULE_SETS.find((name) => RULE_SETS[name].protocolCodes.includes(code));
  if (rules) return { rules };
  const foreign = FOREIGN.find(({ protocolBit }) => (code & protocolBit) !== 0);
  return foreign ? { foreignRules: foreign.title } : {};
}

/** Reads SGF's `RU`: free text, or the codes that c-gomoku-cli and GomocupJudge use. */
export function rulesOfRecord(text: string): NamedRules {
  return /^[01489]$/.test(text) ? rulesOfCode(Number(text)) : rulesNamed(text);
}
