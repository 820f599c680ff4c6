import { createGame } from "../../../anitroc/game.ts";
import { DEFAULT_DUEL_ROUNDS, MOST } from "../../../anitroc/rules.ts";
import { isWatched } from "../../../session/actor.ts";
import { type Arguments, choice, flag, integer } from "../../../ui/cli/arguments.ts";
import { type Context, program } from "../../../ui/cli/command.ts";
import { PLAY_OPTIONS, resumeLatest, WITH_RESUME } from "../../../ui/cli/store.ts";
import type { GameDestination } from "../../destination.ts";
import { DICE_SEATS, type DicePlay, type DiceSeat, startDice } from "../model/game.ts";
import { LENGTH_OPTION, readRules, RULES_OPTIONS } from "./rules.ts";

const GAME_OPTIONS = {
  ...RULES_OPTIONS,
  coach: flag("rate each decision, and split the result into skill and luck"),
  ...PLAY_OPTIONS,
};

export const anitrocCommand = program({
  summary: "play ANITROC!, the five-dice game",
  options: { ...LENGTH_OPTION, ...GAME_OPTIONS, watch: flag("watch the bot play a game") },
  run(args, context) {
    if (args.watch) args.forbid(["resume"], "with --watch");
    return play(args, context, [args.watch ? "optimal" : "human"], args.rounds);
  },
});

export const duelCommand = program({
  summary: "play a fixed number of rounds against the bot or a friend",
  options: {
    rounds: integer("N", `rounds for each player, 1 to ${MOST.rounds}`, 1, MOST.rounds).or(DEFAULT_DUEL_ROUNDS),
    opponent: choice("WHO", "", DICE_SEATS).or("optimal"),
    ...GAME_OPTIONS,
  },
  run: (args, context) => play(args, context, ["human", args.opponent], args.rounds),
});

/** Plays a new game, or with `--resume` a saved one. `anitroc --resume` continues a duel too. */
function play(
  args: Arguments<typeof GAME_OPTIONS>,
  { host, visit }: Context,
  seats: DiceSeat[],
  rounds?: number,
): Promise<void> {
  const solo = seats.length === 1;
  if (args.resume) args.forbid(["rolls", "strikes", "rounds", "opponent", "seed"], WITH_RESUME);
  return visit(args, (store): GameDestination => {
    const resumed = args.resume &&
      resumeLatest(store, solo ? "ANITROC! game" : "duel", solo ? ["solo", "duel"] : ["duel"]);
    const state = resumed
      ? resumed.saved.state as DicePlay
      : startDice(createGame({ ...readRules(args), rounds, solo, seed: args.seed ?? host.randomSeed() }), seats);
    const isCoached = state.isCoached || (args.coach && !isWatched(seats));
    return { to: "game", ...resumed, saved: { kind: "anitroc", state: { ...state, isCoached } } };
  });
}
