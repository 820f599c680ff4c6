import {
  type Board,
  type Color,
  EMPTY,
  emptyBoard,
  isPass,
  type Move,
  opponent,
  PASS,
  type Pass,
  type Point,
  ScratchBoard,
  type Stone,
  stoneAt,
  stonesAmong,
} from "./board.ts";
import { findLegalMove, judge } from "./referee.ts";
import { RULE_SETS } from "./rules/rule_sets.ts";
import { type Settings, settingsProblem, withDefaults } from "./settings.ts";
import type { Ban, Verdict } from "./verdict.ts";

export type Outcome = Color | "draw";

/** A game of Gomoku. It never changes: a move gives a new one. */
export interface Game {
  readonly settings: Settings;
  readonly board: Board;
  /** Stones that were on the board before the first move. */
  readonly setup: readonly Stone[];
  /** The stones that were played. Colors alternate, except after a pass, whether chosen or for want of a legal move. */
  readonly moves: readonly Stone[];
  /** Only once a player has chosen to pass: the stones and those passes, in order. */
  readonly history?: readonly Move[];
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

export interface PassRefusal {
  readonly code: "no-passing" | "early-pass" | "ended";
}

export type PassResult = { readonly ok: true; readonly game: Game } | {
  readonly ok: false;
  readonly refusal: PassRefusal;
};

/** `game` holds every move before the refused one, if one was refused. */
export interface Replay {
  readonly game: Game;
  readonly refusal?: Refusal;
  readonly overline: readonly Point[];
  readonly blocked?: readonly Point[];
}

/** An empty board, with the defaults for what is not chosen. Impossible settings throw a `RangeError`. */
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

/**
 * Gives up the turn, which renju allows after the third move. Two passes in a row draw the game.
 *
 * ```ts
 * import assert from "node:assert/strict";
 * import { createGame, pass } from "@fives/fives/gomoku";
 *
 * const result = pass(createGame({ rules: "renju" }));
 * assert(!result.ok);
 * assert.equal(result.refusal.code, "early-pass");
 * ```
 */
export function pass(game: Game): PassResult {
  const refusal = passRefusal(game);
  return refusal ? { ok: false, refusal } : { ok: true, game: replay(game, [PASS]).game };
}

/** Why the side to move may not pass, or with `count` could not after so many moves. Set-up stones count as moves. */
export function passRefusal(game: Game, count = historyOf(game).length): PassRefusal | undefined {
  const { passesAfter } = RULE_SETS[game.settings.rules];
  if (passesAfter === undefined) return { code: "no-passing" };
  if (game.setup.length + count < passesAfter) return { code: "early-pass" };
  if (game.outcome && count === historyOf(game).length) return { code: "ended" };
}

/** Every move, with the passes that were chosen. A move's number is its place here. */
export function historyOf(game: Game): readonly Move[] {
  return game.history ?? game.moves;
}

/** Whether the last move was a pass, so that another would draw. */
export function hasJustPassed(game: Game): boolean {
  return isPass(game.history?.at(-1));
}

/** The fields of a game that list these moves. */
export function listsOf(history: readonly Move[]): Pick<Game, "moves" | "history"> {
  return history.some(isPass) ? { moves: stonesAmong(history), history } : { moves: history as readonly Stone[] };
}

/**
 * Plays many moves, in time linear in their number, and stops at the first that is refused. It takes any pass, and
 * ignores one after the end: whether a player may choose to pass is for `passRefusal` to say.
 */
export function replay(start: Game, points: Iterable<Point | Pass>): Replay {
  const { settings } = start;
  const scratch = new ScratchBoard(start.board);
  const nextTurn = turnKeeper(scratch, settings);
  const played: Move[] = [];
  let { turn, outcome, winningLine } = start;
  let refusal: Refusal | undefined;
  let last: Verdict | undefined;

  for (const point of points) {
    if (isPass(point)) {
      if (outcome) continue;
      const isSecond = isPass(played.at(-1) ?? start.history?.at(-1));
      played.push({ ...PASS, color: turn });
      // An opponent who has no legal move has to pass too.
      if (isSecond || nextTurn(opponent(turn)) === turn) outcome = "draw";
      [turn, last] = [opponent(turn), undefined];
      continue;
    }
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
  return {
    game: { ...start, board: scratch.board, ...listsOf(historyOf(start).concat(played)), turn, outcome, winningLine },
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
 * Takes back the last move or pass, if there is one.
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
  return rewind(game, historyOf(game).length - 1);
}

/** The game as it was after the first `count` moves of its history. */
export function rewind(game: Game, count: number): Game {
  const { history = game.moves, ...rest } = game;
  const removed = history[count];
  if (!removed) return game;
  const scratch = new ScratchBoard(game.board);
  for (const stone of stonesAmong(history.slice(count))) scratch.set(stone, EMPTY);
  const { board } = scratch;
  return { ...rest, board, ...listsOf(history.slice(0, count)), turn: removed.color, outcome: null, winningLine: [] };
}

/** Every stone on the board, in the order it was put there. */
export function stonesOf(game: Game): readonly Stone[] {
  return game.setup.length === 0 ? game.moves : game.setup.concat(game.moves);
}
