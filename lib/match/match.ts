import { Failure } from "../failure.ts";
import { type Color, opponent, type Point } from "../gomoku/board.ts";
import { type Game, type Outcome, play } from "../gomoku/game.ts";
import { describeRefusal } from "../gomoku/wording.ts";

/** An engine crashed, hung or talked nonsense. It loses the game, and is started afresh for the next. */
export class EngineFault extends Failure {
  constructor(problem: string) {
    super("outside", problem);
  }
}

export interface Contestant {
  newGame(opening: Game): Promise<void>;
  /** `seed` differs from game to game. */
  move(game: Game, seed: number): Promise<Point | null>;
  close(): Promise<void>;
}

export type Pair<Item> = readonly [first: Item, second: Item];

export interface MatchGame {
  readonly number: number;
  readonly game: Game;
  readonly firstColor: Color;
  readonly outcome: Outcome;
  /** Why the loser lost, if it was not on the board. */
  readonly forfeit?: string;
  readonly longestMs: Pair<number>;
}

export interface MatchPlan {
  readonly games: number;
  readonly concurrency: number;
  /** A game that reaches this many moves is a draw. */
  readonly mostMoves: number;
  readonly opening: (pair: number) => Promise<Game> | Game;
  /** Called once for each game that may be under way at a time. */
  readonly contestants: () => Pair<Contestant>;
  /** Returns false to start no more pairs. */
  readonly onGame: (result: MatchGame) => boolean;
}

export function firstPlayersScore({ outcome, firstColor }: MatchGame): number {
  return outcome === "draw" ? 0.5 : Number(outcome === firstColor);
}

async function playGame(
  contestants: Pair<Contestant>,
  opening: Game,
  number: number,
  mostMoves: number,
): Promise<MatchGame> {
  const firstColor: Color = number % 2 === 0 ? "black" : "white";
  const seatOf = (color: Color): number => color === firstColor ? 0 : 1;
  const longestMs: [number, number] = [0, 0];
  let game = opening;
  let mover: Color = "black";
  try {
    for (mover of ["black", "white"] as const) await contestants[seatOf(mover)].newGame(opening);
    while (!game.outcome && game.moves.length < mostMoves) {
      mover = game.turn;
      const start = performance.now();
      const point = await contestants[seatOf(mover)].move(game, number);
      longestMs[seatOf(mover)] = Math.max(longestMs[seatOf(mover)], performance.now() - start);
      const result = point && play(game, point);
      if (!result?.ok) {
        throw new EngineFault(
          result ? `played an illegal move: ${describeRefusal(result.refusal, game.settings)}` : "gave no move",
        );
      }
      game = result.game;
    }
  } catch (error) {
    if (!(error instanceof EngineFault)) throw error;
    return { number, game, firstColor, longestMs, outcome: opponent(mover), forfeit: error.message };
  }
  return { number, game, firstColor, longestMs, outcome: game.outcome ?? "draw" };
}

/** Plays each opening twice, with the colors swapped, several pairs at a time. */
export async function playMatch(plan: MatchPlan): Promise<void> {
  let nextPair = 0;
  let goesOn = true;
  const playPairs = async (): Promise<void> => {
    const contestants = plan.contestants();
    try {
      while (goesOn && 2 * nextPair < plan.games) {
        const pair = nextPair++;
        const opening = await plan.opening(pair);
        for (const number of [2 * pair, 2 * pair + 1]) {
          if (!plan.onGame(await playGame(contestants, opening, number, plan.mostMoves))) goesOn = false;
        }
      }
    } finally {
      goesOn = false;
      await Promise.all(contestants.map((contestant) => contestant.close()));
    }
  };
  const ends = await Promise.allSettled(Array.from({ length: Math.min(plan.concurrency, plan.games / 2) }, playPairs));
  for (const end of ends) if (end.status === "rejected") throw end.reason;
}
