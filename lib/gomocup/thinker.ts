import { Failure } from "../failure.ts";
import { type Advisor, type Analysis, type Limits, MAX_LEVEL, type Request } from "../gomoku/advisor.ts";
import type { Point } from "../gomoku/board.ts";
import { createGame, type Game, replay, stonesOf } from "../gomoku/game.ts";
import type { Opening, OpeningStep } from "../gomoku/opening/opening.ts";
import { chooseOpeningStep } from "../gomoku/opening/opening_bot.ts";
import { moveOnClock, timeForMove } from "../gomoku/time_manager.ts";
import { balance } from "../match/balance.ts";
import type { Random } from "../random.ts";
import { DEFAULT_TURN_MS, Info } from "./info.ts";

/** What a command is given besides its words. */
export interface Channel {
  /** Writes a line before the reply. */
  readonly say: (line: string) => void;
  /** When its time began, by `performance.now()`, if that was before its turn came. */
  readonly askedAt?: number;
  /** Whether a search is waiting behind it. */
  isSearchWaiting(): boolean;
  /** Asks for the move at once. */
  readonly stop: AbortSignal;
  /** Says that no more lines will come, so that a search with no limit would never end. */
  readonly unattended: AbortSignal;
}

/** The searches of one reply, which share its time. */
export interface Turn {
  /** `lines` asks for an analysis of so many moves. */
  move(game: Game, onProgress?: (analysis: Analysis) => void, lines?: number): Promise<Analysis>;
  /** The stones that leave the side to move nearest to a chance. */
  balance(game: Game, count: number, chance: number): Promise<readonly Point[]>;
  /** It may use `share` of the time that is left. */
  step(opening: Opening, share?: number): Promise<OpeningStep>;
}

const WARM_UP_MS = 120;
const MS_FOR_WAITING_LINES = 2;
/** With no limit, a move after so few stones is still played soon: nobody wants to have to stop those. */
const OPENING_STONES = 2;
/** A step of an opening is many searches, so it cannot go on until it is stopped. */
const UNTIMED_STEP_MS = 3000;

/** Runs the engine's searches within what INFO allows, and thinks on the opponent's time. */
export class Thinker {
  private pondering: { readonly stop: AbortController; readonly done: Promise<unknown> } | undefined;
  private forgets = false;
  private lastTurnMs = 0;
  private carriedMs = 0;

  /** A live advisor thinks in another thread, and so can be stopped. */
  constructor(
    private readonly advisor: Advisor,
    private readonly info: Info,
    private readonly random: Random,
    private readonly isLive: boolean,
  ) {}

  /** START is off the turn clock, so that is the time to let V8 compile the search, unless a move is due already. */
  async warmUp(channel: Channel): Promise<void> {
    await new Promise((resolve) => setTimeout(resolve, MS_FOR_WAITING_LINES));
    if (channel.isSearchWaiting()) return;
    const stones = [[7, 7], [8, 8], [6, 8], [8, 6], [8, 7], [6, 7]].map(([row, column]) => ({ row, column }));
    const { game } = replay(createGame(new Info().rules), stones);
    await this.advisor(game, { goal: "move", limits: { ms: WARM_UP_MS, memoryBytes: 1 } });
  }

  /** The next search starts with an empty table. */
  forget(): void {
    this.forgets = true;
  }

  /** The next reply belongs to the same turn as the last, and has only what is left of its time. */
  carryOver(): void {
    this.carriedMs = this.lastTurnMs;
  }

  /** Works out one reply, and takes its time off the match clock. */
  async turn<Reply>(channel: Channel, work: (turn: Turn) => Promise<Reply>): Promise<Reply> {
    const startedAt = channel.askedAt ?? performance.now();
    await this.rest();
    const { info } = this;
    const { level, clock } = info;
    const warning = info.takeMemoryWarning();
    if (warning) channel.say(`MESSAGE ${warning}`);
    const limits = { ...info.limits, ms: info.limits.ms - this.carriedMs };
    this.carriedMs = 0;
    // A limit on nodes or depth asks for a repeatable game, unless it is how a person chooses the strength.
    const repeats = (limits.nodes ?? limits.depth) !== undefined && !info.isYixinBoard;
    const seed = this.random.below(1 << 30);
    const less = (ms: number): number => Math.max(0, ms - (performance.now() - startedAt));
    const isEndless = limits.ms === Infinity && !clock && !limits.nodes && !limits.depth;
    /** For work that cannot judge for itself when it has thought enough. */
    const fixedMs = Math.min(limits.ms, clock ? timeForMove(clock).usual : Infinity);
    const within = (ms: number): Limits => ({ ...limits, ms: less(ms) });
    const advisor: Advisor = (game, request) => {
      const { forgets } = this;
      this.forgets = false;
      return this.advisor(game, { ...request, forgets });
    };

    const reply = await work({
      move: (game, onProgress, lines) => {
        const signal = isEndless ? AbortSignal.any([channel.stop, channel.unattended]) : channel.stop;
        const isBrief = isEndless && (!this.isLive || (!lines && stonesOf(game).length <= OPENING_STONES));
        const ms = isBrief ? DEFAULT_TURN_MS : lines ? fixedMs : limits.ms;
        const request: Request = { level, signal, onProgress, limits: within(ms) };
        if (lines) return advisor(game, { ...request, goal: "analyze", lines });
        const varied = { ...request, seed: repeats ? undefined : seed };
        return clock ? moveOnClock(advisor, game, varied, { ...clock, left: less(clock.left) }) : advisor(game, varied);
      },
      balance: async (game, count, chance) => {
        const ms = less(fixedMs === Infinity && !repeats ? UNTIMED_STEP_MS : fixedMs);
        const found = await balance(game, count, advisor, {
          limits: { ...limits, ms },
          random: this.random,
          signal: channel.stop,
          chance,
        });
        if (!found) throw new Failure("usage", "there is no room for so many stones");
        return found.game.moves.slice(game.moves.length);
      },
      step: (opening, share = 1) => {
        const ms = less(fixedMs === Infinity && !repeats ? UNTIMED_STEP_MS : fixedMs);
        const request = { level, seed, signal: channel.stop, limits: { ...limits, ms: share * ms } };
        return chooseOpeningStep(opening, advisor, request);
      },
    });
    this.lastTurnMs = performance.now() - startedAt;
    info.spend(this.lastTurnMs);
    return reply;
  }

  /** Fills the table until `rest`. A search that must repeat, as a weaker level's does, would only empty it again. */
  ponder(game: Game): void {
    const { ponders, level, limits } = this.info;
    if (!ponders || !this.isLive || level < MAX_LEVEL || limits.nodes || game.outcome) return;
    const stop = new AbortController();
    const request = { level, signal: stop.signal, limits: { ...limits, ms: Infinity, depth: undefined } };
    // If the bot has failed, the next search says so.
    this.pondering = { stop, done: this.advisor(game, request).catch(() => {}) };
  }

  async rest(): Promise<void> {
    const { pondering } = this;
    this.pondering = undefined;
    pondering?.stop.abort();
    await pondering?.done;
  }
}
