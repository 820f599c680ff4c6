/** Analysis: the main search and the solver take turns, so that no line says what a short proof would deny. */
import type { Variation } from "../../../lib/gomoku/advisor.ts";
import { samePoint } from "../../../lib/gomoku/board.ts";
import type { Cell } from "../board/grid.ts";
import type { Focus } from "../board/search_board.ts";
import { proveMove } from "../proof/solver.ts";
import { ITERATIONS_AFTER_RESULT, nextDepth, searchDepth } from "../search/deepening.ts";
import { isDecided, type RootMove } from "../search/root_move.ts";
import { DECISIVE, scoreOfResult } from "../search/scores.ts";
import { provedLoss } from "./proofs.ts";
import type { Question } from "./question.ts";
import { LEAST_UNPROVED_CHANCE, provedVariation, searchedVariations } from "./variations.ts";

/** An iteration leaves the rest of what remains for checking the lines that it ends with. */
const ITERATION_SHARE = 0.9;
/** The solver's nodes for each of the main search's, against lines that the search believes in. */
const CHECK_RATIO = 0.2;
/** For each line besides, since the first iterations are too small to pay for any proof. */
const LEAST_NODES_PER_LINE = 50;
/** The same for a win or a loss that the search has seen, and the least that one is given. */
const SEEN_RATIO = 4;
const LEAST_NODES_IF_SEEN = 2000;

/** Hears of each finished depth. The lines are read from the table only if it asks for them. */
export type DepthListener = (depth: number, lines: () => Variation[]) => void;

/** The moves at the root. One that is proved to win or lose is searched no more. */
interface Root {
  readonly open: RootMove[];
  readonly wins: Variation[];
  readonly losses: Variation[];
}

/**
 * The job's number of best moves, with proofs where they can be had. It uses the whole budget unless every line is
 * decided. The board has `focus` already.
 */
export function checkedLines(
  question: Question,
  open: RootMove[],
  focus: Focus,
  onDepth: DepthListener,
): Variation[] {
  const { context, context: { budget }, regions, job, level } = question;
  const root: Root = { open, wins: [], losses: [] };
  let [depth, deepest, decided] = [1, 0, 0];
  let isLossTried = false;
  for (let isLast = false; !isLast;) {
    const wanted = job.lines - root.wins.length;
    const nodesBefore = budget.nodes;
    budget.beginPhase(ITERATION_SHARE);
    if (searchDepth(context, open, wanted, depth)) {
      if (Math.floor(depth) > deepest) onDepth(deepest = Math.floor(depth), () => linesOf(question, root));
      decided = open.slice(0, wanted).every(isDecided) ? decided + 1 : 0;
      depth = nextDepth(context, depth, level.maxDepth);
    }
    isLast = depth > level.maxDepth || decided > ITERATIONS_AFTER_RESULT || budget.usedShare() >= 1;

    const seemsLost = root.wins.length === 0 && isSeenLost(open[0]);
    if (!seemsLost || job.lines > 1) {
      const nodes = isLast && decided > 0 ? Infinity : budget.nodes - nodesBefore;
      // The moves that move up have no exact scores yet. The table makes the early iterations cheap.
      if (checkBest(question, root, wanted, nodes)) [depth, decided, isLast] = [1, 0, budget.usedShare() >= 1];
    }
    isLast ||= open.length === 0 || root.wins.length >= job.lines;
    if (root.wins.length === 0 && (seemsLost || open.length === 0) && (isLast || !isLossTried)) {
      isLossTried = true;
      const lines = linesOf(question, root);
      const loss = provedLoss(question);
      if (loss) return allLost(question, loss, [...root.losses, ...lines]);
    }
    if (!regions.isOneRegion) context.board.focus(focus, regions.turn);
  }
  return linesOf(question, root);
}

function isSeenLost(move: RootMove): boolean {
  return isDecided(move) && move.score < 0;
}

/** Sets the solver on the best open moves, after a search of so many nodes. Returns whether it settled any. */
function checkBest(question: Question, { open, wins, losses }: Root, wanted: number, searchNodes: number): boolean {
  const best = open.slice(0, wanted);
  const count = open.length;
  for (const [rank, move] of best.entries()) {
    const nodes = isDecided(move) ? LEAST_NODES_IF_SEEN + SEEN_RATIO * searchNodes : CHECK_RATIO * searchNodes;
    const mostNodes = LEAST_NODES_PER_LINE + Math.ceil(nodes / best.length);
    question.context.budget.beginSolverPhase(1 / (best.length - rank), mostNodes);
    const proved = provedMove(question, move.cell, move.score >= DECISIVE);
    if (!proved) continue;
    (proved.winIn! > 0 ? wins : losses).push(proved);
    open.splice(open.indexOf(move), 1);
  }
  return open.length < count;
}

/** On a crowded board the solver cannot afford to see every cell, and a proof must. */
function provedMove({ context, regions }: Question, cell: Cell, wins: boolean): Variation | undefined {
  if (regions.isCrowded) return undefined;
  if (!regions.isOneRegion) regions.focusOnAll();
  const proof = proveMove(context, cell, wins, true);
  return proof ? provedVariation(context, proof, wins ? 1 : -1) : undefined;
}

/** The quickest win, or the longest resistance, first. */
function byResult(first: Variation, second: Variation): number {
  return scoreOfResult(second.winIn!, 0) - scoreOfResult(first.winIn!, 0);
}

function linesOf({ context, job }: Question, { open, wins, losses }: Root): Variation[] {
  const lines = [...wins.toSorted(byResult), ...searchedVariations(context, open.slice(0, job.lines))];
  const [longest, ...others] = losses.toSorted(byResult);
  const resistsBest = longest && wins.length === 0 &&
    (open.length === 0 || (isSeenLost(open[0]) && scoreOfResult(longest.winIn!, 0) > open[0].score));
  // The first line speaks for the position, and that its move loses does not prove that every move does.
  if (resistsBest) lines.unshift({ line: longest.line, chance: LEAST_UNPROVED_CHANCE, winIn: null });
  else if (longest) lines.push(longest);
  return [...lines, ...others].slice(0, job.lines);
}

/** In a lost position every move loses, and no later than the most stubborn does. */
export function allLost(question: Question, loss: Variation, lines: readonly Variation[]): Variation[] {
  const { context: { board, budget }, job } = question;
  const others = lines.filter(({ line }, rank) =>
    ![loss, ...lines.slice(0, rank)].some((earlier) => samePoint(earlier.line[0], line[0]))
  );
  const lost = others.map((variation, rank) => {
    if (variation.winIn !== null || job.lines === 1) return variation;
    const [move] = variation.line;
    budget.beginSolverPhase(1 / (others.length - rank));
    return provedMove(question, board.grid.cellAt(move.row, move.column), false);
  }).map((proved, rank) =>
    proved?.winIn && proved.winIn >= loss.winIn! ? proved : { ...loss, line: others[rank].line.slice(0, 1) }
  );
  return [loss, ...lost.sort(byResult)].slice(0, job.lines);
}
