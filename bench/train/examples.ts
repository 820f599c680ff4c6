/**
 * Turns a self-play game into what the trainer learns from. `examples.py` reads the result.
 *
 * A move changes the windows of only the cells on its lines, so a game is stored as the states that its cells pass
 * through, each once, and the trainer adds them up as the engine does. Every number is a little-endian 32-bit word.
 *
 *     game       rule set, and the counts of states, positions and choices; then those three lists
 *     state      the cell's four windows; then the position at which it begins and, 16 bits up, that at which it ends
 *     position   flags, the context of threats, the mover's chance in millionths, the number of its choices, the best
 *     choice     its cell's state; 16 bits up its place from the last move, and 24 bits up from the one before
 *
 * Position 0 is the empty board, which holds no states: the sums are of what the stones have changed.
 */
import { Engine } from "../../ai/gomoku/analysis/engine.ts";
import { isBanned } from "../../ai/gomoku/board/bans.ts";
import { type Cell, CELL_MASK } from "../../ai/gomoku/board/grid.ts";
import { MARGIN } from "../../ai/gomoku/board/stone_layer.ts";
import { contextOf, NEAR_COUNT, nearIndex } from "../../ai/gomoku/evaluation/move_features.ts";
import type { SearchContext } from "../../ai/gomoku/search/context.ts";
import { NETWORK_TUNING } from "../../ai/gomoku/search/tuning.ts";
import { FoursWalker } from "../../ai/gomoku/threats/fours_walker.ts";
import { cellToBlock, hasUnstoppableFork, immediateResult } from "../../ai/gomoku/threats/tactics.ts";
import { jobFor } from "../../ai/gomoku/workers/job.ts";
import { samePoint } from "../../lib/gomoku/board.ts";
import { createGame, replay, rewind } from "../../lib/gomoku/game.ts";
import { RULE_SET_NAMES } from "../../lib/gomoku/rules/rule_sets.ts";
import type { SelfPlayGame } from "./games_file.ts";
import { windowAt, withoutStones } from "./windows.ts";

/** A position's flags. */
const WHITE_TO_MOVE = 1;
const HAS_VALUE = 2;
const IS_DRAWN = 4;
const NEVER = 0x7fff;

/** How much of a position's target comes from how the game went on, rather than from its own search. */
const FORESIGHT = 0.95;
/** A chance this near to 0 or 1 is a result that the search has seen. */
const SEEN = 0.002;

const engines = new Map<string, Engine>();

/** Each search's chance, blended with the later ones and the result for as long as the chosen moves were played. */
function targetsOf({ steps, outcome }: SelfPlayGame): number[] {
  const targets = steps.map(({ chance }) => chance);
  if (outcome === "draw") targets.push(0.5);
  for (let index = targets.length - 2; index >= 0; index--) {
    const { played, best, chance } = steps[index];
    if (samePoint(played, best) && chance > SEEN && chance < 1 - SEEN) {
      targets[index] += FORESIGHT * (1 - targets[index + 1] - chance);
    }
  }
  return targets;
}

/** The legal moves that the search would try here, each with its score. */
export function choicesOf({ board, stack }: SearchContext): number[] {
  if (!stack.pushAnswers()) stack.pushCandidates();
  const moves = [...stack.moves.subarray(0, stack.top)];
  stack.top = 0;
  return moves.filter((move) => !isBanned(board, move & CELL_MASK, board.turn));
}

/** The states of one game's cells. */
class CellStates {
  readonly words: number[] = [];
  private readonly current = new Map<Cell, number>();

  constructor(private readonly context: SearchContext, private readonly radius: number) {}

  /** A cell that no stone has touched gets a state that belongs to no position. */
  indexOf(cell: Cell): number {
    return this.current.get(cell) ?? this.add(cell, NEVER, this.windowsOf(cell).map(withoutStones));
  }

  /** Notes the changes made by the stone that led to this position. */
  afterStone(stone: Cell, position: number): void {
    const { steps, stones } = this.context.board;
    const cells = new Set<Cell>();
    for (const step of steps) {
      for (let offset = -this.radius; offset <= this.radius; offset++) cells.add(stone + offset * step);
    }
    for (const cell of cells) {
      if (stones[cell] === MARGIN) continue;
      const life = 5 * this.indexOf(cell) + 4;
      this.words[life] = (this.words[life] & 0xffff) | (position << 16);
      this.add(cell, position, this.windowsOf(cell));
    }
  }

  private windowsOf(cell: Cell): number[] {
    return [0, 1, 2, 3].map((axis) => windowAt(this.context.board.layer, cell, axis, this.radius));
  }

  private add(cell: Cell, position: number, windows: readonly number[]): number {
    const index = this.words.length / 5;
    this.words.push(...windows, position | (NEVER << 16));
    this.current.set(cell, index);
    return index;
  }
}

export function examplesOf(game: SelfPlayGame, radius: number): Int32Array {
  const { settings, opening, steps, outcome } = game;
  const name = JSON.stringify(settings);
  if (!engines.has(name)) engines.set(name, new Engine(new ArrayBuffer(1 << 16)));
  const whole = replay(createGame(settings), [...opening, ...steps.map(({ played }) => played)]).game;
  const targets = targetsOf(game);
  const positions = [0, 0, 0, 0, 0];
  const choices: number[] = [];
  let states: CellStates | undefined;

  for (let count = 1; count < whole.moves.length; count++) {
    const { context, regions } = engines.get(name)!.load(jobFor(rewind(whole, count), { level: 1 }, 0));
    const { board, board: { grid, threats } } = context;
    regions.focus();
    (states ??= new CellStates(context, radius)).afterStone(board.lastMove(1), count);
    const index = count - opening.length;
    // The search never asks the network about a position that is forced or decided.
    const isOpen = index >= 0 && immediateResult(board) === 0 && !cellToBlock(board) && !hasUnstoppableFork(board);
    const hasValue = isOpen && new FoursWalker(board, undefined).tryFours(NETWORK_TUNING.leafFours) === 0;
    // In a lost position the choice says little.
    const cells = isOpen && steps[index].chance > SEEN ? choicesOf(context).map((move) => move & CELL_MASK) : [];
    const best = cells.length > 1 ? cells.indexOf(grid.cellAt(steps[index].best.row, steps[index].best.column)) : -1;
    for (const cell of best < 0 ? [] : cells) {
      const { row, column } = grid.pointOf(cell);
      const [fromLast, fromOwn] = [1, 2].map((back) => whole.moves[count - back])
        .map((move) => move ? nearIndex(row - move.row, column - move.column) : NEAR_COUNT);
      choices.push(states.indexOf(cell) | (fromLast << 16) | (fromOwn << 24));
    }
    positions.push(
      board.turn * WHITE_TO_MOVE + (hasValue ? HAS_VALUE : 0) + (outcome === "draw" ? IS_DRAWN : 0),
      contextOf(threats[board.turn].mask, threats[board.turn ^ 1].mask),
      Math.round(1e6 * (targets[index] ?? 0.5)),
      best < 0 ? 0 : cells.length,
      best,
    );
  }
  const words = states?.words ?? [];
  const header = [RULE_SET_NAMES.indexOf(settings.rules), words.length / 5, positions.length / 5, choices.length];
  return Int32Array.from(header.concat(words, positions, choices));
}
