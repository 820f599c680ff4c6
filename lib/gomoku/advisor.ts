import type { Point } from "./board.ts";
import type { Game } from "./game.ts";

export const MIN_LEVEL = 1;
export const MAX_LEVEL = 8;
/** That of a player who has finished no game yet. */
export const DEFAULT_LEVEL = 2;
/** Only a proof is certain. */
export const LEAST_CHANCE = 0.001;
export const MAX_THREADS = 64;
export const MAX_HASH_BYTES = 1 << 30;

/** The search stops at whichever limit comes first. With none of `ms`, `nodes` and `depth` it has one second. */
export interface Limits {
  readonly ms?: number;
  /** With one thread, a limit on nodes alone gives the same answer every time. */
  readonly nodes?: number;
  /** The last depth that the main search goes to, in plies. It repeats as a limit on nodes does. */
  readonly depth?: number;
  readonly threads?: number;
  /** A ceiling on the size of the search's tables. */
  readonly memoryBytes?: number;
  /** The size wanted for the table of searched positions: 32 MB unless this says otherwise, and at most 1 GB. */
  readonly hashBytes?: number;
}

/**
 * - `move`: choose a move, and answer early when there is nothing to think about.
 * - `analyze`: judge the position, and try to prove a win or a loss that the search sees.
 * - `solve`: only look for a proof that the side to move wins by threats.
 * - `defend`: only look for a proof that the side to move loses, and for its longest resistance.
 */
export type Goal = "move" | "analyze" | "solve" | "defend";

/** What every attacking move of a win must be: a four, or else a four or a move that threatens a win by fours. */
export type Attack = "fours" | "threats";

export interface Request {
  /** `analyze` unless a level is given. */
  readonly goal?: Goal;
  /** The kind of win that `solve` looks for: by threats, unless it says otherwise. By fours it finds the shortest. */
  readonly by?: Attack;
  readonly limits?: Limits;
  /** Play a move at this strength, from 1 to 8. Unless a `goal` is given, level 8 follows a proof that ships with Fives. */
  readonly level?: number;
  /** Varies the choice among moves that are about as good. */
  readonly seed?: number;
  /** How many of the best moves to report. Moves that the position's symmetry makes equal count as one. */
  readonly lines?: number;
  /** The only moves to choose from, and moves to leave out. */
  readonly only?: readonly Point[];
  readonly without?: readonly Point[];
  /** Empties the table of searched positions first. */
  readonly forgets?: boolean;
  /** Ends the search at once; the answer is the best found so far. */
  readonly signal?: AbortSignal;
  readonly onProgress?: (analysis: Analysis) => void;
}

export interface Variation {
  /** Legal moves from the position, starting with the side to move. */
  readonly line: readonly Point[];
  /** The estimated chance, from 0 to 1, that the side to move wins, counting a draw as half a win. */
  readonly chance: number;
  /** The estimated chance of a draw, where the network judges and nothing is proved. */
  readonly drawChance?: number;
  /** Plies to a proven win, negative for a proven loss, otherwise null. */
  readonly winIn: number | null;
}

export interface Analysis extends Variation {
  /** Null when the game is over, or when the goal was a proof and there is none. */
  readonly best: Point | null;
  /** The best moves, best first. */
  readonly lines: readonly Variation[];
  /** Whether it is certain that the side to move has no win by threats, or none by fours if `by` asked for that. */
  readonly noWinByThreats: boolean;
  /** The opponent has just passed, and no stone is as good as drawing by a second pass. `best` is then the best stone. */
  readonly drawsByPass?: boolean;
  /** Set if the move comes from a proof that ships with Fives, and nothing was searched. */
  readonly followsProof?: true;
  readonly depth: number;
  /** Stones placed by the search, threat search included. */
  readonly nodes: number;
  readonly ms: number;
}

/** Whatever can be asked about a game: a bot, or an outside engine. */
export type Advisor = (game: Game, request?: Request) => Promise<Analysis>;

export interface GomokuBot {
  /** Asks about a game. */
  readonly advise: Advisor;
  /** Whether the bot thinks in Workers, and so can use several threads. */
  readonly usesWorkers: boolean;
  /** Ends the bot's Workers, which would otherwise keep a Deno program running. */
  close(): void;
}

export interface OutsideMove {
  readonly point: Point;
  /** For the mover, on the engine's own scale. */
  readonly score?: string;
  readonly depth?: number;
}

/** An engine that is not Fives. */
export interface Outsider {
  readonly name: string;
  /** It gives nothing once the signal has stopped it, and throws a `Failure` if it crashes or breaks the rules. */
  move(game: Game, ms: number, signal?: AbortSignal): Promise<OutsideMove | undefined>;
  close(): Promise<void>;
}

/** What there is to say when nothing has been searched. */
export const NO_ANALYSIS: Analysis = {
  best: null,
  line: [],
  lines: [],
  chance: 0.5,
  winIn: null,
  noWinByThreats: false,
  depth: 0,
  nodes: 0,
  ms: 0,
};
