/** A player in a match, and the bot as one. */
import { Failure } from "../failure.ts";
import { formatScore } from "../gomocup/messages.ts";
import type { Advisor, Limits } from "../gomoku/advisor.ts";
import type { Point } from "../gomoku/board.ts";
import type { Game } from "../gomoku/game.ts";
import type { Opening, OpeningStep } from "../gomoku/opening/opening.ts";
import { chooseOpeningStep } from "../gomoku/opening/opening_bot.ts";
import type { OpeningRule } from "../gomoku/opening/opening_rules.ts";
import { type ClockTime, moveOnClock, timeForMove } from "../gomoku/time_manager.ts";
import { scramble } from "../random.ts";

const WARM_UP_MS = 150;

/** An engine crashed, hung or talked nonsense. It loses the game, and is started afresh for the next. */
export class EngineFault extends Failure {
  constructor(problem: string) {
    super("outside", problem);
  }
}

/** What a player said of its move. */
export interface Appraisal {
  /** For the mover: `+35`, or `+M7` for a win in seven plies. */
  readonly score?: string;
  readonly depth?: number;
}

/** `number` is the game's, and `clock` the contestant's own if it has one. */
export interface Contestant {
  newGame(start: Game, rule?: OpeningRule): Promise<void>;
  /** Any wait before it can be asked again, which is not charged to it. */
  ready?(): Promise<void>;
  move(game: Game, number: number, clock?: ClockTime): Promise<Point | null>;
  /** Of its latest move. */
  appraisal?: Appraisal;
  /** One step or more, all its own. The last may be the first move of ordinary play. */
  steps(opening: Opening, number: number, clock?: ClockTime): Promise<readonly OpeningStep[]>;
  close(): Promise<void>;
}

export function botContestant(
  bot: { readonly advise: Advisor; close(): void },
  { level, limits, seed }: { readonly level: number; readonly limits: Limits; readonly seed: number },
): Contestant {
  const request = (number: number) => ({ level, limits, seed: scramble(seed) ^ number });
  let isWarm = false;
  return {
    // Starting Workers and compiling the search must not be charged to the first move.
    async newGame(start) {
      if (!isWarm) await bot.advise(start, { level, limits: { ...limits, ms: WARM_UP_MS } });
      isWarm = true;
    },
    async move(game, number, clock) {
      const asked = request(number);
      const analysis = await (clock ? moveOnClock(bot.advise, game, asked, clock) : bot.advise(game, asked));
      this.appraisal = { score: formatScore(analysis), depth: analysis.depth };
      return analysis.best;
    },
    async steps(opening, number, clock) {
      const ms = clock ? Math.min(limits.ms ?? Infinity, timeForMove(clock).usual) : limits.ms;
      return [await chooseOpeningStep(opening, bot.advise, { ...request(number), limits: { ...limits, ms } })];
    },
    close: () => Promise.resolve(bot.close()),
  };
}
