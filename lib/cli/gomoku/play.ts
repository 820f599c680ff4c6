import { DEFAULT_LEVEL, MAX_LEVEL, MIN_LEVEL } from "../../gomoku/advisor.ts";
import { playGomokuInLines } from "../../plain/gomoku/game.ts";
import type { Autosave, GameStore } from "../../play/game_store.ts";
import {
  DEFAULT_OPTIONS,
  type GomokuPlay,
  optionsOf,
  type PlayOptions,
  SEATS,
  startGomoku,
  withOptions,
} from "../../play/gomoku/game.ts";
import { GomokuScreen } from "../../tui/gomoku/game_screen.ts";
import type { Arguments } from "../arguments.ts";
import type { Command, Context } from "../command.ts";
import { PLAY_OPTIONS, resumeLatest, runFrontEnd, WITH_RESUME } from "../front_end.ts";
import { readSeed } from "../search_arguments.ts";
import { POSITION_DETAILS, POSITION_OPTIONS, readPosition } from "./position_arguments.ts";

type Opened = { state: GomokuPlay; autosave?: Autosave };

export const gomokuCommand: Command = {
  name: "gomoku",
  summary: "play Gomoku; you are Black against the bot",
  operands: "[BOARD] [FILE]",
  details: POSITION_DETAILS,
  options: {
    black: ["SEAT", "human (default) or bot"],
    white: ["SEAT", "human or bot (default)"],
    level: ["N", `the bot's strength, ${MIN_LEVEL} to ${MAX_LEVEL} (default ${DEFAULT_LEVEL})`],
    time: ["TIME", "the bot's longest time for a move, like 500ms or 2s (default 1s)"],
    ...POSITION_OPTIONS,
    ...PLAY_OPTIONS,
  },
  run: (args, context) =>
    runFrontEnd(args, context, async (store) => {
      const { state, autosave } = args.has("resume") ? resume(args, context, store) : await begin(args, context);
      return {
        inLines: (services) => playGomokuInLines(services, state, autosave),
        onScreen: (app) => new GomokuScreen(app, state, autosave),
      };
    }),
};

/** What the arguments ask for, and otherwise what was given. */
function readOptions(args: Arguments, { sides, level, ms, seed }: PlayOptions): PlayOptions {
  return {
    sides: { black: args.choice("black", SEATS) ?? sides.black, white: args.choice("white", SEATS) ?? sides.white },
    level: args.integer("level", MIN_LEVEL, MAX_LEVEL) ?? level,
    ms: args.milliseconds("time") ?? ms,
    seed,
  };
}

function newOptions(args: Arguments, context: Context): PlayOptions {
  return readOptions(args, { ...DEFAULT_OPTIONS, seed: readSeed(args, context) });
}

async function begin(args: Arguments, context: Context): Promise<Opened> {
  const options = newOptions(args, context);
  return { state: startGomoku((await readPosition(args, context.host)).game, options) };
}

function resume(args: Arguments, context: Context, store: GameStore): Opened {
  args.forbidPositionals(WITH_RESUME);
  args.forbid(Object.keys(POSITION_OPTIONS), WITH_RESUME);
  // A bad option must be refused before the saved game is touched.
  newOptions(args, context);
  const { saved, autosave } = resumeLatest(store, context, "Gomoku game", ({ kind }) => kind === "gomoku");
  const state = saved.state as GomokuPlay;
  return { state: withOptions(state, readOptions(args, optionsOf(state))), autosave };
}
