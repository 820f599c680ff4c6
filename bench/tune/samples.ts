/** Turns self-play games into examples for the evaluation and for the move ordering. */
import { isBanned } from "../../ai/gomoku/board/bans.ts";
import { contextIndex } from "../../ai/gomoku/board/code_tables.ts";
import { type Cell, CELL_MASK } from "../../ai/gomoku/board/grid.ts";
import { allPatterns, isBare, TERM_COUNT } from "../../ai/gomoku/board/patterns.ts";
import type { SearchBoard } from "../../ai/gomoku/board/search_board.ts";
import { cellToBlock, hasUnstoppableFork, immediateResult } from "../../ai/gomoku/board/tactics.ts";
import { FIVE } from "../../ai/gomoku/board/threats.ts";
import { Engine } from "../../ai/gomoku/engine.ts";
import { jobFor } from "../../ai/gomoku/job.ts";
import { FoursSearch } from "../../ai/gomoku/search/fours.ts";
import { TUNING } from "../../ai/gomoku/search/tuning.ts";
import type { Searcher } from "../../ai/gomoku/searcher.ts";
import { CONTEXT_COUNT, NEAR_COUNT, NEAR_RADIUS, nearIndex } from "../../ai/gomoku/weights/weights.ts";
import { parsePoint } from "../../lib/gomoku/coordinates.ts";
import { positionsOf, type SelfPlayGame } from "./games_file.ts";

const PATTERN_COUNT = allPatterns().shapes.length;

/** A model has two tables by pattern, whose weights are sums of terms, and then weights that stand alone. */
export const FIRST_PLAIN_FEATURE = 2 * PATTERN_COUNT;
export const FIRST_PLAIN_WEIGHT = 2 * TERM_COUNT;
export const EVALUATION_PARTS = { moving: TERM_COUNT, waiting: TERM_COUNT, context: CONTEXT_COUNT };
export const ORDERING_PARTS = {
  attack: TERM_COUNT,
  defense: TERM_COUNT,
  nearLast: NEAR_COUNT,
  nearOwn: NEAR_COUNT,
  underThreat: FIVE + 1,
};
export const FEATURES_PER_MOVE = 5;
/** A feature of the ordering that always weighs nothing. */
const ABSENT = FIRST_PLAIN_FEATURE + 2 * NEAR_COUNT + FIVE + 1;

/** How much of a position's target comes from how the game went on, rather than from its own search. */
const FORESIGHT = 0.7;

export interface Sample {
  /** The rule set, or for renju `renju-0` or `renju-1` by the side to move. */
  readonly group: string;
  readonly features: Uint16Array;
  /** For the evaluation, the mover's chance. For the ordering, the index of the best move. */
  readonly target: number;
}

export interface Samples {
  readonly evaluation: Sample[];
  readonly ordering: Sample[];
}

export function samplesOf(games: readonly SelfPlayGame[]): Samples {
  const samples: Samples = { evaluation: [], ordering: [] };
  const engines = new Map<string, Engine>();
  for (const game of games) {
    const { rules } = game.settings;
    if (!engines.has(rules)) engines.set(rules, new Engine());
    const targets = targetsOf(game);
    positionsOf(game).forEach((position, index) => {
      const { searcher, scene } = engines.get(rules)!.load(jobFor(position, {}, 0));
      const { board, budget } = searcher;
      const cells = scene.focus();
      if (immediateResult(board) !== 0 || cellToBlock(board) || hasUnstoppableFork(board)) return;
      const group = rules === "renju" ? `renju-${board.turn}` : rules;
      if (new FoursSearch(board, budget).findWin(TUNING.leafFours) === 0) {
        samples.evaluation.push({ group, features: evaluationFeatures(board, cells), target: targets[index] });
      }
      const [, best, chance] = game.steps[index];
      const { row, column } = parsePoint(best)!;
      // In a lost position the choice says little.
      const ordering = chance > 0.01 && orderingSample(searcher, board.grid.cellAt(row, column));
      if (ordering) samples.ordering.push({ group, ...ordering });
    });
  }
  return samples;
}

/** Each search's chance, blended with the later ones for as long as the chosen moves were played. */
function targetsOf({ steps }: SelfPlayGame): number[] {
  const targets = steps.map(([, , chance]) => chance);
  for (let index = steps.length - 2; index >= 0; index--) {
    const [played, best, chance] = steps[index];
    if (played === best && chance > 0.01 && chance < 0.99) {
      targets[index] += FORESIGHT * (1 - targets[index + 1] - chance);
    }
  }
  return targets;
}

/** The mover's pattern on a cell and the opponent's. */
function patternsAt({ codes, turn }: SearchBoard, cell: Cell): [number, number] {
  const { ofCode } = allPatterns();
  return [ofCode[(codes[cell] >>> (16 * turn)) & 0xffff], ofCode[(codes[cell] >>> (16 - 16 * turn)) & 0xffff]];
}

function evaluationFeatures(board: SearchBoard, cells: readonly Cell[]): Uint16Array {
  const { shapes } = allPatterns();
  const { threats, turn } = board;
  const features = [FIRST_PLAIN_FEATURE + contextIndex(0, threats[turn].mask, threats[turn ^ 1].mask)];
  for (const cell of cells) {
    const [own, other] = patternsAt(board, cell);
    if (!isBare(shapes[own])) features.push(own);
    if (!isBare(shapes[other])) features.push(PATTERN_COUNT + other);
  }
  return Uint16Array.from(features);
}

function orderingSample({ board, stack }: Searcher, best: Cell): Omit<Sample, "group"> | undefined {
  const isThreatened = stack.pushAnswers();
  if (!isThreatened) stack.pushCandidates();
  const cells = Array.from(stack.moves.subarray(0, stack.top), (move) => move & CELL_MASK)
    .filter((cell) => !isBanned(board, cell, board.turn));
  stack.top = 0;
  if (cells.length < 2 || !cells.includes(best)) return undefined;

  const near = (cell: Cell, back: number): number => {
    const [point, last] = [board.grid.pointOf(cell), board.grid.pointOf(board.lastMove(back))];
    if (board.grid.distance(cell, board.lastMove(back)) > NEAR_RADIUS) return ABSENT;
    return FIRST_PLAIN_FEATURE + (back - 1) * NEAR_COUNT + nearIndex(point.row - last.row, point.column - last.column);
  };
  const features = new Uint16Array(FEATURES_PER_MOVE * cells.length);
  cells.forEach((cell, index) => {
    const [own, other] = patternsAt(board, cell);
    const answer = isThreatened ? FIRST_PLAIN_FEATURE + 2 * NEAR_COUNT + board.threatAt(cell, board.turn) : ABSENT;
    features.set([own, PATTERN_COUNT + other, near(cell, 1), near(cell, 2), answer], FEATURES_PER_MOVE * index);
  });
  return { features, target: cells.indexOf(best) };
}
