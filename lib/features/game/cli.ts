import { COLORS } from "../../gomoku/board.ts";
import type { Opening } from "../../gomoku/opening/opening.ts";
import { OPENING_RULE_NAMES } from "../../gomoku/opening/opening_rules.ts";
import type { Host } from "../../host/host.ts";
import type { LoadedRecord } from "../../records/load.ts";
import type { Store } from "../../store/store.ts";
import { printable, quoted } from "../../text.ts";
import { type Arguments, badUsage, choice, duration, flag, parsed, text } from "../../ui/cli/arguments.ts";
import { program } from "../../ui/cli/command.ts";
import { clockOption, levelOption } from "../../ui/cli/limits.ts";
import { POSITION_DETAILS, POSITION_OPTIONS, readPosition, withEnginesRules } from "../../ui/cli/position.ts";
import { PLAY_OPTIONS, resumeLatest, WITH_RESUME } from "../../ui/cli/store.ts";
import type { GameDestination } from "../destination.ts";
import type { GameStore } from "../game_store.ts";
import {
  DEFAULT_OPTIONS,
  defaultMs,
  type GomokuPlay,
  optionsOf,
  SEATS,
  startGomoku,
  withOptions,
} from "./model/game.ts";
import { openingThrough } from "./model/given_opening.ts";
import { usualLevel } from "./model/level.ts";

const OPTIONS = {
  black: choice("SEAT", "who plays Black", SEATS).or(DEFAULT_OPTIONS.sides.black),
  white: choice("SEAT", "who plays White", SEATS).or(DEFAULT_OPTIONS.sides.white),
  level: levelOption("the bot's strength"),
  coach: flag("mark threats, and offer to take back a move that loses by force"),
  time: duration("the bot's longest time for a move, like 500ms or 2s (default 1s, or by the clock)"),
  opening: choice("RULE", "", OPENING_RULE_NAMES),
  clock: clockOption("each player's time, and what a move adds, like 5m or 5m+3s"),
  names: parsed("A,B", "the players' names, Black's first", (text) => {
    const names = text.split(/[,，、]/).map((name) => printable(name).trim());
    if (names.length > 2) throw badUsage(`--names takes two names, like Ann,Bo, not ${names.length}.`);
    return names;
  }),
  engine: text("COMMAND", "an outside engine that speaks the Gomocup protocol plays in place of the bot"),
  ...POSITION_OPTIONS,
  ...PLAY_OPTIONS,
};

type Given = Arguments<typeof OPTIONS>;

export const gomokuCommand = program({
  summary: "play Gomoku; you are Black against the bot",
  operands: "[BOARD] [FILE]",
  details: `${POSITION_DETAILS}
With an opening rule, --black and the first name are the player who opens.`,
  options: OPTIONS,
  run: (args, { host, visit }) =>
    visit(
      args,
      (store, outsider) => args.resume ? resume(args, store, outsider?.name) : begin(args, host, store, outsider?.name),
      args.engine,
    ),
});

/** A record goes on under its own opening rule, unless another is asked for. */
function readOpening({ opening: rule, typed }: Given, { game, tree: { header } }: LoadedRecord): Opening | undefined {
  if (rule === undefined || rule === header.opening?.rule) return header.opening;
  if (rule === "none") return undefined;
  // A list of moves skips these words, and the game would begin with the wrong colors.
  const choice = /\b(swap|black|white)\b/i.exec(typed("moves") ?? "")?.[0];
  if (choice) {
    throw badUsage(`With --opening, --moves takes only stones, not ${quoted(choice)}. Make that choice in the game.`);
  }
  const opening = openingThrough(rule, game);
  if (typeof opening === "string") throw badUsage(opening);
  return opening;
}

async function begin(args: Given, host: Host, store: GameStore, engine?: string): Promise<GameDestination> {
  const { black, white, names, clock: control, coach: isCoached, time: ms = defaultMs(control) } = args;
  const record = await readPosition(engine ? withEnginesRules(args) : args, host);
  const opening = readOpening(args, record);
  if (engine) args.forbid(["level"], "with --engine");
  if (engine && opening?.decision) {
    throw badUsage("An outside engine plays no opening rule. Give it the opening's stones with --moves.");
  }
  const { level = usualLevel(store), seed = host.randomSeed() } = args;
  const options = { sides: { black, white }, names, control, level, ms, seed, engine, isCoached };
  return { to: "game", saved: { kind: "gomoku", state: startGomoku(record.game, options, opening) } };
}

/** What is not asked for stays as it was. */
function resume(args: Given, store: Store, engine?: string): GameDestination {
  args.forbidPositionals(WITH_RESUME);
  args.forbid([...Object.keys(POSITION_OPTIONS), "opening", "clock"], WITH_RESUME);
  const { saved, autosave } = resumeLatest(store, "Gomoku game", ["gomoku"]);
  const old = optionsOf(saved.state as GomokuPlay);
  const { names = old.names, level = old.level, time: ms = old.ms } = args;
  const [black, white] = COLORS.map((color) => args.has(color) ? args[color] : old.sides[color]);
  const options = {
    ...old,
    sides: { black, white },
    names,
    level,
    ms,
    engine: engine ?? old.engine,
    isCoached: args.coach || old.isCoached,
  };
  return { to: "game", saved: { kind: "gomoku", state: withOptions(saved.state as GomokuPlay, options) }, autosave };
}
