import { createGame as createDiceGame } from "../anitroc/game.ts";
import { DEFAULT_DUEL_ROUNDS, DEFAULT_RULES, MOST, rulesProblem } from "../anitroc/rules.ts";
import { DEFAULT_LEVEL, MAX_LEVEL, MIN_LEVEL } from "../gomoku/advisor.ts";
import { createGame } from "../gomoku/game.ts";
import { MAX_SIDE, MAX_WIN, MIN_SIDE, MIN_WIN, settingsProblem, withDefaults } from "../gomoku/settings.ts";
import { RULE_SET_NAMES } from "../gomoku/rules/rule_sets.ts";
import { DICE_SEATS, type DiceSeat, startDice } from "../play/anitroc.ts";
import { type Lineup, startGomoku } from "../play/gomoku.ts";
import { DEFAULT_MOVE_MS } from "../play/gomoku_machine.ts";
import { describeRules } from "../gomoku/wording.ts";
import type { App, Open, Screen } from "./app.ts";
import { DiceScreen } from "./dice_screen.ts";
import { GomokuScreen } from "./gomoku_screen.ts";
import { ListScreen, type Row } from "./list_screen.ts";
import { STYLES } from "./style.ts";

const SIDES: Record<string, Lineup["seats"]> = {
  "Black": { black: "human", white: "bot" },
  "White": { black: "bot", white: "human" },
  "both (no bot)": { black: "human", white: "human" },
  "neither": { black: "bot", white: "bot" },
};

const OPPONENTS: Record<DiceSeat, string> = {
  optimal: "Plays exactly for its chance of winning.",
  greedy: "Takes the most points it can each round.",
  casual: "Plays as a beginner does.",
  human: "A second player at this keyboard.",
};

function numberRow<Name extends string>(
  label: string,
  form: Record<Name, number>,
  name: Name,
  least: number,
  most: number,
): Row {
  return {
    label,
    value: String(form[name]),
    change: (step) => form[name] = Math.max(least, Math.min(most, form[name] + step)),
    type: (number) => form[name] = number,
  };
}

function choiceRow<Name extends string, Choice extends string>(
  label: string,
  form: Record<Name, Choice>,
  name: Name,
  choices: readonly Choice[],
): Row {
  return {
    label,
    value: form[name],
    change: (step) => form[name] = choices.at((choices.indexOf(form[name]) + step) % choices.length)!,
  };
}

/** A form that starts a game once nothing is wrong with it. */
function formScreen(
  app: App,
  title: string,
  rows: () => Row[],
  problem: () => string | undefined,
  about: () => string,
  start: Open,
): Screen {
  return new ListScreen(app, {
    title,
    rows: () => [...rows(), { label: "Start", open: () => problem() ?? app.replace(start) }],
    message: () => problem() ? { text: problem()!, style: STYLES.error } : { text: about(), style: STYLES.muted },
  });
}

export function gomokuForm(app: App): Screen {
  const settings = { ...withDefaults({}) };
  const form = { side: "Black", level: DEFAULT_LEVEL };
  const rows = (): Row[] => [
    numberRow("Rows", settings, "rows", MIN_SIDE, MAX_SIDE),
    numberRow("Columns", settings, "columns", MIN_SIDE, MAX_SIDE),
    numberRow("Win length", settings, "win", MIN_WIN, MAX_WIN),
    choiceRow("Rules", settings, "rules", RULE_SET_NAMES),
    choiceRow("You play", form, "side", Object.keys(SIDES)),
    numberRow("Level", form, "level", MIN_LEVEL, MAX_LEVEL),
  ];
  const problem = (): string | undefined =>
    form.level < MIN_LEVEL || form.level > MAX_LEVEL
      ? `The level is ${MIN_LEVEL} to ${MAX_LEVEL}.`
      : settingsProblem(settings);
  return formScreen(app, "New Gomoku game", rows, problem, () => describeRules(settings), () => {
    const lineup = {
      seats: SIDES[form.side],
      level: form.level,
      ms: DEFAULT_MOVE_MS,
      seed: app.surroundings.host.randomSeed(),
    };
    return new GomokuScreen(app, startGomoku(createGame(settings), lineup));
  });
}

export function duelForm(app: App): Screen {
  const form = { opponent: "optimal" as DiceSeat, rounds: DEFAULT_DUEL_ROUNDS };
  const rows = (): Row[] => [
    choiceRow("Opponent", form, "opponent", DICE_SEATS),
    numberRow("Rounds", form, "rounds", 1, MOST.rounds),
  ];
  return formScreen(
    app,
    "ANITROC! duel",
    rows,
    () => rulesProblem(DEFAULT_RULES, form.rounds),
    () => OPPONENTS[form.opponent],
    () => {
      const game = createDiceGame({ rounds: form.rounds, seed: app.surroundings.host.randomSeed() });
      return new DiceScreen(app, startDice(game, ["human", form.opponent]));
    },
  );
}
