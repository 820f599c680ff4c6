/** Seeded positions in which the solver has something to decide, and the same positions seen another way. */
import { COLORS, EMPTY, ScratchBoard, stoneAt } from "../../lib/gomoku/board.ts";
import { stonesOf } from "../../lib/gomoku/game.ts";
import { AXES, step } from "../../lib/gomoku/lines.ts";
import { judge } from "../../lib/gomoku/referee.ts";
import { RULE_SET_NAMES, RULE_SETS } from "../../lib/gomoku/rules/rule_sets.ts";
import { setUpGame } from "../../lib/gomoku/setup.ts";

/** Every rule set, at each win length from 4 to 7 that it has. */
export const RULES_AND_LENGTHS = RULE_SET_NAMES.flatMap((rules) =>
  [4, 5, 6, 7].filter((win) => win === (RULE_SETS[rules].onlyWin ?? win)).map((win) => ({ rules, win }))
);

/**
 * Scatters broken lines of both colors, which cross to make forks, bans and counter-fours. Nobody has a four, so
 * nothing is decided at once.
 */
export function randomFight(settings, random, lines) {
  const { rows, columns, win } = settings;
  const scratch = new ScratchBoard(setUpGame(settings, [], "black").board);
  const stones = [];
  const makesFour = (point, color) =>
    scratch.suppose(
      point,
      color,
      () =>
        AXES.some((axis) =>
          Array.from({ length: 2 * win + 1 }, (_, index) => step(point, axis, index - win)).some((other) =>
            stoneAt(scratch.board, other) === EMPTY && judge(scratch, settings, other, color).kind === "win"
          )
        ),
    );
  for (let line = 0; line < lines; line++) {
    const [color, axis] = [COLORS[line % 2], random.pick(AXES)];
    const middle = { row: random.below(rows), column: random.below(columns) };
    for (let index = 0; index < win - 1; index++) {
      const point = step(middle, axis, index - (win >> 1) + 1);
      if (stoneAt(scratch.board, point) !== EMPTY || random.below(win) === 0 || makesFour(point, color)) continue;
      scratch.set(point, color);
      stones.push({ ...point, color });
    }
  }
  const game = setUpGame(settings, stones, random.pick(COLORS));
  return game.outcome ? randomFight(settings, random, lines) : game;
}

/** One of the eight turns and mirrors of the board. The first leaves it as it is. */
export function turned(game, symmetry) {
  const { rows, columns } = game.settings;
  const stones = stonesOf(game).map(({ row, column, color }) => {
    const [up, across] = [symmetry & 1 ? rows - 1 - row : row, symmetry & 2 ? columns - 1 - column : column];
    return symmetry & 4 ? { row: across, column: up, color } : { row: up, column: across, color };
  });
  return setUpGame({ ...game.settings, ...symmetry & 4 && { rows: columns, columns: rows } }, stones, game.turn);
}

/** The same stones on a square board, so many rows and columns on, with any others. */
export function shifted(game, side, rows, columns, others = []) {
  const stones = stonesOf(game).map((stone) => ({ ...stone, row: stone.row + rows, column: stone.column + columns }));
  return setUpGame({ ...game.settings, rows: side, columns: side }, [...others, ...stones], game.turn);
}
