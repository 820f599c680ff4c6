import type { Random } from "../../../lib/random.ts";
import { isBanned } from "../board/bans.ts";
import { type Cell, CELL_BITS, CELL_MASK, NO_CELL } from "../board/grid.ts";
import { countBits, strengthOf } from "../board/shapes.ts";
import { VACANT } from "../board/stone_layer.ts";
import type { RegionMap } from "../regions/region_map.ts";
import type { SearchContext } from "../search/context.ts";
import type { RootMove } from "../search/root_move.ts";
import { INFINITE } from "../search/scores.ts";
import { anyLegalMove, cellToBlock, otherBlock } from "../threats/tactics.ts";
import { DOUBLE_THREE, FIVE, FOUR_THREE, WINNING_FOUR } from "../threats/threats.ts";
import type { Danger, Level } from "./levels.ts";
import type { MoveChoice } from "./move_choice.ts";

/** Even at full strength a seeded game varies its first few moves among those this close to the best. */
const OPENING_NOISE = 24;
const OPENING_STONES = 4;
/** Beyond five in a row the shapes do not count every early stone, so the root rewards adding to a line. */
const POINTS_PER_STONE_IN_LINE = 80;
const FORKS = [FOUR_THREE, DOUBLE_THREE];

export interface RootChoice {
  readonly level: Level;
  readonly random: Random | undefined;
  /** At least this many moves are listed, where the board has them, even if some lose at once. */
  readonly lines: number;
  readonly choose?: MoveChoice;
  /** The caller has named the moves. */
  readonly only?: readonly Cell[];
  /** The only moves that are known not to lose, if there is a threat. */
  readonly defenses?: readonly Cell[];
}

/** The legal moves to choose from, the likeliest first. `cells` are those in focus. */
export function rootMoves(
  context: SearchContext,
  regions: RegionMap,
  cells: readonly Cell[],
  choice: RootChoice,
): RootMove[] {
  const { board, stack } = context;
  const { level, random } = choice;
  const isCareless = random !== undefined && random.fraction() < chanceToOverlook(context, level);
  const isLegal = (cell: Cell): boolean => board.stones[cell] === VACANT && !isBanned(board, cell, board.turn);
  const ownScore = (cell: Cell): number => strengthOf(board.codes[cell] >>> (16 * board.turn));
  const noise = Math.max(level.noise, board.layer.loaded.length <= OPENING_STONES ? OPENING_NOISE : 0);
  const rank = (list: readonly Cell[]): RootMove[] =>
    list.filter(isLegal).map((cell) => {
      const bias = Math.round(noise * (random?.fraction() ?? 0)) + (board.win > 5 ? lineBonus(context, cell) : 0);
      const order = (isCareless ? ownScore(cell) : stack.scores.of(cell)) + (level.maxDepth === 0 ? bias : 0);
      return { cell, bias, order };
    }).sort((first, second) => second.order - first.order)
      .map(({ cell, bias, order }, _, [first]) => ({ cell, bias, gap: first.order - order, score: -INFINITE }));

  const forced = choice.defenses?.length ? choice.defenses : forcedCells(context, isCareless);
  const chosen = (moves: RootMove[]): RootMove[] =>
    choice.choose?.(moves, ({ cell }) => board.grid.pointOf(cell)) ?? moves;
  const named = chosen(rank(choice.only ?? []));
  if (named.length > 0) return named;
  const moves = chosen(rank(forced));
  if (moves.length >= choice.lines) return moves;
  const free = board.layer.loaded.length === 0
    ? firstCells(context, random)
    : cells.filter((cell) => regions.isNearStone(cell) && board.threatAt(cell, board.turn) !== FIVE);
  const missesForks = level.overlooks && random && random.fraction() < level.overlooks.fork;
  const isMissed = (cell: Cell): boolean => !!missesForks && FORKS.includes(board.threatAt(cell, board.turn));
  const others = chosen(rank(free.filter((cell) => !forced.includes(cell) && !isMissed(cell))));
  moves.push(...forced.length > 0 ? others.slice(0, choice.lines - moves.length) : others);
  return moves.length > 0 ? moves : rank([anyLegalMove(board)]);
}

function chanceToOverlook(context: SearchContext, { overlooks }: Level): number {
  const danger = overlooks && plainestDanger(context);
  return danger ? overlooks[danger] : 0;
}

/** Of the opponent's threats, the one that a person would notice first. */
function plainestDanger({ board }: SearchContext): Danger | undefined {
  const { entries, start, end } = board.threats[board.turn ^ 1];
  const cellsOf = (...threats: number[]): Cell[] =>
    Array.from(entries.subarray(start, end)).filter((entry) => threats.includes(entry >> CELL_BITS))
      .map((entry) => entry & CELL_MASK).filter((cell) => !isBanned(board, cell, board.turn ^ 1));
  const { layer, win } = board;
  const run = (1 << (win - 2)) - 1;
  const endsUnbrokenThree = (cell: Cell): boolean =>
    [0, 1, 2, 3].some((axis) => {
      const stones = layer.line(cell, axis, board.turn ^ 1) & ~layer.line(cell, axis, board.turn);
      return [layer.reach + 1, layer.reach - (win - 2)].some((first) => ((stones >> first) & run) === run);
    });
  const fours = cellsOf(WINNING_FOUR);
  if (fours.length > 0) return fours.some(endsUnbrokenThree) ? "three" : "brokenThree";
  return cellsOf(...FORKS).length > 0 ? "fork" : undefined;
}

/** The only moves that do not lose at once, if the opponent's threats leave no others. */
function forcedCells({ board, stack }: SearchContext, isCareless: boolean): Cell[] {
  const block = cellToBlock(board);
  if (block !== NO_CELL) return [block, otherBlock(board, block)].filter((cell) => cell !== NO_CELL);
  if (isCareless || !stack.pushAnswers()) return [];
  const answers = Array.from(stack.moves.subarray(0, stack.top), (move) => move & CELL_MASK);
  stack.top = 0;
  return answers;
}

/** The center, or with a seed one of the cells round it if the board leaves them as much room. */
function firstCells({ board }: SearchContext, random: Random | undefined): Cell[] {
  const { grid } = board;
  const center = grid.cellAt(grid.rows >> 1, grid.columns >> 1);
  return random && Math.min(grid.rows, grid.columns) >= 13 ? [random.pick(grid.square(center, 1))] : [center];
}

/** Counts the stones in the fullest window that the cell would add to, or would spoil. */
function lineBonus({ board }: SearchContext, cell: Cell): number {
  const { layer, win } = board;
  const most = [0, 0];
  for (let axis = 0; axis < 4; axis++) {
    const lines = [layer.line(cell, axis, 0), layer.line(cell, axis, 1)];
    for (let start = layer.reach - win + 1; start <= layer.reach; start++) {
      const window = ((1 << win) - 1) << start;
      for (const side of [0, 1]) {
        if ((lines[side ^ 1] & window) === 0) most[side] = Math.max(most[side], countBits(lines[side] & window));
      }
    }
  }
  return POINTS_PER_STONE_IN_LINE * most[board.turn] + (POINTS_PER_STONE_IN_LINE >> 1) * most[board.turn ^ 1];
}
