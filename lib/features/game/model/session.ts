import { MAX_LEVEL } from "../../../gomoku/advisor.ts";
import { type Clock, timeLeft } from "../../../gomoku/clock.ts";
import { type Chore, Session } from "../../../session/session.ts";
import { delay } from "../../../session/timers.ts";
import type { Autosave, GameStore } from "../../game_store.ts";
import type { Services } from "../../services.ts";
import { GameBot } from "./bot.ts";
import { dullnessOf } from "./dullness.ts";
import { type GomokuPlay, type GomokuRefusal, isBotsTurn, outcomeOf, soleHuman } from "./game.ts";
import { latestResults, suggestionAfter } from "./level.ts";
import { type GomokuAction, updateGomoku } from "./update.ts";

/** `id` is that of the game in the store. */
export type GomokuSession = Session<GomokuPlay, GomokuAction, GomokuRefusal> & { readonly id: string };

export interface GomokuSessionOptions {
  /** That of a resumed game. Without it the game is a new one. */
  readonly autosave?: Autosave;
  /** The game is a new one, though it has been given its `autosave`. */
  readonly isNew?: boolean;
  /** The least time for a move in a game that is only watched. */
  readonly watchedMoveMs?: number;
  /** The time in milliseconds, which the game's clock goes by. */
  readonly now?: () => number;
}

/** A search reports many times a second, and none of that is worth a save. */
const STORED = [
  "cursor",
  "seats",
  "blackPlayer",
  "opening",
  "chosen",
  "clock",
  "drawOffer",
  "ending",
  "isAssisted",
  "isCoached",
  "coaching",
] as const;
/** A running clock is saved this often, so that even a program that is killed keeps its time. */
const TICK_MS = 1000;
/** A clock that has missed its ticks for so long was stopped with the whole program, as by Ctrl-Z in line mode. */
const STOPPED_MS = 3 * TICK_MS;

/** A game in which the advisor plays the bot's seats and gives the hints. Its clock runs from now until it is closed. */
export function gomokuSession(
  services: Services,
  given: GomokuPlay,
  options: GomokuSessionOptions = {},
): GomokuSession {
  const { usesWorkers, store, outsider } = services;
  // The command that starts an engine is never stored.
  const isOrphan = given.engine !== undefined && given.engine !== outsider?.name && !outcomeOf(given);
  const start: GomokuPlay = isOrphan
    ? { ...given, engine: undefined, level: MAX_LEVEL, isAssisted: true, notice: { kind: "no-engine" } }
    : given;
  const { autosave = store.begin({ kind: "gomoku", state: start }), watchedMoveMs = 0 } = options;
  const { now = () => performance.now() } = options;
  const bot = new GameBot(services, now, watchedMoveMs);
  let lastAt = now();
  let hasEnded = outcomeOf(start) !== null || (options.autosave && store.find(autosave.id)?.ended) !== undefined;
  const update = (state: GomokuPlay, action: GomokuAction): GomokuPlay | GomokuRefusal => {
    const silence = now() - lastAt;
    lastAt += silence;
    // A bot without a Worker holds up the ticks while it thinks, and that time is its own.
    const wasStopped = silence >= STOPPED_MS && (usesWorkers || !isBotsTurn(state));
    const next = updateGomoku(wasStopped ? withoutStop(state, silence) : state, action, lastAt);
    if ("code" in next) return next;
    const isProved = action.type === "move" && isBotsTurn(state) && state.thought?.analysis.followsProof &&
      soleHuman(state) === "white";
    if (isProved && !outcomeOf(next) && store.isFirstTime("solved-game")) {
      return { ...next, notice: { kind: "solved-game" } };
    }
    if (!outcomeOf(state) === !outcomeOf(next)) return next;
    if (!outcomeOf(next)) return { ...next, notice: next.notice ?? { kind: "result-stands" } };
    const counts = !hasEnded && soleHuman(next) && next.engine === undefined;
    hasEnded = true;
    return counts ? { ...next, suggestion: suggestionAfter([next, ...latestResults(store)]) } : next;
  };
  const first = options.autosave && !options.isNew ? start : withNoteOnSettings(start, store);
  const session = new Session<GomokuPlay, GomokuAction, GomokuRefusal>(
    first.clock ? update(first, { type: "resume" }) as GomokuPlay : first,
    {
      update,
      noteRefusal: (state, refusal): GomokuPlay => ({ ...state, notice: { kind: "refused", refusal } }),
      taskOf: (state) => bot.taskOf(state),
      choresOf: (state) => [...tickingOf(state.clock, now), ...usesWorkers ? bot.ponderingOf(state) : []],
      save(state, before) {
        if (STORED.some((field) => state[field] !== before[field])) autosave.save({ kind: "gomoku", state });
      },
      close(state) {
        if (state.clock?.running) {
          autosave.save({ kind: "gomoku", state: update(state, { type: "pause" }) as GomokuPlay });
        }
        autosave.close();
      },
    },
  );
  return Object.assign(session, { id: autosave.id });
}

/** A player hears once, and never again, that settings of some kind make a dull game. */
function withNoteOnSettings(state: GomokuPlay, store: GameStore): GomokuPlay {
  const dullness = state.seats.includes("human") && dullnessOf(state.cursor.game.settings);
  return dullness && store.isFirstTime(dullness) ? { ...state, notice: { kind: "dull", dullness } } : state;
}

/** Leaves out the time for which the program stood still. */
function withoutStop(state: GomokuPlay, ms: number): GomokuPlay {
  const { clock } = state;
  if (!clock?.running) return state;
  return { ...state, clock: { ...clock, running: { ...clock.running, since: clock.running.since + ms } } };
}

/** The last tick comes as the time runs out, and ends the game. */
function tickingOf(clock: Clock | null, now: () => number): Chore<GomokuAction>[] {
  if (!clock?.running) return [];
  const { player } = clock.running;
  return [{
    key: [clock],
    async run(signal) {
      await delay(Math.min(TICK_MS, Math.ceil(timeLeft(clock, player, now()))), signal);
      return { type: "tick" };
    },
  }];
}
