/** The form for a new game of Gomoku. */
import { DEFAULT_LEVEL, MAX_LEVEL, MIN_LEVEL } from "../../../gomoku/advisor.ts";
import { type Color, COLORS } from "../../../gomoku/board.ts";
import { A_TIME_CONTROL, parseTimeControl } from "../../../gomoku/clock.ts";
import { startOpening } from "../../../gomoku/opening/opening.ts";
import {
  OPENING_RULE_NAMES,
  OPENING_RULES,
  openingProblem,
  type OpeningRule,
} from "../../../gomoku/opening/opening_rules.ts";
import { RULE_SET_NAMES, RULE_SETS } from "../../../gomoku/rules/rule_sets.ts";
import {
  MAX_SIDE,
  MAX_WIN,
  MIN_SIDE,
  MIN_WIN,
  type Settings,
  settingsProblem,
  withDefaults,
} from "../../../gomoku/settings.ts";
import { describeRules } from "../../../gomoku/wording.ts";
import { type Field, type Form, remembering } from "../../../session/form.ts";
import { capitalized, printable } from "../../../text.ts";
import type { GameStore, SavedGame } from "../../game_store.ts";
import { defaultMs, type GomokuPlay, type PlayOptions, startGomoku } from "../model/game.ts";
import { latestResults, suggestionAfter } from "../model/level.ts";
import { describeLevel, describeSuggestion, levelName } from "./levels.ts";

const SIDES: Record<string, PlayOptions["sides"]> = {
  "Black": { black: "human", white: "bot" },
  "White": { black: "bot", white: "human" },
  "both (no bot)": { black: "human", white: "human" },
  "neither": { black: "bot", white: "bot" },
};
const CLOCKS = ["none", "1m+1s", "3m+2s", "5m", "5m+3s", "10m", "10m+5s", "30m+30s", "120m+30s", "other"];
const ABOUT_COACH = "The coach marks threats, and offers to take back a move that loses by force. It counts as help.";

export interface GomokuValues extends Settings {
  readonly side: string;
  readonly level: number;
  readonly coach: "off" | "on";
  readonly opening: OpeningRule;
  readonly clock: string;
  /** The clock that is none of the choices, and the players' names. */
  readonly time: string;
  readonly first: string;
  readonly second: string;
}

export const BOARD_FIELDS: readonly Field<Settings>[] = [
  { name: "rows", label: "Rows", least: MIN_SIDE, most: MAX_SIDE },
  { name: "columns", label: "Columns", least: MIN_SIDE, most: MAX_SIDE },
  { name: "win", label: "Win length", least: MIN_WIN, most: MAX_WIN },
  { name: "rules", label: "Rules", choices: RULE_SET_NAMES },
];

/** A change of rules brings their usual board, unless the player has chosen another. */
export function withUsualBoard<Values extends Settings>(values: Values, before: Values): Values {
  const [old, { size }] = [RULE_SETS[before.rules].size, RULE_SETS[values.rules]];
  return values.rows === old && values.columns === old ? { ...values, rows: size, columns: size } : values;
}

function nameField(name: "first" | "second", color: Color, role: string): Field<GomokuValues> {
  const label = ({ side, opening }: GomokuValues): string =>
    SIDES[side].black !== SIDES[side].white ? "Your name" : `${opening === "none" ? capitalized(color) : role}'s name`;
  return { name, label, placeholder: "optional", when: ({ side }) => SIDES[side][color] === "human" };
}

const clockOf = ({ clock, time }: GomokuValues): string => clock === "other" ? time : clock;

function describeClock(clock: string): string | undefined {
  const [base, increment] = clock.split("+");
  const gain = increment ? `, and gains ${increment} with each move` : "";
  return parseTimeControl(clock) && `Each player has ${base}${gain}. Whoever runs out loses.`;
}

/** As the player last filled it in, but at another level if their latest games suggest one. */
export function newGameForm(store: GameStore): Form<GomokuValues, SavedGame> {
  const results = latestResults(store);
  const suggestion = suggestionAfter(results);
  return remembering(gomokuForm(results), store, suggestion ? { level: suggestion.level } : {});
}

/** It suits a player with these latest results. */
export function gomokuForm(results: readonly GomokuPlay[]): Form<GomokuValues, SavedGame> {
  const suggestion = suggestionAfter(results);
  const level = suggestion?.level ?? results[0]?.level ?? DEFAULT_LEVEL;
  const coach = results[0]?.isCoached ? "on" : "off";
  const typed = { time: "15m+10s", first: "", second: "" };
  return {
    title: NEW_GAME_TITLE,
    fields: [
      ...BOARD_FIELDS,
      { name: "side", label: "You play", choices: Object.keys(SIDES) },
      {
        name: "level",
        label: "Level",
        least: MIN_LEVEL,
        most: MAX_LEVEL,
        show: ({ level }) => `${level} ${levelName(level) ?? ""}`,
      },
      { name: "coach", label: "Coach", choices: ["off", "on"] },
      {
        name: "opening",
        label: "Opening rule",
        choices: OPENING_RULE_NAMES,
        show: ({ opening }) => OPENING_RULES[opening].title,
      },
      { name: "clock", label: "Clock", choices: CLOCKS },
      { name: "time", label: "Time", placeholder: "5m+3s", when: ({ clock }) => clock === "other" },
      nameField("first", "black", "Opener"),
      nameField("second", "white", "Second player"),
    ],
    defaults: { ...withDefaults({}), side: "Black", level, coach, opening: "none", clock: "none", ...typed },
    adjust: withUsualBoard,
    problem(values) {
      if (values.level < MIN_LEVEL || values.level > MAX_LEVEL) return `The level is ${MIN_LEVEL} to ${MAX_LEVEL}.`;
      if (values.clock === "other" && !parseTimeControl(values.time)) return `Give ${A_TIME_CONTROL}.`;
      return settingsProblem(values) ?? openingProblem(values.opening, values);
    },
    about(values, field) {
      const { opening } = values;
      const clock = describeClock(clockOf(values));
      const own: Partial<Record<keyof GomokuValues, string>> = {
        level: describeLevel(values.level),
        coach: ABOUT_COACH,
        clock,
        time: clock,
      };
      const rules = opening === "none"
        ? describeRules(values)
        : `${OPENING_RULES[opening].summary} Black is the opener.`;
      return (suggestion && values.level === level ? `${describeSuggestion(suggestion)}. ` : "") +
        (own[field!] ?? rules);
    },
    start(values, seed) {
      const { rows, columns, win, rules, side, level, coach, first, second } = values;
      const [opening, control] = [
        startOpening(values.opening, { rows, columns, win, rules }),
        parseTimeControl(clockOf(values)),
      ];
      const sides = SIDES[side];
      const names = [first, second].map((name, player) =>
        sides[COLORS[player]] === "human" ? printable(name).trim() : ""
      );
      const options = { sides, names, control, level, ms: defaultMs(control), seed, isCoached: coach === "on" };
      return { kind: "gomoku", state: startGomoku(opening.game, options, opening) };
    },
  };
}

export const NEW_GAME_TITLE = "New Gomoku game";
