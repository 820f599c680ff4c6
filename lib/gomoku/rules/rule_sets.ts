/** The one table of rule sets. Everything else asks it, and never tests for a rule set by name. */
import { capitalized, numberWord } from "../../text.ts";
import type { Color } from "../board.ts";
import { CARO, CARO_FREESTYLE, caroFreestyleSummary, caroSummary } from "./caro.ts";
import { HOUSE, houseSummary } from "./house.ts";
import { RENJU_BLACK } from "./renju.ts";
import { AT_LEAST, EXACT, type SideRules } from "./side_rules.ts";

/** The sets of weights that the bot has. */
export type WeightsName = "house" | "freestyle" | "standard" | "renju" | "caro";

export interface RuleSetRow extends Readonly<Record<Color, SideRules>> {
  /** The side of its usual board. */
  readonly size: number;
  /** The win length, where it has only one. */
  readonly onlyWin?: number;
  /** Where a player may choose to pass: how many moves must come first. */
  readonly passesAfter?: number;
  /** The rules in a sentence or two, for the player. */
  readonly summary: (win: number) => string;
  /** What other programs' records call it. Its own name always does. */
  readonly aliases?: RegExp;
  /** The values of the Gomocup protocol's `INFO rule` that mean it. The first is the one to send. */
  readonly protocolCodes: readonly [number, ...number[]];
  /** Where the protocol has no code of its own for it: the private INFO key that turns it on, whatever `rule` says. */
  readonly protocolSwitch?: string;
  /** The weights that the bot judges it by: its own, or those of the most similar game. */
  readonly weights: WeightsName;
}

const TABLE = {
  house: {
    black: HOUSE,
    white: HOUSE,
    size: 19,
    summary: houseSummary,
    aliases: /house/i,
    protocolCodes: [1],
    protocolSwitch: "house_rules",
    weights: "house",
  },
  freestyle: {
    black: AT_LEAST,
    white: AT_LEAST,
    size: 19,
    summary: (win: number): string => `${capitalized(numberWord(win))} or more in a row wins.`,
    aliases: /free-?\s?style|fastgame/i,
    protocolCodes: [0],
    weights: "freestyle",
  },
  standard: {
    black: EXACT,
    white: EXACT,
    size: 19,
    summary: (win: number): string => `Exactly ${numberWord(win)} in a row wins; a longer run does not.`,
    aliases: /standard|exact/i,
    protocolCodes: [1],
    weights: "standard",
  },
  renju: {
    black: RENJU_BLACK,
    white: AT_LEAST,
    size: 15,
    onlyWin: 5,
    passesAfter: 3,
    summary: (): string => "Five in a row wins. Black may not make an overline, two fours or two open threes.",
    aliases: /renju|\brif\b|taraguchi|soosyrv|yamaguchi|[连連]珠|рэндзю/i,
    protocolCodes: [4, 5],
    weights: "renju",
  },
  caro: {
    black: CARO,
    white: CARO,
    size: 15,
    summary: caroSummary,
    aliases: /caro/i,
    protocolCodes: [9],
    weights: "caro",
  },
  "caro-freestyle": {
    black: CARO_FREESTYLE,
    white: CARO_FREESTYLE,
    size: 15,
    summary: caroFreestyleSummary,
    aliases: /caro.{0,3}free|free-?\s?(style)?.{0,3}caro/i,
    protocolCodes: [8],
    weights: "caro",
  },
} as const satisfies Record<string, RuleSetRow>;

/** The name of a rule set. */
export type RuleSet = keyof typeof TABLE;

export const RULE_SETS: Readonly<Record<RuleSet, RuleSetRow>> = TABLE;

/** In the order that menus and the help list them. */
export const RULE_SET_NAMES = Object.keys(TABLE) as readonly RuleSet[];

export const DEFAULT_RULE_SET: RuleSet = "house";

/** What a record that names no rules is taken as: the first, or the second if play goes on past an overline. */
export const UNSTATED_RULE_SETS: readonly [RuleSet, RuleSet] = ["freestyle", "standard"];

export function sideRules(rules: RuleSet, color: Color): SideRules {
  return RULE_SETS[rules][color];
}

export function hasBans(rules: RuleSet, color: Color): boolean {
  return sideRules(rules, color).bans !== undefined;
}
