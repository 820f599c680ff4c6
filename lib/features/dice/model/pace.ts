import { FACES } from "../../../anitroc/scoring.ts";
import { scramble } from "../../../random.ts";
import { isWatched } from "../../../session/actor.ts";
import { type DicePlay, hasBotEndedRound, isHumansTurn, isSolved, keyboardActor } from "./game.ts";
import type { DiceSession } from "./session.ts";

/** How far a screen has come in showing the last decision. The game goes from it to the next roll in one step. */
export interface Moment {
  readonly isTumbling: boolean;
  /** A round has ended and its dice are still on the table. */
  readonly showsResult: boolean;
  /** How many times faster than usual the bots play. */
  readonly speed: number;
  readonly isPaused: boolean;
  /** The last Enter was passed over, since the key may be held down. */
  readonly isEnterHeld: boolean;
}

/** `soon` may be a quick second press, or the first repeat of a key that is held. */
export type Press = "fresh" | "soon" | "repeat";

/** A front end's timer, which draws again when the work is done. It returns the way to call the work off. */
export interface Timer {
  after(ms: number, work: () => void): () => void;
}

const TUMBLES = 5;
/** How long dice take to fall, unless a front end says otherwise. */
const FALL_MS = 275;
const READING_MS = { decision: 1600, result: 1100 };
/** The two fastest show no tumbling at all. */
const SPEEDS = [1, 2, 4, 16, 64];
const DECISIONS_PER_SLICE = 2000;

/**
 * The timing of a dice game on the screen. The game itself moves in one step from a decision to the next round's first
 * roll; this shows the dice tumbling, keeps each result until the player goes on, and lets the bots go on at a pace that can be followed.
 */
export class DicePace implements Moment {
  showsResult: boolean;
  speed = SPEEDS[0];
  isPaused = false;
  isEnterHeld = false;
  private tumbling: readonly number[] = [];
  private tumblesLeft = 0;
  private isSkipping = false;
  private readonly unwatch: () => void;
  private cancel = (): void => {};

  constructor(private readonly timer: Timer, private readonly session: DiceSession, private readonly fallMs = FALL_MS) {
    const { game } = session.state;
    this.showsResult = game.isOver || hasBotEndedRound(session.state);
    if (!game.last) this.tumble([...game.dice.keys()]);
    this.unwatch = session.onChange((state, before) => this.follow(state, before));
    this.schedule();
  }

  get isTumbling(): boolean {
    return this.tumblesLeft > 0;
  }

  isDieTumbling(position: number): boolean {
    return this.isTumbling && this.tumbling.includes(position);
  }

  /** The face to draw for a die. A tumbling one shows faces that have nothing to do with how it will fall. */
  faceOf(position: number, face: number): number {
    if (!this.isDieTumbling(position)) return face;
    return 1 + (scramble(this.session.state.game.random[0] + 8 * this.tumblesLeft + position) >>> 0) % FACES;
  }

  /** Enter takes the next step. But a key that may be held down neither ends a round nor clears one away unread. */
  enter(press: Press): void {
    const { state } = this.session;
    const isWaiting = !this.isTumbling && !state.game.isOver && !isWatched(state.seats);
    const wouldStop = !this.showsResult && isHumansTurn(state) && state.marked.length === 0;
    const needsFresh = this.showsResult ? hasBotEndedRound(state) : wouldStop;
    this.isEnterHeld = isWaiting && !state.isAskingToStop &&
      (needsFresh ? press !== "fresh" : this.showsResult && press === "repeat");
    if (!this.isEnterHeld) this.advance();
  }

  /** Takes the next step now, whatever it is waiting for. */
  advance(): void {
    const { session } = this;
    const { state } = session;
    if (this.isTumbling) this.tumblesLeft = 0;
    else if (state.game.isOver) return;
    else if (this.showsResult) {
      this.showsResult = false;
      this.tumble([...state.game.dice.keys()]);
    } else if (isHumansTurn(state)) {
      const [actor, positions] = [keyboardActor(state), state.marked];
      session.dispatch(positions.length > 0 ? { type: "reroll", actor, positions } : { type: "stop", actor });
    } else session.step();
    this.schedule();
  }

  /** Leaves the dice lying as they would have fallen. */
  settle(): void {
    if (this.isTumbling) this.advance();
  }

  /** Takes up where another screen left off, as far as that fits the game. */
  restore({ showsResult, speed, isPaused }: Pick<Moment, "showsResult" | "speed" | "isPaused">): void {
    const { last } = this.session.state.game;
    this.showsResult ||= showsResult && last !== null && last.points !== null;
    if (SPEEDS.includes(speed)) this.speed = speed;
    this.isPaused = isPaused;
    this.schedule();
  }

  changeSpeed(step: 1 | -1): void {
    this.speed = SPEEDS[SPEEDS.indexOf(this.speed) + step] ?? this.speed;
    this.schedule();
  }

  togglePause(): void {
    this.isPaused = !this.isPaused;
    this.schedule();
  }

  skipToEnd(): void {
    this.isSkipping = true;
    this.tumblesLeft = 0;
    this.schedule();
  }

  stop(): void {
    this.unwatch();
    this.cancel();
  }

  private follow(state: DicePlay, before: DicePlay): void {
    const { last } = state.game;
    if (last && state.game !== before.game) {
      this.showsResult = last.points !== null;
      this.tumble(last.rerolled);
    } else if (isSolved(state) && !isSolved(before)) this.schedule();
  }

  /** Sets the timer for whatever happens next by itself. */
  schedule(): void {
    const { timer, session, speed } = this;
    const { state } = session;
    const later = (ms: number, work: () => void): void =>
      void (this.cancel = timer.after(ms, () => {
        work();
        this.schedule();
      }));
    this.cancel();
    if (this.isTumbling) later(this.fallMs / TUMBLES / Math.min(2, speed), () => this.tumblesLeft--);
    else if (state.game.isOver || isHumansTurn(state) || !isSolved(state)) return;
    else if (this.showsResult && !isWatched(state.seats)) return;
    else if (this.isSkipping) later(0, () => session.step(DECISIONS_PER_SLICE));
    else if (!this.isPaused) later(READING_MS[this.showsResult ? "result" : "decision"] / speed, () => this.advance());
  }

  private tumble(positions: readonly number[]): void {
    this.tumbling = positions;
    this.tumblesLeft = positions.length > 0 && this.speed <= 4 && !this.isSkipping ? TUMBLES : 0;
  }
}
