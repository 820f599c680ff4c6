/**
 * Turns searches and their trees into a batch for the trainer. `examples.py` reads it.
 *
 * A batch is five lists of little-endian 32-bit words, each after its length.
 *
 *     rules      the rule set's row
 *     keys       the windows, by their numbers
 *     changes    for each window that a position's last move changed: its cell's three others, the old one and the new
 *     positions  for each: the number of its changes, the index after the last position below it, flags, the context of
 *                threats, the mover's chance in millionths, the bound that this is, the number of its choices, the best
 *     choices    for each: its cell's four windows, and its place from the last move below that from the one before
 *
 * Each tree begins with a position that has all the root's stones but the last, and teaches nothing.
 */
import { Engine } from "../../ai/gomoku/analysis/engine.ts";
import { type Cell, CELL_MASK, NO_CELL } from "../../ai/gomoku/board/grid.ts";
import { contextOf, NEAR_COUNT, nearTable } from "../../ai/gomoku/evaluation/move_features.ts";
import { overstatementOn } from "../../ai/gomoku/evaluation/network/room.ts";
import type { SearchContext } from "../../ai/gomoku/search/context.ts";
import { chanceOf } from "../../ai/gomoku/search/scores.ts";
import { EXACT } from "../../ai/gomoku/search/transposition.ts";
import { NETWORK_TUNING } from "../../ai/gomoku/search/tuning.ts";
import { FoursWalker } from "../../ai/gomoku/threats/fours_walker.ts";
import { cellToBlock, hasUnstoppableFork, immediateResult } from "../../ai/gomoku/threats/tactics.ts";
import { type Job, jobFor } from "../../ai/gomoku/workers/job.ts";
import { type Point, samePoint } from "../../lib/gomoku/board.ts";
import { createGame } from "../../lib/gomoku/game.ts";
import { RULE_SET_NAMES } from "../../lib/gomoku/rules/rule_sets.ts";
import { MAX_SIDE, type Settings } from "../../lib/gomoku/settings.ts";
import { pointOf, type SelfPlayGame } from "./games_file.ts";
import { choicesOf, NODE_WORDS } from "./search_tree.ts";
import { WindowBoard, WindowNumbers } from "./windows.ts";
import { WordList } from "./word_list.ts";

/** A position's flags. */
const WHITE_TO_MOVE = 1;
const IS_DRAWN = 2;
const IS_ROOT = 4;
const POSITION_WORDS = 8;
const CHANGE_WORDS = 5;
const CHOICE_WORDS = 5;

/** How much of a root's target comes from how the game went on, rather than from its own search. */
const FORESIGHT = 0.92;
/** A shallow search overstates its lead less than a whole one does. */
const INNER_OVERSTATEMENT = 0.87;
/** A chance this near to 0 or 1 is a result that the search has seen. */
const SEEN = 0.002;

/** What a search said of a position. A bound of 0 says nothing. */
interface Label {
  readonly chance: number;
  readonly bound: number;
  /** Only a root has one. Below it the best move is the first that was good enough, which the policy itself chose. */
  readonly best?: Point;
}

/** One kind of game's board. */
interface Bench {
  readonly engine: Engine;
  readonly job: Job;
  readonly context: SearchContext;
  readonly windows: WindowBoard;
  readonly nearPlaces: Int16Array;
}

/** A search's chance, blended with the later ones and the result for as long as the chosen moves were played. */
function targetOf(game: SelfPlayGame, step: number): number {
  if (step === game.steps.length) return 0.5;
  const { played, best, chance } = game.steps[step];
  const goesOn = step + 1 < game.steps.length || game.outcome === "draw";
  if (!goesOn || !samePoint(played, best) || chance <= SEEN || chance >= 1 - SEEN) return chance;
  return chance + FORESIGHT * (1 - targetOf(game, step + 1) - chance);
}

/** Gathers trees of one rule set into a batch. */
export class BatchWriter {
  private readonly numbers: WindowNumbers;
  private readonly benches = new Map<string, Bench>();
  private readonly changes = new WordList();
  private readonly choices = new WordList();
  private positions: number[] = [];
  private rules = 0;

  constructor(win: number) {
    this.numbers = new WindowNumbers(win - 1);
  }

  get positionCount(): number {
    return this.positions.length / POSITION_WORDS;
  }

  /** Adds the position before a step, and its tree if that is wanted. */
  addTree(game: SelfPlayGame, step: number, withInnerNodes = true): void {
    const bench = this.load(game, step);
    const { windows, context: { board, board: { layer: { loaded } } } } = bench;
    const { best, tree = new Uint16Array() } = game.steps[step];
    const flags = game.outcome === "draw" ? IS_DRAWN : 0;
    const overstatement = INNER_OVERSTATEMENT * overstatementOn(game.settings);
    windows.begin();
    const line = [
      this.addPosition(bench, loaded.slice(0, -1), flags),
      this.addPosition(bench, loaded.slice(-1), flags | IS_ROOT, { chance: targetOf(game, step), bound: EXACT, best }),
    ];
    const retreat = (ply: number): void => {
      while (line.length > ply + 2) {
        this.positions[POSITION_WORDS * line.pop()! + 1] = this.positionCount;
        windows.undo();
        if (board.ply > 0) board.undo();
      }
    };
    for (let at = 0; withInnerNodes && at < tree.length; at += NODE_WORDS) {
      const [ply, point, score, bound] = tree.subarray(at, at + NODE_WORDS);
      retreat(ply - 1);
      const { row, column } = pointOf(point);
      const stone = 2 * board.grid.cellAt(row, column) + board.turn;
      board.place(stone >> 1);
      line.push(
        this.addPosition(bench, [stone], flags, { chance: chanceOf((score << 16 >> 16) / overstatement), bound }),
      );
    }
    retreat(-2);
  }

  /** The batch so far. The next tree begins another. */
  take(): Int32Array {
    const lists = [[this.rules], this.numbers.take(), this.changes.take(), this.positions, this.choices.take()];
    const words = new Int32Array(lists.reduce((length, list) => length + 1 + list.length, 0));
    lists.reduce((at, list) => {
      words[at] = list.length;
      words.set(list, at + 1);
      return at + 1 + list.length;
    }, 0);
    this.positions = [];
    return words;
  }

  private load({ settings, opening, steps }: SelfPlayGame, step: number): Bench {
    const bench = this.benchFor(settings);
    const points = [...opening, ...steps.slice(0, step).map(({ played }) => played)];
    const stones = Int32Array.from(points, ({ row, column }, index) => 2 * (row * MAX_SIDE + column) + index % 2);
    bench.engine.load({ ...bench.job, stones, turn: points.length % 2 === 0 ? "black" : "white" }).regions.focus();
    this.rules = RULE_SET_NAMES.indexOf(settings.rules);
    return bench;
  }

  private benchFor(settings: Settings): Bench {
    const name = JSON.stringify(settings);
    if (!this.benches.has(name)) {
      const engine = new Engine(new ArrayBuffer(1 << 16), { networks: [] });
      const job = jobFor(createGame(settings), {}, 0);
      const { context, context: { board: { layer, grid } } } = engine.load(job);
      const windows = new WindowBoard(layer, this.numbers);
      this.benches.set(name, { engine, job, context, windows, nearPlaces: nearTable(grid, (place) => place) });
    }
    return this.benches.get(name)!;
  }

  /** Adds the position on the board, which these stones led to, and returns its index. */
  private addPosition(bench: Bench, stones: readonly number[], flags: number, label?: Label): number {
    const { board, board: { threats, turn } } = bench.context;
    const [changeCount, choiceCount] = [this.changes.length, this.choices.length];
    bench.windows.place(stones, this.changes);
    // The search never asks the network about a position that is forced or decided.
    const isOpen = label && immediateResult(board) === 0 && !cellToBlock(board) && !hasUnstoppableFork(board);
    const hasValue = isOpen &&
      (label.chance < 1 - SEEN || new FoursWalker(board).tryFours(NETWORK_TUNING.leafFours) === 0);
    // Where every move loses the choice says little.
    const hasBest = isOpen && label.best && label.chance > SEEN;
    const best = hasBest ? this.addChoices(bench, board.grid.cellAt(label.best.row, label.best.column)) : -1;
    this.positions.push(
      (this.changes.length - changeCount) / CHANGE_WORDS,
      0,
      flags | (turn * WHITE_TO_MOVE),
      contextOf(threats[turn].mask, threats[turn ^ 1].mask),
      Math.round(1e6 * (label?.chance ?? 0.5)),
      hasValue ? label.bound : 0,
      (this.choices.length - choiceCount) / CHOICE_WORDS,
      best,
    );
    return this.positionCount - 1;
  }

  /** Adds the moves that the search would try, if the best is one of several. Returns its index among them, or -1. */
  private addChoices({ context, windows, nearPlaces }: Bench, best: Cell): number {
    const cells = choicesOf(context).map((move) => move & CELL_MASK);
    if (cells.length < 2 || !cells.includes(best)) return -1;
    const placeFrom = (move: Cell, cell: Cell): number => {
      const index = cell - move + (nearPlaces.length >> 1) - 1;
      return move === NO_CELL || index < 0 || index >= nearPlaces.length ? NEAR_COUNT : nearPlaces[index];
    };
    const [last, own] = [context.board.lastMove(1), context.board.lastMove(2)];
    for (const cell of cells) {
      windows.write(cell, this.choices);
      this.choices.push(placeFrom(last, cell) | (placeFrom(own, cell) << 4));
    }
    return cells.indexOf(best);
  }
}
