import { MAX_LEVEL, MIN_LEVEL } from "../../gomoku/advisor.ts";
import { parseTimeControl } from "../../gomoku/clock.ts";
import { startOpening } from "../../gomoku/opening/opening.ts";
import {
  OPENING_RULE_NAMES,
  OPENING_RULES,
  openingProblem,
  type OpeningRule,
} from "../../gomoku/opening/opening_rules.ts";
import { RULE_SET_NAMES } from "../../gomoku/rules/rule_sets.ts";
import {
  MAX_SIDE,
  MAX_WIN,
  MIN_SIDE,
  MIN_WIN,
  type Settings,
  settingsProblem,
  withDefaults,
} from "../../gomoku/settings.ts";
import { describeRules } from "../../gomoku/wording.ts";
import { DEFAULT_OPTIONS, defaultMs, type GomokuPlay, type PlayOptions, startGomoku } from "../../play/gomoku/game.ts";
import { suggestionAfter, usualLevel } from "../../play/gomoku/game_level.ts";
import type { Form } from "../form.ts";
import { describeLevel, describeSuggestion, levelName } from "./levels.ts";

export const SIDES: Record<string, PlayOptions["sides"]> = {
  "Black": { black: "human", white: "bot" },
  "White": { black: "bot", white: "human" },
  "both (no bot)": { black: "human", white: "human" },
  "neither": { black: "bot", white: "bot" },
};

const CLOCKS = ["none", "1m+1s", "3m+2s", "5m", "5m+3s", "10m", "10m+5s", "30m+30s", "120m+30s"];

const ABOUT_COACH = "The coach marks threats, and offers to take back a move that loses by force. It counts as help.";

export interface GomokuValues extends Settings {
  readonly side: string;
  readonly level: number;
  readonly coach: "off" | "on";
  readonly opening: OpeningRule;
  readonly clock: string;
}

export const GOMOKU_FORM: Form<GomokuValues> = {
  title: "New Gomoku game",
  fields: [
    { name: "rows", label: "Rows", least: MIN_SIDE, most: MAX_SIDE },
    { name: "columns", label: "Columns", least: MIN_SIDE, most: MAX_SIDE },
    { name: "win", label: "Win length", least: MIN_WIN, most: MAX_WIN },
    { name: "rules", label: "Rules", choices: RULE_SET_NAMES },
    { name: "side", label: "You play", choices: Object.keys(SIDES) },
    {
      name: "level",
      label: "Level",
      least: MIN_LEVEL,
      most: MAX_LEVEL,
      show: ({ level }) => `${level} ${levelName(level) ?? ""}`,
    },
    { name: "coach", label: "Coach", choices: ["off", "on"] },
    { name: "opening", label: "Opening rule", choices: OPENING_RULE_NAMES },
    { name: "clock", label: "Clock", choices: CLOCKS },
  ],
  defaults: {
    ...withDefaults({}),
    side: "Black",
    level: DEFAULT_OPTIONS.level,
    coach: "off",
    opening: "none",
    clock: "none",
  },
  problem: (values) =>
    values.level < MIN_LEVEL || values.level > MAX_LEVEL
      ? `The level is ${MIN_LEVEL} to ${MAX_LEVEL}.`
      : settingsProblem(values) ?? openingProblem(values.opening, values),
  about(values, field) {
    if (field === "level") return describeLevel(values.level);
    if (field === "coach") return ABOUT_COACH;
    const { opening } = values;
    return opening === "none" ? describeRules(values) : `${OPENING_RULES[opening].summary} Black is the opener.`;
  },
  start({ side, level, coach, opening: rule, clock, ...settings }, seed) {
    const [opening, control] = [startOpening(rule, settings), parseTimeControl(clock)];
    const options = { sides: SIDES[side], control, level, ms: defaultMs(control), seed, isCoached: coach === "on" };
    return { kind: "gomoku", state: startGomoku(opening.game, options, opening) };
  },
};

/** The form as it suits a player with these latest results. */
export function gomokuFormAfter(results: readonly GomokuPlay[]): Form<GomokuValues> {
  const suggestion = suggestionAfter(results);
  const level = suggestion?.level ?? usualLevel(results);
  return {
    ...GOMOKU_FORM,
    defaults: { ...GOMOKU_FORM.defaults, level, coach: results[0]?.isCoached ? "on" : "off" },
    about: (values, field) =>
      (suggestion && values.level === level ? `${describeSuggestion(suggestion)}. ` : "") +
      GOMOKU_FORM.about(values, field),
  };
}
