/** Positions small enough to try everything in, and their true results. Only the referee has a part in this. */
import { COLORS, emptyBoard, isPass, opponent, type Point, ScratchBoard, type Stone } from "../../lib/gomoku/board.ts";
import { type Game, hasJustPassed, type Outcome, pass, play } from "../../lib/gomoku/game.ts";
import { AXES, step } from "../../lib/gomoku/lines.ts";
import type { Guide } from "../../lib/gomoku/proof/guide.ts";
import { emptyPoints, findEscape } from "../../lib/gomoku/proof_checker.ts";
import { judge } from "../../lib/gomoku/referee.ts";
import { RULE_SET_NAMES, RULE_SETS } from "../../lib/gomoku/rules/rule_sets.ts";
import type { Settings } from "../../lib/gomoku/settings.ts";
import { setUpGame } from "../../lib/gomoku/setup.ts";
import { survey } from "../../lib/gomoku/survey.ts";
import type { Random } from "../../lib/random.ts";

/** Every rule set, at five in a row and, where it has them, at three and four. One board is oblong. */
export const SMALL_SETTINGS: readonly Settings[] = RULE_SET_NAMES.flatMap((rules) =>
  [{ rows: 4, columns: 5, win: 3 }, { rows: 6, columns: 6, win: 4 }, { rows: 7, columns: 7, win: 5 }]
    .filter(({ win }) => win === (RULE_SETS[rules].onlyWin ?? win)).map((board) => ({ ...board, rules }))
);

/** At three in a row nearly every win is by fours, and leaves a proof nothing to say. */
export const SETTINGS_WITH_PLANS: readonly Settings[] = SMALL_SETTINGS.filter(({ win }) => win > 3);

/** A board with about so many empty squares, which lie in crossing lines that one color or the other has begun. */
export function crowdedGame(settings: Settings, random: Random, empties: number): Game {
  const { rows, columns, win } = settings;
  const isOnBoard = ({ row, column }: Point): boolean => row >= 0 && row < rows && column >= 0 && column < columns;
  for (;;) {
    const squares = new Map<number, Stone["color"] | null>();
    const gaps: Point[] = [];
    for (let tries = 0; gaps.length < empties && tries < 100; tries++) {
      const through = gaps.length > 0 ? random.pick(gaps) : { row: random.below(rows), column: random.below(columns) };
      const [color, axis, offset] = [random.pick(COLORS), random.pick(AXES), random.below(win)];
      const line = Array.from({ length: win }, (_, index) => step(through, axis, index - offset));
      for (const point of line.every(isOnBoard) ? line : []) {
        const cell = point.row * columns + point.column;
        if (squares.has(cell)) continue;
        const isGap = gaps.length < empties && random.below(win) < 2;
        squares.set(cell, isGap ? null : color);
        if (isGap) gaps.push(point);
      }
    }
    const scratch = new ScratchBoard(emptyBoard(rows, columns));
    const stones: Stone[] = [];
    for (const cell of new Set([...squares.keys(), ...new Array(rows * columns).keys()])) {
      const point = { row: Math.floor(cell / columns), column: cell % columns };
      const wanted = squares.has(cell) ? squares.get(cell) : random.pick(COLORS);
      if (!wanted) continue;
      const color = judge(scratch, settings, point, wanted).kind === "win" ? opponent(wanted) : wanted;
      scratch.set(point, color);
      stones.push({ ...point, color });
    }
    const game = setUpGame(settings, stones, random.pick(COLORS)) as Game;
    if (game.outcome || survey(game).winning.length > 0) continue;
    // Most positions in which the other side has a four are lost at once.
    if (survey({ ...game, turn: opponent(game.turn) }).winning.length === 0 || random.below(10) === 0) return game;
  }
}

/** The outcome with best play, by trying every move and every pass. */
export function outcomeOf(game: Game, known = new Map<string, Outcome>()): Outcome {
  if (game.outcome) return game.outcome;
  const key = `${game.turn} ${hasJustPassed(game)} ${game.board}`;
  let best = known.get(key);
  if (best) return best;
  for (const point of [...emptyPoints(game), undefined]) {
    const result = point ? play(game, point) : pass(game);
    const outcome = result.ok ? outcomeOf(result.game, known) : undefined;
    if (outcome && (!best || outcome === "draw" || outcome === game.turn)) best = outcome;
    if (best === game.turn) break;
  }
  known.set(key, best!);
  return best!;
}

/** Plays a proof's moves against every reply, with no zone. Gives a line that it does not win, if there is one. */
export function escapeFrom(guide: Guide, start: Game): Promise<readonly Point[] | null> {
  return findEscape(start, guide.proof.winner, (game) => {
    const place = guide.placeOf(game);
    const move = place && guide.movesAt(place).moves[0];
    return Promise.resolve(!move || isPass(move) ? null : move);
  });
}
