/** The bot's work in a game: its moves, its part in an opening, its answer to a draw, hints, coaching, and thinking ahead. */
import { type Advisor, type Analysis, MAX_LEVEL, type Request } from "../../../gomoku/advisor.ts";
import { clockTime } from "../../../gomoku/clock.ts";
import { type Game, hasJustPassed, stonesOf } from "../../../gomoku/game.ts";
import type { OpeningStep } from "../../../gomoku/opening/opening.ts";
import { chooseOpeningStep } from "../../../gomoku/opening/opening_bot.ts";
import { moveOnClock, timeForMove } from "../../../gomoku/time_manager.ts";
import { isWatched, type Player } from "../../../session/actor.ts";
import type { Chore, Task } from "../../../session/session.ts";
import { delay, withDeadline } from "../../../session/timers.ts";
import type { Services } from "../../services.ts";
import { decisionOf, type GomokuPlay, isBotsTurn, playerToAct, playerToAnswer, soleHuman } from "./game.ts";
import type { GomokuAction } from "./update.ts";

const HINT_MS = 500;
/** Below the top level an opening step is limited by nodes, so that a seed repeats it. Any machine manages so many. */
const NODES_PER_MS = 100;
/** The lowest level whose search gives a chance that is worth going by. */
const JUDGING_LEVEL = 6;
/** The bot takes a draw when it stands worse, or when a game of so many stones has brought it no advantage. */
const WORSE = 0.35;
const NO_ADVANTAGE = 0.55;
const LONG_GAME = 40;
/** A player who has walked away should not find every core still busy. */
const LONGEST_PONDER_MS = 120_000;

export class GameBot {
  /** `watchedMoveMs` is the least time for a move in a game that is only watched. */
  constructor(
    private readonly services: Services,
    private readonly now: () => number,
    private readonly watchedMoveMs: number,
  ) {}

  private get advisor(): Advisor {
    return this.services.advisor;
  }

  taskOf(state: GomokuPlay): Task<GomokuAction> | undefined {
    const { cursor: { game }, opening, seats, clock, isPaused, hint, coaching } = state;
    if (clock && isPaused) return undefined;
    if (coaching) {
      return "slip" in coaching ? undefined : { key: [coaching], run: (signal) => this.coach(state, signal) };
    }
    const [asked, actor] = [playerToAnswer(state), playerToAct(state)!];
    if (asked !== undefined && seats[asked] === "bot") {
      return { key: [game, "draw"], run: (signal) => this.answer(state, asked, signal) };
    }
    const isMove = isBotsTurn(state);
    if (!isMove && hint !== "wanted") return undefined;
    return {
      key: [game, opening, isMove ? actor : "hint"],
      run: (signal, report) => {
        const request = { signal, onProgress: (analysis: Analysis) => report({ type: "thought", analysis }) };
        return isMove ? this.pacedTurn(state, actor, request) : this.hint(state, request);
      },
    };
  }

  /** The top level thinks on a person's time. It only fills the bot's tables, and so tells the person nothing. */
  ponderingOf(state: GomokuPlay): Chore<GomokuAction>[] {
    const { cursor: { game }, level, seed, isPaused, hint, drawOffer } = state;
    const isWaiting = soleHuman(state) && playerToAct(state) !== undefined && !isBotsTurn(state) && !decisionOf(state);
    const isFree = !isPaused && hint !== "wanted" && drawOffer === null;
    if (level < MAX_LEVEL || state.engine !== undefined || !isWaiting || !isFree || game.moves.length === 0) return [];
    const think = (signal: AbortSignal) => this.advisor(game, { level, seed, limits: { ms: Infinity }, signal });
    return [{
      key: [game, "ponder"],
      run: async (signal) => void await withDeadline(signal, LONGEST_PONDER_MS, think),
    }];
  }

  /** What an ordinary move may take. */
  private usualMs({ clock, ms }: GomokuPlay, player: Player): number {
    return clock ? Math.min(ms, timeForMove(clockTime(clock, player, this.now())).usual) : ms;
  }

  private async pacedTurn(state: GomokuPlay, actor: Player, request: Request): Promise<GomokuAction> {
    const leastMs = Math.min(this.watchedMoveMs, state.clock ? this.usualMs(state, actor) : Infinity);
    const pause = isWatched(state.seats) && leastMs > 0 && delay(leastMs, request.signal!);
    const action = decisionOf(state)
      ? { type: "step", actor, step: await this.ownStep(state, actor, request.signal!) } as const
      : await this.move(state, actor, request);
    await pause;
    return action;
  }

  private async move(state: GomokuPlay, actor: Player, { signal, onProgress }: Request): Promise<GomokuAction> {
    const { cursor: { game }, clock, level, ms, seed } = state;
    if (state.engine !== undefined) {
      // It is not stopped early, since then it would give no move.
      const { point } = (await this.services.outsider!.move(game, this.usualMs(state, actor)))!;
      return { type: "move", actor, point };
    }
    if (hasJustPassed(game) && await this.wantsDraw(state, actor, signal)) return { type: "pass", actor };
    const request = { level, seed, limits: { ms }, signal, onProgress };
    const analysis =
      await (clock
        ? moveOnClock(this.advisor, game, request, clockTime(clock, actor, this.now()))
        : this.advisor(game, request));
    onProgress!(analysis);
    if (!analysis.best) throw new Error("The bot gave no move.");
    return { type: "move", actor, point: analysis.best };
  }

  private ownStep(state: GomokuPlay, actor: Player, signal: AbortSignal): Promise<OpeningStep> {
    const { clock, level } = state;
    const ms = this.usualMs(state, actor);
    if (clock || level === MAX_LEVEL) return this.step(state, { level, signal, limits: { ms } });
    const limits = { nodes: Math.ceil(NODES_PER_MS * ms) };
    return withDeadline(signal, ms, (signal) => this.step(state, { level, signal, limits }));
  }

  /** The top level, which gives the hints too, knows what the book does. */
  private async step({ opening, seed }: GomokuPlay, request: Request): Promise<OpeningStep> {
    const advisor = request.level === MAX_LEVEL
      ? (await import("../../book/model/advisor.ts")).bookAdvisor(await this.services.store.book(), this.advisor)
      : this.advisor;
    return chooseOpeningStep(opening!, advisor, { ...request, seed });
  }

  private async hint(state: GomokuPlay, { signal, onProgress }: Request): Promise<GomokuAction> {
    const { cursor: { game }, ms, seed } = state;
    const request = { level: MAX_LEVEL, seed, limits: { ms: Math.min(ms, HINT_MS) }, signal };
    if (decisionOf(state)) return { type: "step-hinted", step: await this.step(state, request) };
    const [analysis, { reasonsFor }] = await Promise.all([
      this.advisor(game, { ...request, onProgress }),
      import("../../../gomoku/move_reasons.ts"),
    ]);
    return { type: "hinted", analysis, reasons: analysis.best ? reasonsFor(game, analysis.best, analysis) : [] };
  }

  private async coach(state: GomokuPlay, signal: AbortSignal): Promise<GomokuAction> {
    const { cursor: { game }, coaching, opening } = state;
    const coach = new (await import("./coach.ts")).Coach(this.advisor, signal);
    const slip = coaching?.kind === "checking"
      ? await coach.warningFor(game)
      : await coach.turningPoint(game, soleHuman(state)!, opening?.game.moves.length ?? 0);
    return { type: "coached", slip };
  }

  private async answer(state: GomokuPlay, actor: Player, signal: AbortSignal): Promise<GomokuAction> {
    return {
      type: state.engine === undefined && await this.wantsDraw(state, actor, signal) ? "draw" : "decline",
      actor,
    };
  }

  private async wantsDraw(state: GomokuPlay, player: Player, signal?: AbortSignal): Promise<boolean> {
    const { cursor: { game }, level, seed } = state;
    const limits = { ms: Math.min(HINT_MS, this.usualMs(state, player)) };
    const { chance } = await this.advisor(game, { level: Math.max(level, JUDGING_LEVEL), seed, limits, signal });
    return (player === playerToAct(state) ? chance : 1 - chance) < drawWorth(game);
  }
}

function drawWorth(game: Game): number {
  return stonesOf(game).length < LONG_GAME ? WORSE : NO_ADVANTAGE;
}
