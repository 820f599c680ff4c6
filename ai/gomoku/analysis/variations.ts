/** Turns what the searches found into the lines that a caller sees. */
import type { Variation } from "../../../lib/gomoku/advisor.ts";
import { type Cell, NO_CELL } from "../board/grid.ts";
import type { Proof } from "../proof/solver.ts";
import type { SearchContext } from "../search/context.ts";
import { expectedLine, shift } from "../search/deepening.ts";
import type { RootMove } from "../search/root_move.ts";
import { chanceOf, INFINITE } from "../search/scores.ts";

/** A win or a loss that is seen but not proved is never called certain. */
export const LEAST_UNPROVED_CHANCE = 0.001;

function pointsOf({ board }: SearchContext, line: readonly Cell[]): Variation["line"] {
  return line.filter((cell) => cell !== NO_CELL).map((cell) => board.grid.pointOf(cell));
}

/** `sign` is 1 where the side to move wins, and -1 where it loses. */
export function provedVariation(context: SearchContext, { line, plies }: Proof, sign: number): Variation {
  return { line: pointsOf(context, line), chance: sign > 0 ? 1 : 0, winIn: sign * plies };
}

/** The order counts each move's bias and the chances do not, so a later line is held to the chance of the one before. */
export function searchedVariations(context: SearchContext, moves: readonly RootMove[]): Variation[] {
  const { evaluation } = context;
  const drawishness = evaluation.drawishness?.();
  let most = 1 - LEAST_UNPROVED_CHANCE;
  return moves.map(({ cell, score, bias }) => {
    const chance = chanceOf(
      score === -INFINITE ? evaluation.evaluate() : shift(score, -bias) / evaluation.overstatement,
    );
    most = Math.max(LEAST_UNPROVED_CHANCE, Math.min(most, chance));
    const draws = drawishness !== undefined && { drawChance: 2 * Math.min(most, 1 - most) * drawishness };
    return { line: pointsOf(context, expectedLine(context, cell)), chance: most, winIn: null, ...draws };
  });
}
