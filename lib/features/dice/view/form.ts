import { createGame } from "../../../anitroc/game.ts";
import { DEFAULT_DUEL_ROUNDS, DEFAULT_RULES, MOST, rulesProblem } from "../../../anitroc/rules.ts";
import type { Form } from "../../../session/form.ts";
import type { SavedGame } from "../../game_store.ts";
import { DICE_SEATS, type DiceSeat, startDice } from "../model/game.ts";

const OPPONENTS: Record<DiceSeat, string> = {
  optimal: "Plays exactly for its chance of winning.",
  greedy: "Takes the most points it can each round.",
  casual: "Plays as a beginner does.",
  human: "A second player at this keyboard.",
};

export const DUEL_FORM: Form<{ readonly opponent: DiceSeat; readonly rounds: number }, SavedGame> = {
  title: "ANITROC! duel",
  fields: [
    { name: "opponent", label: "Opponent", choices: DICE_SEATS },
    { name: "rounds", label: "Rounds", least: 1, most: MOST.rounds },
  ],
  defaults: { opponent: "optimal", rounds: DEFAULT_DUEL_ROUNDS },
  problem: ({ rounds }) => rulesProblem(DEFAULT_RULES, rounds),
  about: ({ opponent }) => OPPONENTS[opponent],
  start: ({ opponent, rounds }, seed) => ({
    kind: "anitroc",
    state: startDice(createGame({ rounds, seed }), ["human", opponent]),
  }),
};
