/**
 * What the main search looks at on a board of several regions. It cannot take them all, since it would try the fours of
 * every spent fight in every order. So the policy looks at them all, and the search takes the fights that it points to.
 */
import { type Cell, CELL_BITS, CELL_MASK } from "../board/grid.ts";
import type { Focus } from "../board/search_board.ts";
import { MOVE_SCORE_UNIT } from "../evaluation/move_features.ts";
import { sweepRegions } from "../regions/region_proofs.ts";
import type { SearchContext } from "../search/context.ts";
import { FOUR, FOUR_PLUS } from "../threats/threats.ts";
import { SWEEP_SHARE } from "./proofs.ts";
import type { Question } from "./question.ts";

/** With more cells than this, about twenty fights, the policy looks only at so many of each side's hottest regions. */
const MOST_SURVEYED_CELLS = 5000;
const SURVEYED_REGIONS = 10;
/** For each side: how many fights are taken, and how far below its likeliest move their best may score. */
const MOST_FIGHTS = 2;
const WIDEST_GAP = 2 * MOVE_SCORE_UNIT;
/** For each side. A node's cost follows the candidates, and a single fight has about twice this many. */
const MOST_CANDIDATES = 32;

/** A side's candidates with their scores, the likeliest first. */
function scoredMoves({ board, stack }: SearchContext, focus: Focus, side: number): Int32Array {
  board.focus(focus, side);
  const moves = Int32Array.from(focus.candidates);
  stack.scores.policy.addScores(moves, 0, moves.length);
  return moves.sort().reverse();
}

/** A side's best move in each of its likeliest fights. A bare four can wait, so it does not make a fight urgent. */
function likeliestFights({ context, context: { board }, regions }: Question, survey: Focus, side: number): Cell[] {
  const moves = scoredMoves(context, survey, side)
    .filter((move) => ![FOUR, FOUR_PLUS].includes(board.threatAt(move & CELL_MASK, side)));
  const centers: Cell[] = [];
  for (const move of moves) {
    if (centers.length === MOST_FIGHTS || (moves[0] >> CELL_BITS) - (move >> CELL_BITS) > WIDEST_GAP) break;
    const cell = move & CELL_MASK;
    if (centers.every((center) => board.grid.distance(center, cell) > regions.regionRadius)) centers.push(cell);
  }
  return centers;
}

/** Where the last two stones fell, each side's likeliest fights, and a region that the opponent would win. */
export function chooseRegions(question: Question): Cell[] {
  const { context, regions, level } = question;
  if (regions.isOneRegion) return [];
  const sweep = sweepRegions(context, regions, regions.turn ^ 1, level.usesSolver ? SWEEP_SHARE / 2 : 0).next();
  const known = [
    ...context.board.layer.loaded.slice(-2).map((stone) => stone >> 1),
    ...sweep.done ? [] : [sweep.value],
  ];
  if (context.budget.usedShare() >= 1) return known;
  const survey = regions.cells.length <= MOST_SURVEYED_CELLS
    ? regions.whole()
    : regions.around([...known, ...[0, 1].flatMap((side) => regions.regionsOf(side).slice(0, SURVEYED_REGIONS))]);
  return [...known, ...[0, 1].flatMap((side) => likeliestFights(question, survey, side))];
}

/** The regions round `centers`. Each side's likeliest moves start as candidates; others join as play comes near. */
export function searchFocus({ context, regions }: Question, centers: readonly Cell[]): Focus {
  if (regions.isOneRegion) return regions.whole();
  const focus = regions.around(centers);
  const moves = [0, 1].flatMap((side) => [...scoredMoves(context, focus, side).subarray(0, MOST_CANDIDATES)]);
  return { ...focus, candidates: [...new Set(moves.map((move) => move & CELL_MASK))], salt: ~focus.salt };
}
