import type { DiceAdvisor } from "../../../anitroc/advisor.ts";
import { isWatched } from "../../../session/actor.ts";
import type { Autosave } from "../../game_store.ts";
import type { Services } from "../../services.ts";
import { Session, type Task } from "../../../session/session.ts";
import { withStrikeLesson } from "./coach.ts";
import { botsAdvice, type DiceAction, type DicePlay, type DiceRefusal, isSolved, updateWithSeed } from "./game.ts";

export type DiceSession = Session<DicePlay, DiceAction, DiceRefusal>;

const STORED = ["game", "usedHints", "isCoached", "reseeds"] as const;

/**
 * A game in which the advisor plays the bots' seats. `resumed` is the autosave of a stored game; without it the game is
 * a new one. One that is only watched is not kept.
 */
export function diceSession({ dice, host, store }: Services, start: DicePlay, resumed?: Autosave): DiceSession {
  const autosave = isWatched(start.seats) ? undefined : resumed ?? store.begin({ kind: "anitroc", state: start });
  return new Session<DicePlay, DiceAction, DiceRefusal>(start, {
    update(state, action) {
      const next = updateWithSeed(state, action, () => host.randomSeed());
      return "code" in next ? next : withStrikeLesson(dice, next);
    },
    taskOf: (state) => isSolved(state) ? undefined : solvingTask(dice, state),
    readyAction(state): DiceAction | undefined {
      const advice = botsAdvice(dice, state);
      return advice && { type: "reroll", actor: state.game.turn, positions: advice.reroll };
    },
    save(state, before) {
      if (STORED.some((field) => state[field] !== before[field])) autosave?.save({ kind: "anitroc", state });
    },
    close: () => autosave?.close(),
  });
}

function solvingTask(advisor: DiceAdvisor, { game: { rules, rounds } }: DicePlay): Task<DiceAction> {
  return {
    key: [rules],
    async run(_, report) {
      const onProgress = (share: number): void => report({ type: "solving", share });
      return { type: "solved", firstPlayerChance: await advisor.prepareDuel(rules, rounds!, onProgress) };
    },
  };
}
