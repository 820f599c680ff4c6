import {
  type Board,
  type Color,
  EMPTY,
  emptyBoard,
  opponent,
  type Point,
  ScratchBoard,
  type Stone,
  stoneAt,
} from "./board.ts";
import { findLegalMove, judge } from "./referee.ts";
import { type Settings, settingsProblem, withDefaults } from "./settings.ts";
import type { Ban, Verdict } from "./verdict.ts";

export type Outcome = Color | "draw";

/** A game of Gomoku. It never changes: a move gives a new one. */
export interface Game {
  readonly settings: Settings;
  readonly board: Board;
  /** Stones that were on the board before the first move. */
  readonly setup: readonly Stone[];
  /** Colors alternate, except where a player had no legal move and passed. */
  readonly moves: readonly Stone[];
  readonly turn: Color;
  readonly outcome: Outcome | null;
  readonly winningLine: readonly Point[];
}

export interface Refusal {
  readonly code: Ban | "off-board" | "occupied" | "game-over";
  readonly point: Point;
  /** For a ban, the stones that caused it. */
  readonly stones: readonly Point[];
}

export type MoveResult =
  /**
   * `overline` holds a run that the move made too long to win, and is otherwise empty. Under Caro rules there is also
   * `blocked`, when the move made a line that would have won but for the stones at both its ends.
   */
  | { readonly ok: true; readonly game: Game; readonly overline: readonly Point[]; readonly blocked?: readonly Point[] }
  | { readonly ok: false; readonly refusal: Refusal };

/** `game` holds every move before the refused one, if one was refused. */
export interface Replay {
  readonly game: Game;
  readonly refusal?: Refusal;
  readonly overline: readonly Point[];
  readonly blocked?: readonly Point[];
}

/**
 * Starts a game: 19x19, five in a row and house rules, unless told otherwise. Impossible settings throw a `RangeError`.
 *
 * ```ts
 * import assert from "node:assert/strict";
 * import { createGame } from "@fives/fives/gomoku";
 *
 * const game = createGame({ rows: 15, columns: 15, rules: "freestyle" });
 * assert.equal(game.turn, "black");
 * ```
 */
export function createGame(chosen: Partial<Settings> = {}): Game {
  const settings = withDefaults(chosen);
  const problem = settingsProblem(settings);
  if (problem) throw new RangeError(problem);
  const board = emptyBoard(settings.rows, settings.columns);
  return { settings, board, setup: [], moves: [], turn: "black", outcome: null, winningLine: [] };
}

/**
 * Plays a move for the side whose turn it is. A move that the rules refuse is a value, not an exception.
 *
 * ```ts
 * import assert from "node:assert/strict";
 * import { createGame, play } from "@fives/fives/gomoku";
 *
 * const first = play(createGame(), { row: 9, column: 9 });
 * assert(first.ok);
 * const second = play(first.game, { row: 9, column: 9 });
 * assert(!second.ok);
 * assert.equal(second.refusal.code, "occupied");
 * ```
 */
export function play(game: Game, point: Point): MoveResult {
  const { game: next, refusal, ...runs } = replay(game, [point]);
  return refusal ? { ok: false, refusal } : { ok: true, game: next, ...runs };
}

/** Plays many moves, in time linear in their number, and stops at the first that is refused. */
export function replay(start: Game, points: readonly Point[]): Replay {
  const { settings } = start;
  const scratch = new ScratchBoard(start.board);
  const nextTurn = turnKeeper(scratch, settings);
  const played: Stone[] = [];
  let { turn, outcome, winningLine } = start;
  let refusal: Refusal | undefined;
  let last: Verdict | undefined;

  for (const point of points) {
    const verdict = outcome ? refuse("game-over", point) : rule(scratch, settings, point, turn);
    if ("code" in verdict) {
      refusal = verdict;
      break;
    }
    scratch.set(point, turn);
    played.push({ row: point.row, column: point.column, color: turn });
    last = verdict;
    if (verdict.kind === "win") [outcome, winningLine] = [turn, verdict.stones];
    const next = outcome ? undefined : nextTurn(opponent(turn));
    if (!next) outcome ??= "draw";
    turn = next ?? opponent(turn);
  }
  const moves = start.moves.concat(played);
  return {
    game: { ...start, board: scratch.board, moves, turn, outcome, winningLine },
    refusal,
    overline: last?.kind === "overline" ? last.stones : [],
    ...last?.kind === "blocked" && { blocked: last.stones },
  };
}

/** Whether the rule set forbids the move, rather than the square or the game being closed to anyone. */
export function isBan(code: Refusal["code"]): code is Ban {
  return code !== "off-board" && code !== "occupied" && code !== "game-over";
}

function refuse(code: Refusal["code"], point: Point, stones: readonly Point[] = []): Refusal {
  return { code, point, stones };
}

/** Says why a square cannot take a stone, whatever the rules. */
export function squareRefusal(board: Board, point: Point): Refusal | undefined {
  const square = stoneAt(board, point);
  if (square !== EMPTY) return refuse(square ? "occupied" : "off-board", point);
}

function rule(scratch: ScratchBoard, settings: Settings, point: Point, color: Color): Verdict | Refusal {
  const verdict = squareRefusal(scratch.board, point) ?? judge(scratch, settings, point, color);
  return "ban" in verdict ? refuse(verdict.ban, point, verdict.stones) : verdict;
}

/**
 * Makes a function that says who moves: the color that is due, the other if that one must pass, or nobody.
 * Each look for a legal move starts where the last one ended, which keeps a long replay linear.
 */
export function turnKeeper(scratch: ScratchBoard, settings: Settings): (due: Color) => Color | undefined {
  const lastLegal = { black: { row: 0, column: 0 }, white: { row: 0, column: 0 } };
  return (due) =>
    [due, opponent(due)].find((color) => {
      const point = findLegalMove(scratch, settings, color, lastLegal[color]);
      if (point) lastLegal[color] = point;
      return point;
    });
}

/**
 * Takes back the last move, if there is one.
 *
 * ```ts
 * import assert from "node:assert/strict";
 * import { createGame, play, undo } from "@fives/fives/gomoku";
 *
 * const result = play(createGame(), { row: 0, column: 0 });
 * assert(result.ok);
 * assert.deepEqual(undo(result.game), createGame());
 * ```
 */
export function undo(game: Game): Game {
  return rewind(game, game.moves.length - 1);
}

/** The game as it was after its first `count` moves. */
export function rewind(game: Game, count: number): Game {
  const removed = game.moves[count];
  if (!removed) return game;
  const scratch = new ScratchBoard(game.board);
  for (const move of game.moves.slice(count)) scratch.set(move, EMPTY);
  const { board } = scratch;
  return { ...game, board, moves: game.moves.slice(0, count), turn: removed.color, outcome: null, winningLine: [] };
}

/** Every stone on the board, in the order it was put there. */
export function stonesOf(game: Game): readonly Stone[] {
  return game.setup.length === 0 ? game.moves : game.setup.concat(game.moves);
}
