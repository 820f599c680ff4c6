import { MAX_LEVEL, MIN_LEVEL } from "../../gomoku/advisor.ts";
import { createGame } from "../../gomoku/game.ts";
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
import { DEFAULT_OPTIONS, type PlayOptions, startGomoku } from "../../play/gomoku/game.ts";
import type { Form } from "../form.ts";

const SIDES: Record<string, PlayOptions["sides"]> = {
  "Black": { black: "human", white: "bot" },
  "White": { black: "bot", white: "human" },
  "both (no bot)": { black: "human", white: "human" },
  "neither": { black: "bot", white: "bot" },
};

export const GOMOKU_FORM: Form<Settings & { readonly side: string; readonly level: number }> = {
  title: "New Gomoku game",
  fields: [
    { name: "rows", label: "Rows", least: MIN_SIDE, most: MAX_SIDE },
    { name: "columns", label: "Columns", least: MIN_SIDE, most: MAX_SIDE },
    { name: "win", label: "Win length", least: MIN_WIN, most: MAX_WIN },
    { name: "rules", label: "Rules", choices: RULE_SET_NAMES },
    { name: "side", label: "You play", choices: Object.keys(SIDES) },
    { name: "level", label: "Level", least: MIN_LEVEL, most: MAX_LEVEL },
  ],
  defaults: { ...withDefaults({}), side: "Black", level: DEFAULT_OPTIONS.level },
  problem: (values) =>
    values.level < MIN_LEVEL || values.level > MAX_LEVEL
      ? `The level is ${MIN_LEVEL} to ${MAX_LEVEL}.`
      : settingsProblem(values),
  about: describeRules,
  start: ({ side, level, ...settings }, seed) => ({
    kind: "gomoku",
    state: startGomoku(createGame(settings), { ...DEFAULT_OPTIONS, sides: SIDES[side], level, seed }),
  }),
};
