import { createGame, isDuel } from "../../anitroc/game.ts";
import { DEFAULT_DUEL_ROUNDS, MOST } from "../../anitroc/rules.ts";
import { DICE_SEATS, type DicePlay, startDice } from "../../play/anitroc/game.ts";
import type { Autosave } from "../../play/game_store.ts";
import type { Store } from "../../store/store.ts";
import type { Arguments, OptionSpecs } from "../arguments.ts";
import type { Command } from "../command.ts";
import { type FrontEnds, PLAY_OPTIONS, resumeLatest, runFrontEnd, WITH_RESUME } from "../front_end.ts";
import { readSeed } from "../search_arguments.ts";
import { LENGTH_OPTION, readRounds, readRules, RULES_OPTIONS } from "./rules_arguments.ts";

const GAME_OPTIONS: OptionSpecs = {
  ...RULES_OPTIONS,
  coach: ["", "rate each decision, and split the result into skill and luck"],
  ...PLAY_OPTIONS,
};

export const anitrocCommand: Command = {
  name: "anitroc",
  summary: "play ANITROC!, the five-dice game",
  options: { ...LENGTH_OPTION, ...GAME_OPTIONS, watch: ["", "watch the bot play a game"] },
  run: (args, context) =>
    runFrontEnd(args, context, (store) => {
      args.forbidPositionals();
      const game = createGame({
        ...readRules(args),
        rounds: readRounds(args),
        solo: true,
        seed: readSeed(args, context),
      });
      if (!args.has("watch")) return play(args, store, startDice(game, ["human"], args.has("coach")));
      args.forbid(["resume"], "with --watch");
      return frontEnds(startDice(game, ["optimal"]));
    }),
};

export const duelCommand: Command = {
  name: "anitroc duel",
  summary: "play a fixed number of rounds against the bot or a friend",
  options: {
    rounds: ["N", `rounds for each player, 1 to ${MOST.rounds} (default ${DEFAULT_DUEL_ROUNDS})`],
    opponent: ["WHO", "optimal (default), greedy, casual or human"],
    ...GAME_OPTIONS,
  },
  run: (args, context) =>
    runFrontEnd(args, context, (store) => {
      args.forbidPositionals();
      const game = createGame({
        ...readRules(args),
        rounds: readRounds(args, MOST.rounds) ?? DEFAULT_DUEL_ROUNDS,
        seed: readSeed(args, context),
      });
      return play(
        args,
        store,
        startDice(game, ["human", args.choice("opponent", DICE_SEATS) ?? "optimal"], args.has("coach")),
      );
    }),
};

function frontEnds(state: DicePlay, autosave?: Autosave): FrontEnds {
  return {
    inLines: async (services) =>
      (await import("../../plain/anitroc/game.ts")).playDiceInLines(services, state, autosave),
    async loadScreen() {
      const { DiceScreen } = await import("../../tui/anitroc/game_screen.ts");
      return (app) => new DiceScreen(app, state, autosave);
    },
  };
}

/** Plays the fresh game, or with `--resume` a saved one. `anitroc --resume` continues a duel too. */
function play(args: Arguments, store: Store, fresh: DicePlay): FrontEnds {
  if (!args.has("resume")) return frontEnds(fresh);

  args.forbid(["rolls", "strikes", "rounds", "opponent", "seed"], WITH_RESUME);
  const { saved, autosave } = isDuel(fresh.game)
    ? resumeLatest(store, "duel", ["duel"])
    : resumeLatest(store, "ANITROC! game", ["solo", "duel"]);
  const state = saved.state as DicePlay;
  return frontEnds({ ...state, isCoached: state.isCoached || fresh.isCoached }, autosave);
}
