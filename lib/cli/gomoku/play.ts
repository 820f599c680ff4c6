import { DEFAULT_LEVEL, MAX_LEVEL, MIN_LEVEL } from "../../gomoku/advisor.ts";
import { A_TIME_CONTROL, parseTimeControl, type TimeControl } from "../../gomoku/clock.ts";
import type { Opening } from "../../gomoku/opening/opening.ts";
import { OPENING_RULE_NAMES } from "../../gomoku/opening/opening_rules.ts";
import type { Autosave, GameStore } from "../../play/game_store.ts";
import {
  DEFAULT_OPTIONS,
  defaultMs,
  type GomokuPlay,
  optionsOf,
  type PlayOptions,
  SEATS,
  startGomoku,
  withOptions,
} from "../../play/gomoku/game.ts";
import { latestResults, NEWCOMERS_LEVEL, usualLevel } from "../../play/gomoku/game_level.ts";
import { openingThrough } from "../../play/gomoku/given_opening.ts";
import type { LoadedRecord } from "../../records/load.ts";
import type { Store } from "../../store/store.ts";
import { listed, printable, quoted } from "../../text.ts";
import { type Arguments, badUsage } from "../arguments.ts";
import type { Command, Context } from "../command.ts";
import { isFullScreen, PLAY_OPTIONS, resumeLatest, runFrontEnd, WITH_RESUME } from "../front_end.ts";
import { readSeed } from "../search_arguments.ts";
import { POSITION_DETAILS, POSITION_OPTIONS, readPosition } from "./position_arguments.ts";

type Opened = { state: GomokuPlay; autosave?: Autosave };

export const gomokuCommand: Command = {
  name: "gomoku",
  summary: "play Gomoku; you are Black against the bot",
  operands: "[BOARD] [FILE]",
  details: `${POSITION_DETAILS}
With an opening rule, --black and the first name are the player who opens.`,
  options: {
    black: ["SEAT", "human (default) or bot"],
    white: ["SEAT", "human or bot (default)"],
    level: [
      "N",
      `the bot's strength, ${MIN_LEVEL} to ${MAX_LEVEL} (default ${DEFAULT_LEVEL}; on the full screen your last, at first ${NEWCOMERS_LEVEL})`,
    ],
    coach: ["", "mark threats, and offer to take back a move that loses by force"],
    time: ["TIME", "the bot's longest time for a move, like 500ms or 2s (default 1s, or by the clock)"],
    opening: ["RULE", listed(OPENING_RULE_NAMES, "or")],
    clock: ["TIME", "each player's time, and what a move adds, like 5m or 5m+3s"],
    names: ["A,B", "the players' names, Black's first"],
    ...POSITION_OPTIONS,
    ...PLAY_OPTIONS,
  },
  run: (args, context) =>
    runFrontEnd(args, context, async (store) => {
      const { state, autosave } = args.has("resume") ? resume(args, context, store) : await begin(args, context, store);
      return {
        inLines: async (services) =>
          (await import("../../plain/gomoku/game.ts")).playGomokuInLines(services, state, autosave),
        async loadScreen() {
          const { GomokuScreen } = await import("../../tui/gomoku/game_screen.ts");
          return (app) => new GomokuScreen(app, state, autosave);
        },
      };
    }),
};

/** What the arguments ask for, and otherwise what was given. */
function readOptions(args: Arguments, { sides, names, control, level, ms, seed, isCoached }: PlayOptions): PlayOptions {
  return {
    sides: { black: args.choice("black", SEATS) ?? sides.black, white: args.choice("white", SEATS) ?? sides.white },
    names: readNames(args) ?? names,
    control,
    level: args.integer("level", MIN_LEVEL, MAX_LEVEL) ?? level,
    ms: args.milliseconds("time") ?? ms,
    seed,
    isCoached: args.has("coach") || isCoached,
  };
}

function readNames(args: Arguments): string[] | undefined {
  const names = args.text("names")?.split(/[,，、]/).map((name) => printable(name).trim());
  if (names && names.length > 2) throw badUsage(`--names takes two names, like Ann,Bo, not ${names.length}.`);
  return names;
}

function readControl(args: Arguments): TimeControl | undefined {
  const text = args.text("clock");
  const control = text === undefined ? undefined : parseTimeControl(text);
  if (text !== undefined && !control) throw badUsage(`--clock must be ${A_TIME_CONTROL}, not ${quoted(text)}.`);
  return control;
}

function newOptions(args: Arguments, context: Context): PlayOptions {
  const control = readControl(args);
  return readOptions(args, { ...DEFAULT_OPTIONS, control, ms: defaultMs(control), seed: readSeed(args, context) });
}

/** A record goes on under its own opening rule, unless another is asked for. */
function readOpening(args: Arguments, { game, tree: { header } }: LoadedRecord): Opening | undefined {
  const rule = args.choice("opening", OPENING_RULE_NAMES);
  if (rule === undefined || rule === header.opening?.rule) return header.opening;
  if (rule === "none") return undefined;
  // A list of moves skips these words, and the game would begin with the wrong colors.
  const choice = /\b(swap|black|white)\b/i.exec(args.text("moves") ?? "")?.[0];
  if (choice) {
    throw badUsage(`With --opening, --moves takes only stones, not ${quoted(choice)}. Make that choice in the game.`);
  }
  const opening = openingThrough(rule, game);
  if (typeof opening === "string") throw badUsage(opening);
  return opening;
}

async function begin(args: Arguments, context: Context, store: GameStore): Promise<Opened> {
  const options = newOptions(args, context);
  const record = await readPosition(args, context.host);
  const isMatched = !args.has("level") && isFullScreen(args, context) && options.sides.black !== options.sides.white;
  const level = isMatched ? usualLevel(latestResults(store)) : options.level;
  return { state: startGomoku(record.game, { ...options, level }, readOpening(args, record)) };
}

function resume(args: Arguments, context: Context, store: Store): Opened {
  args.forbidPositionals(WITH_RESUME);
  args.forbid([...Object.keys(POSITION_OPTIONS), "opening", "clock"], WITH_RESUME);
  // A bad option must be refused before the saved game is touched.
  newOptions(args, context);
  const { saved, autosave } = resumeLatest(store, "Gomoku game", ["gomoku"]);
  const state = saved.state as GomokuPlay;
  return { state: withOptions(state, readOptions(args, optionsOf(state))), autosave };
}
