import type { DiceAdvisor } from "../anitroc/advisor.ts";
import type { Game } from "../anitroc/game.ts";
import { type Dice, FACES } from "../anitroc/scoring.ts";
import { botAction, type DiceAction, type DicePlay, isHumansTurn, updateDice } from "../play/anitroc.ts";
import { scramble } from "../random.ts";
import type { App } from "./app.ts";

const TUMBLES = 5;
const TUMBLE_MS = 55;
const READING_MS = { decision: 1600, result: 1100 };
/** The fastest shows no tumbling at all. */
export const SPEEDS = [1, 2, 4, 16, 64];
const DECISIONS_PER_SLICE = 2000;

/**
 * The timing of a dice game on the screen. The game itself moves in one step from a decision to the next round's first
 * roll; this shows the dice tumbling, lets the result be read, and makes the bots' moves at a pace that can be followed.
 */
export class DicePace {
  /** A round has ended and its dice are still on the table. */
  showsResult: boolean;
  speed = 0;
  isPaused = false;
  /** A duel's bots wait until it is solved. */
  isReady: boolean;
  private tumbling: readonly number[] = [];
  private tumblesLeft = 0;
  private isSkipping = false;
  private cancel = (): void => {};

  constructor(
    private readonly app: App,
    private readonly advisor: DiceAdvisor,
    public state: DicePlay,
    private readonly onChange: (state: DicePlay) => void,
  ) {
    this.showsResult = state.game.isOver;
    this.isReady = state.game.rounds === null;
    if (!state.game.last) this.tumble([...state.game.dice.keys()]);
    this.schedule();
  }

  get isTumbling(): boolean {
    return this.tumblesLeft > 0;
  }

  /** The game whose round is on the table. */
  get round(): Game {
    return this.showsResult ? this.state.game.last!.before : this.state.game;
  }

  /** The dice as they are to be drawn. Tumbling ones show faces that have nothing to do with the game's generator. */
  get dice(): Dice {
    const { game } = this.state;
    return (this.showsResult ? game.last!.dice : game.dice).map((face, position) =>
      this.isTumbling && this.tumbling.includes(position)
        ? 1 + (scramble(game.random[0] + 8 * this.tumblesLeft + position) >>> 0) % FACES
        : face
    );
  }

  get awaitsDecision(): boolean {
    return isHumansTurn(this.state) && !this.showsResult;
  }

  apply(action: DiceAction): void {
    this.state = updateDice(this.state, action);
    this.onChange(this.state);
    if (action.type !== "reroll") return;
    this.showsResult = this.state.game.last!.points !== null;
    this.tumble(action.positions);
    this.schedule();
  }

  /** Takes the next step now, whatever it is waiting for. */
  advance(): void {
    const { state } = this;
    if (this.isTumbling) this.tumblesLeft = 0;
    else if (state.game.isOver) return;
    else if (this.showsResult) {
      this.showsResult = false;
      this.tumble([...state.game.dice.keys()]);
    } else if (isHumansTurn(state)) return this.apply({ type: "reroll", positions: state.marked });
    else if (this.isReady) return this.apply(botAction(state, this.advisor));
    this.schedule();
  }

  skipToEnd(): void {
    this.isSkipping = true;
    this.tumblesLeft = 0;
    this.schedule();
  }

  /** Sets the timer for whatever happens next by itself. */
  schedule(): void {
    const { state, app } = this;
    const factor = SPEEDS[this.speed];
    this.cancel();
    if (this.isTumbling) {
      this.cancel = app.after(TUMBLE_MS / Math.min(2, factor), () => {
        this.tumblesLeft--;
        this.schedule();
      });
    } else if (state.game.isOver || isHumansTurn(state) || !this.isReady) return;
    else if (this.isSkipping) this.cancel = app.after(0, () => this.playSlice());
    else if (!this.isPaused) {
      this.cancel = app.after(READING_MS[this.showsResult ? "result" : "decision"] / factor, () => this.advance());
    }
  }

  stop(): void {
    this.cancel();
    this.isReady = false;
  }

  private tumble(positions: readonly number[]): void {
    this.tumbling = positions;
    this.tumblesLeft = positions.length > 0 && SPEEDS[this.speed] <= 4 ? TUMBLES : 0;
  }

  private playSlice(): void {
    for (let count = 0; count < DECISIONS_PER_SLICE && !this.state.game.isOver; count++) {
      this.state = updateDice(this.state, botAction(this.state, this.advisor));
    }
    this.showsResult = this.state.game.last!.points !== null;
    this.schedule();
  }
}
