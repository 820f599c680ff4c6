/** One game of a match: who is asked, the clocks, and what loses off the board. */
import { type Color, opponent } from "../gomoku/board.ts";
import type { TimeControl } from "../gomoku/clock.ts";
import { type Game, type Outcome, play } from "../gomoku/game.ts";
import { holderOf, type Opening, type OpeningStep, takeStep } from "../gomoku/opening/opening.ts";
import { describeOpeningRefusal } from "../gomoku/opening/wording.ts";
import { positionKey } from "../gomoku/symmetry.ts";
import type { ClockTime } from "../gomoku/time_manager.ts";
import { describeRefusal } from "../gomoku/wording.ts";
import { type Appraisal, type Contestant, EngineFault } from "./contestant.ts";

export type Pair<Item> = readonly [first: Item, second: Item];

/** What the totals need of a game. The first player opens the games of even number. */
export interface GameResult {
  readonly number: number;
  /** The color that the first player ended up with. */
  readonly firstColor: Color;
  readonly outcome: Outcome;
  /** The loser's fault, if it lost by one. */
  readonly forfeit?: string;
  readonly isLostOnTime?: boolean;
  readonly longestMs: Pair<number>;
  /** The same for any two games whose opening rule led to the same position, turned or mirrored. */
  readonly openingKey?: string;
}

export interface MatchGame extends GameResult {
  readonly game: Game;
  readonly opening?: Opening;
  /** So many moves came with the starting position. */
  readonly givenMoves: number;
  /** By its number, each move of ordinary play: what its player said of it, and the time that it took. */
  readonly appraisals: ReadonlyMap<number, Appraisal & { readonly ms: number }>;
}

export interface GameRules {
  /** A game that reaches this many moves is a draw. */
  readonly mostMoves: number;
  readonly clocks?: Pair<TimeControl | undefined>;
}

class OutOfTime extends Error {}

export function firstPlayersScore({ outcome, firstColor }: GameResult): number {
  return outcome === "draw" ? 0.5 : Number(outcome === firstColor);
}

/** Plays from a position, or through an opening rule. */
export function playGame(
  contestants: Pair<Contestant>,
  start: Game | Opening,
  number: number,
  rules: GameRules,
): Promise<MatchGame> {
  return new Arbiter(contestants, start, number, rules).run();
}

/** A seat is 0 for the match's first player, and 1 for its second. */
class Arbiter {
  private game: Game;
  private opening: Opening | undefined;
  private readonly longestMs: [number, number] = [0, 0];
  private readonly left: number[];
  private readonly givenMoves: number;
  private readonly appraisals = new Map<number, Appraisal & { ms: number }>();
  private lastMs = 0;

  constructor(
    private readonly contestants: Pair<Contestant>,
    start: Game | Opening,
    private readonly number: number,
    private readonly rules: GameRules,
  ) {
    [this.game, this.opening] = "rule" in start ? [start.game, start] : [start, undefined];
    this.givenMoves = this.game.moves.length;
    this.left = [0, 1].map((seat) => rules.clocks?.[seat]?.base ?? Infinity);
  }

  async run(): Promise<MatchGame> {
    let seat = 0;
    try {
      for (seat of [this.seatOf("black"), this.seatOf("white")]) {
        await this.contestants[seat].newGame(this.game, this.opening?.rule);
      }
      while (!this.game.outcome && this.game.moves.length < this.rules.mostMoves) {
        seat = this.seatToAct();
        await (this.opening?.decision ? this.takeSteps(seat) : this.takeMove(seat));
      }
    } catch (error) {
      const outcome = opponent(this.colorOf(seat));
      if (error instanceof OutOfTime) return { ...this.result(outcome), isLostOnTime: true };
      if (error instanceof EngineFault) return { ...this.result(outcome), forfeit: error.message };
      throw error;
    }
    return this.result(this.game.outcome ?? "draw");
  }

  private result(outcome: Outcome): MatchGame {
    const { number, game, opening, longestMs, givenMoves, appraisals } = this;
    const openingKey = opening && !opening.decision ? positionKey(opening.game) : undefined;
    return {
      number,
      game,
      opening,
      openingKey,
      firstColor: this.colorOf(0),
      outcome,
      longestMs,
      givenMoves,
      appraisals,
    };
  }

  private seatOf(color: Color): number {
    return (this.number + holderOf(this.opening ?? { blackPlayer: 0 }, color)) % 2;
  }

  private colorOf(seat: number): Color {
    return this.seatOf("black") === seat ? "black" : "white";
  }

  private seatToAct(): number {
    const decision = this.opening?.decision;
    return decision ? (this.number + decision.player) % 2 : this.seatOf(this.game.turn);
  }

  private async takeMove(seat: number): Promise<void> {
    const point = await this.timed(seat, (clock) => this.contestants[seat].move(this.game, this.number, clock));
    if (!point) throw new EngineFault("gave no move");
    this.take({ type: "place", point });
    this.appraisals.set(this.game.moves.length, { ...this.contestants[seat].appraisal, ms: this.lastMs });
    this.addIncrement(seat);
  }

  /** All the steps up to the other player's say are one move, to the clock. */
  private async takeSteps(seat: number): Promise<void> {
    const steps = await this.timed(seat, (clock) => this.contestants[seat].steps(this.opening!, this.number, clock));
    if (steps.length === 0) throw new EngineFault("gave no move");
    for (const step of steps) {
      if (this.seatToAct() !== seat) throw new EngineFault("played out of turn");
      this.take(step);
    }
    if (this.seatToAct() !== seat) this.addIncrement(seat);
  }

  private take(step: OpeningStep): void {
    const { opening, game } = this;
    if (opening?.decision) {
      const result = takeStep(opening, step);
      if (!result.ok) {
        throw new EngineFault(`broke the opening rule: ${describeOpeningRefusal(result.refusal, opening)}`);
      }
      [this.opening, this.game] = [result.opening, result.opening.game];
      return;
    }
    if (step.type !== "place") throw new EngineFault("gave no move");
    const result = play(game, step.point);
    if (!result.ok) throw new EngineFault(`played an illegal move: ${describeRefusal(result.refusal, game.settings)}`);
    this.game = result.game;
  }

  private addIncrement(seat: number): void {
    this.left[seat] += this.rules.clocks?.[seat]?.increment ?? 0;
  }

  /** Whatever an engine does after its time has run out, it has lost on time. */
  private async timed<Answer>(seat: number, ask: (clock?: ClockTime) => Promise<Answer>): Promise<Answer> {
    const control = this.rules.clocks?.[seat];
    await this.contestants[seat].ready?.();
    const start = performance.now();
    const charge = (): void => {
      const ms = this.lastMs = performance.now() - start;
      this.left[seat] -= ms;
      this.longestMs[seat] = Math.max(this.longestMs[seat], ms);
      if (this.left[seat] <= 0) throw new OutOfTime();
    };
    let answer: Answer;
    try {
      answer = await ask(control && { left: this.left[seat], increment: control.increment });
    } catch (error) {
      if (error instanceof EngineFault) charge();
      throw error;
    }
    charge();
    return answer;
  }
}
