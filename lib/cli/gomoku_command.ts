import { DEFAULT_LEVEL, MAX_LEVEL, MIN_LEVEL } from "../gomoku/advisor.ts";
import { playGomokuInLines } from "../line/gomoku.ts";
import { type GomokuPlay, type Lineup, SEATS, startGomoku } from "../play/gomoku.ts";
import { DEFAULT_MOVE_MS } from "../play/gomoku_machine.ts";
import type { Autosave, Store } from "../store/store.ts";
import { GomokuScreen } from "../tui/gomoku_screen.ts";
import type { Arguments } from "./arguments.ts";
import type { Command, Context } from "./command.ts";
import { closing, PLAY_OPTIONS, resumeLatest, runFrontEnd } from "./front_end.ts";
import { POSITION_DETAILS, POSITION_OPTIONS, readPosition } from "./position_arguments.ts";
import { readSeed } from "./search_arguments.ts";

type Opened = { state: GomokuPlay; autosave: Autosave };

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
    runFrontEnd(args, context, (store) => {
      const { state, autosave } = (args.has("resume") ? resume : begin)(args, context, store);
      return {
        inLines: (surroundings) => closing(autosave, playGomokuInLines(surroundings, state, autosave)),
        onScreen: (app) => new GomokuScreen(app, state, autosave),
      };
    }),
};

/** The lineup that the options ask for, where they leave the rest as it was. */
function readLineup(args: Arguments, { seats, level, ms, seed }: Lineup): Lineup {
  return {
    seats: { black: args.choice("black", SEATS) ?? seats.black, white: args.choice("white", SEATS) ?? seats.white },
    level: args.integer("level", MIN_LEVEL, MAX_LEVEL) ?? level,
    ms: args.milliseconds("time") ?? ms,
    seed,
  };
}

function usualLineup(args: Arguments, context: Context): Lineup {
  const seats = { black: "human", white: "bot" } as const;
  return readLineup(args, { seats, level: DEFAULT_LEVEL, ms: DEFAULT_MOVE_MS, seed: readSeed(args, context) });
}

function begin(args: Arguments, context: Context, store: Store): Opened {
  const lineup = usualLineup(args, context);
  const state = startGomoku(readPosition(args, context.host).game, lineup);
  return { state, autosave: store.begin({ kind: "gomoku", state }) };
}

function resume(args: Arguments, context: Context, store: Store): Opened {
  const reason = "with --resume, which continues a game as it was saved";
  args.forbidPositionals(reason);
  args.forbid(Object.keys(POSITION_OPTIONS), reason);
  // A bad option must be refused before the saved game is touched.
  usualLineup(args, context);
  const { saved, autosave } = resumeLatest(store, context, "Gomoku game", ({ kind }) => kind === "gomoku");
  const before = saved.state as GomokuPlay;
  const lineup = readLineup(args, before);
  const isChanged = lineup.level !== before.level || JSON.stringify(lineup.seats) !== JSON.stringify(before.seats);
  return { state: { ...before, ...lineup, isAssisted: before.isAssisted || isChanged }, autosave };
}
