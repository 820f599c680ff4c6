import type { Attack, Goal, Request } from "../../../lib/gomoku/advisor.ts";
import type { Color, Point } from "../../../lib/gomoku/board.ts";
import { type Game, stonesOf } from "../../../lib/gomoku/game.ts";
import { MAX_SIDE, type Settings } from "../../../lib/gomoku/settings.ts";
import { levelOf } from "../analysis/levels.ts";

const DEFAULT_MS = 1000;
/** Roughly. It only sizes the part of the table in use: a short search is faster with a table that stays in cache. */
const NODES_PER_MS = 1000;

/** A question for the engine, as plain data that can be sent to a Worker. */
export interface Job {
  readonly settings: Settings;
  /** Each stone as `2 * (row * MAX_SIDE + column) + side`. */
  readonly stones: Int32Array;
  readonly turn: Color;
  readonly goal: Goal;
  readonly by: Attack;
  readonly level?: number;
  readonly seed?: number;
  readonly lines: number;
  readonly only?: readonly Point[];
  readonly without?: readonly Point[];
  readonly ms: number;
  readonly nodes: number;
  readonly depth: number;
  readonly threads: number;
  /** When the question was asked, by a clock that all threads share. */
  readonly askedAt: number;
  /** Numbers the searches that share a table. Without it the tables are cleared, so that the answer repeats. */
  readonly age?: number;
  readonly forgets?: boolean;
  /** Helpers fill the shared tables for the main thread, which gives the answer. */
  readonly isHelper?: boolean;
  /** With several threads: the nodes that all of them size the table for, so that they look in the same places. */
  readonly sharedNodes?: number;
}

export function expectedNodesOf({ age, nodes, ms, threads }: Job): number {
  return age === undefined ? nodes : Math.min(nodes, threads * ms * NODES_PER_MS);
}

export function sharedClock(): number {
  return performance.timeOrigin + performance.now();
}

export function jobFor(game: Game, request: Request, age: number): Job {
  const { goal, by = "threats", limits = {}, level, seed, lines = 1 } = request;
  if (by !== "fours" && by !== "threats") throw new RangeError(`by is "fours" or "threats", not ${by}.`);
  const askedAt = sharedClock();
  for (const [name, value] of Object.entries({ ...limits, lines })) {
    if (value !== undefined && !(value >= (name === "ms" ? 0 : 1))) throw new RangeError(`${name} cannot be ${value}.`);
  }
  const nodes = Math.min(limits.nodes ?? Infinity, levelOf(level).nodes);
  const depth = Math.floor(limits.depth ?? Infinity);
  const ms = limits.ms ?? (limits.nodes === undefined && limits.depth === undefined ? DEFAULT_MS : Infinity);
  const repeats = (nodes < Infinity || (depth < Infinity && ms === Infinity)) && (limits.threads ?? 1) < 2;
  return {
    settings: game.settings,
    stones: Int32Array.from(
      stonesOf(game).map(({ row, column, color }) => 2 * (row * MAX_SIDE + column) + (color === "white" ? 1 : 0)),
    ),
    turn: game.turn,
    goal: goal ?? (level === undefined ? "analyze" : "move"),
    by,
    level,
    seed,
    lines,
    only: request.only,
    without: request.without,
    ms,
    nodes,
    depth,
    threads: Math.floor(limits.threads ?? 1),
    askedAt,
    forgets: request.forgets,
    age: repeats ? undefined : age,
  };
}
