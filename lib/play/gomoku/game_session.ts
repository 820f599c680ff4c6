import { type Advisor, type Analysis, MAX_LEVEL } from "../../gomoku/advisor.ts";
import { isWatched } from "../actor.ts";
import type { Autosave } from "../game_store.ts";
import type { Services } from "../services.ts";
import { Session, type Task } from "../session.ts";
import {
  type GomokuAction,
  type GomokuPlay,
  type GomokuRefusal,
  isBotsTurn,
  playerToAct,
  updateGomoku,
} from "./game.ts";

export type GomokuSession = Session<GomokuPlay, GomokuAction, GomokuRefusal>;

export interface GomokuSessionOptions {
  /** That of a resumed game. Without it the game is a new one. */
  readonly autosave?: Autosave;
  /** The least time for a move in a game that is only watched. */
  readonly watchedMoveMs?: number;
}

const HINT_MS = 500;
/** A search reports many times a second, and none of that is worth a save. */
const STORED = ["cursor", "seats", "blackPlayer", "resigned", "isAssisted"] as const;

/** A game in which the advisor plays the bot's seats and gives the hints. */
export function gomokuSession(
  { advisor, store }: Services,
  start: GomokuPlay,
  { autosave = store.begin({ kind: "gomoku", state: start }), watchedMoveMs = 0 }: GomokuSessionOptions = {},
): GomokuSession {
  return new Session<GomokuPlay, GomokuAction, GomokuRefusal>(start, {
    update: updateGomoku,
    noteRefusal: (state, refusal): GomokuPlay => ({ ...state, notice: { kind: "refused", refusal } }),
    taskOf(state) {
      if (isBotsTurn(state)) return moveTask(advisor, state, isWatched(state.seats) ? watchedMoveMs : 0);
      return state.hint === "wanted" ? hintTask(advisor, state) : undefined;
    },
    save(state, before) {
      if (STORED.some((field) => state[field] !== before[field])) autosave.save({ kind: "gomoku", state });
    },
    close: () => autosave.close(),
  });
}

function moveTask(advisor: Advisor, state: GomokuPlay, leastMs: number): Task<GomokuAction> {
  const { cursor: { game }, level, ms, seed } = state;
  const actor = playerToAct(state)!;
  return {
    key: [game, actor],
    async run(signal, report) {
      const pause = leastMs > 0 && new Promise((resolve) => setTimeout(resolve, leastMs));
      const onProgress = (analysis: Analysis): void => report({ type: "thought", analysis });
      const analysis = await advisor(game, { level, seed, limits: { ms }, signal, onProgress });
      await pause;
      onProgress(analysis);
      if (!analysis.best) throw new Error("The bot gave no move.");
      return { type: "move", actor, point: analysis.best };
    },
  };
}

function hintTask(advisor: Advisor, { cursor: { game }, ms, seed }: GomokuPlay): Task<GomokuAction> {
  return {
    key: [game, "hint"],
    async run(signal, report) {
      const onProgress = (analysis: Analysis): void => report({ type: "thought", analysis });
      const limits = { ms: Math.min(ms, HINT_MS) };
      return { type: "hinted", analysis: await advisor(game, { level: MAX_LEVEL, seed, limits, signal, onProgress }) };
    },
  };
}
