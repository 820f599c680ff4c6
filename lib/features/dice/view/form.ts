import { createGame } from "../../../anitroc/game.ts";
import { DEFAULT_RULES, MOST, rulesProblem, SHORT_GAME_ROUNDS } from "../../../anitroc/rules.ts";
import type { Form } from "../../../session/form.ts";
import type { SavedGame } from "../../game_store.ts";
import { DICE_SEATS, type DiceSeat, startDice } from "../model/game.ts";

const OPPONENTS: Record<DiceSeat, string> = {
  optimal: "Plays exactly for its chance of winning.",
  greedy: "Takes the most points it can each round.",
  casual: "Plays as a beginner does.",
  human: "A second player at this keyboard.",
};

const GAMES = {
  solo: "Score all that you can in so many rounds.",
  endless: "Play on until you strike out.",
  duel: "Round for round against the bot or a friend.",
  watch: "See perfect play, with its reasons.",
};

export const DUEL_TITLE = "ANITROC! duel";

interface DiceValues {
  readonly game: keyof typeof GAMES;
  readonly opponent: DiceSeat;
  readonly rounds: number;
  readonly coach: "off" | "on";
}

export const DICE_FORM: Form<DiceValues, SavedGame> = {
  title: "ANITROC!",
  fields: [
    { name: "game", label: "Game", choices: Object.keys(GAMES) },
    { name: "opponent", label: "Opponent", choices: DICE_SEATS, when: ({ game }) => game === "duel" },
    { name: "rounds", label: "Rounds", least: 1, most: MOST.rounds, when: ({ game }) => game !== "endless" },
    { name: "coach", label: "Coach", choices: ["off", "on"], when: ({ game }) => game !== "watch" },
  ],
  defaults: { game: "solo", opponent: "optimal", rounds: SHORT_GAME_ROUNDS, coach: "off" },
  problem: ({ game, rounds }) => game === "endless" ? undefined : rulesProblem(DEFAULT_RULES, rounds),
  about: ({ game, opponent }, field) => field === "opponent" ? OPPONENTS[opponent] : GAMES[game],
  start({ game, opponent, rounds, coach }, seed) {
    const seats: DiceSeat[] = game === "duel" ? ["human", opponent] : [game === "watch" ? "optimal" : "human"];
    const start = createGame({ rounds: game === "endless" ? null : rounds, solo: game !== "duel", seed });
    return { kind: "anitroc", state: startDice(start, seats, coach === "on" && game !== "watch") };
  },
};
