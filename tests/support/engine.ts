/** Puts positions on the Gomoku engine's board. No test builds a search context for itself. */
import assert from "node:assert/strict";
import { Engine } from "../../ai/gomoku/analysis/engine.ts";
import { tableBytes } from "../../ai/gomoku/analysis/table_sizes.ts";
import { levelOf } from "../../ai/gomoku/analysis/levels.ts";
import { isBanned } from "../../ai/gomoku/board/bans.ts";
import { CELL_MASK, NO_CELL } from "../../ai/gomoku/board/grid.ts";
import { cellToBlock, immediateResult, otherBlock } from "../../ai/gomoku/threats/tactics.ts";
import { FOUR } from "../../ai/gomoku/threats/threats.ts";
import { jobFor } from "../../ai/gomoku/workers/job.ts";
import { localAdvisor } from "../../ai/gomoku/workers/local_advisor.ts";
import { opponent } from "../../lib/gomoku/board.ts";
import { formatPoint } from "../../lib/gomoku/coordinates.ts";
import { replay } from "../../lib/gomoku/game.ts";
import { RULE_SET_NAMES } from "../../lib/gomoku/rules/rule_sets.ts";
import { setUpGame } from "../../lib/gomoku/setup.ts";
import { diagram } from "../../lib/ui/line/diagram.ts";
import { crowdedGame, gameFrom, setUp } from "./games.ts";

export const [BLACK, WHITE] = [0, 1];
export const LEVELS = [1, 2, 3, 4, 5, 6, 7, 8];

/** The bot, in this thread. */
export const advise = localAdvisor();
export const ask = (game, goal, nodes = 50_000) => advise(game, { goal, limits: { nodes } });

export const smallEngine = () => new Engine(new ArrayBuffer(tableBytes(1)));
const usualEngine = smallEngine();
const boards = new WeakMap();

/**
 * A game on a search board, in focus and with its budget running. The result has the parts of the search context by
 * name, and serves as a `Question`. It lasts until the next load, unless it is given an `engine` of its own.
 */
export function load(game, { engine = usualEngine, nodes = 100_000, ...request } = {}) {
  const job = jobFor(game, { limits: { nodes }, ...request }, 0);
  // A test may have left its moves on the board and on the stack.
  const lastBoard = boards.get(engine);
  while (lastBoard?.ply > 0) lastBoard.undo();
  const { context, regions } = engine.load(job);
  boards.set(engine, context.board);
  context.table.clear(nodes);
  context.prover.begin();
  context.alphaBeta.forget();
  context.stack.top = 0;
  regions.focus();
  context.budget.start({ nodes, ms: Infinity, elapsed: () => 0, isCancelled: () => false });
  const cellOf = ({ row, column }) => context.board.grid.cellAt(row, column);
  return { ...context, game, context, regions, job, level: levelOf(job.level), cellOf };
}

/**
 * Loads a picture, as `gameFrom` reads it. `at` gives the cell of each letter, and `lettersOf` turns cells back into
 * letters, in their order. A cell without a letter goes by its coordinates.
 */
export function loadPicture(rules, turn, picture, { request, ...settings } = {}) {
  const { game, at: named } = gameFrom(rules, turn, picture, settings);
  const position = load(game, request);
  const at = Object.fromEntries(Object.entries(named).map(([letter, point]) => [letter, position.cellOf(point)]));
  const letterOf = (cell) =>
    Object.keys(at).find((letter) => at[letter] === cell) ?? formatPoint(position.board.grid.pointOf(cell));
  return { ...position, at, lettersOf: (cells) => Array.from(cells, letterOf) };
}

/** The cells of a threat list, or of the moves on a stack, from the lowest up. */
export const cellsIn = (entries) => Array.from(entries, (entry) => entry & CELL_MASK).sort((low, high) => low - high);
export const listedCells = ({ entries, start, end }) => cellsIn(entries.subarray(start, end));
export const stackedCells = ({ moves, top }) => cellsIn(moves.subarray(0, top));

export const membersOf = ({ cells, count }) => cellsIn(cells.slice(0, count));

export function afterMove(board, cell, look) {
  board.place(cell);
  const result = look();
  board.undo();
  return result;
}

/** Whether the side to move wins by fours, tried in every order with no table and no pruning. */
export function winsByFours(board) {
  if (immediateResult(board) !== 0) return immediateResult(board) > 0;
  const forced = cellToBlock(board);
  const blocks = () => [cellToBlock(board), otherBlock(board, cellToBlock(board))].filter(Boolean);
  const winsAfterBlock = () =>
    immediateResult(board) < 0 || blocks().every((block) => afterMove(board, block, () => winsByFours(board)));
  return (forced === NO_CELL ? listedCells(board.threats[board.turn]) : blocks())
    .filter((cell) => board.threatAt(cell, board.turn) >= FOUR && !isBanned(board, cell, board.turn))
    .some((cell) => afterMove(board, cell, winsAfterBlock));
}

/** Loads each position of random crowded games, of every rule set, in which nothing is decided or forced. */
export function* openPositions(random, gamesEach) {
  for (const rules of RULE_SET_NAMES.flatMap((rules) => new Array(gamesEach).fill(rules))) {
    for (const game of crowdedGame({ rules, rows: 9, columns: 9 }, random, 40)) {
      const position = load(game);
      if (immediateResult(position.board) === 0 && cellToBlock(position.board) === NO_CELL) yield position;
    }
  }
}

/** For the message of an assertion. */
export const pictureOf = (game) => [JSON.stringify(game.settings), game.turn, ...diagram(game)].join("\n");

export function assertReplaysToWin(game, { line, winIn }) {
  const { game: end, refusal } = replay(game, line);
  assert.equal(refusal, undefined, pictureOf(game));
  assert.equal(end.outcome, winIn > 0 ? game.turn : opponent(game.turn), pictureOf(game));
  assert(line.length <= Math.abs(winIn), pictureOf(game));
}

/** Black wins in five plies by a four at `a` and a three through it. White must block at `b`. */
export const FOUR_THREE_PICTURE = `
  . . . . X .
  . . . . X .
  O X X X a b`;

/** White's three can become a four at `a`, where Black may not block under house rules or in renju. */
export const BANNED_BLOCK_PICTURE = `
  . . . . . . . X
  . . . . . . O .
  . . . . . O . .
  . . X . O . . .
  . . X a . . . .
  X X b . . . . .`;

/** White's bare four at `a` draws a black stone to `b`, after which Black may not block `c` at `d`. */
export const FORCED_BAN_PICTURE = `
  X O O O a b . . . .
  . . . . . X . . . .
  . . . X X d . . . .
  . . . . . . c . . .
  . . . . . . . O . .
  . . . . . . . . O .
  . . . . . . . . . O`;

/**
 * In renju Black's open four at `a` is legal only because the three in its row is false: at `c` it would make two fours.
 * At `b` Black makes only one three.
 */
export const FALSE_THREE_PICTURE = `
  . . . O . . .
  . . . X . . .
  . . . X . . .
  . . . X . . .
  b X X c a . .
  . . . . X X .
  . . . . X . X`;

/** Stones for the clearing of `scatteredGroups`. In each Black wins by playing h8: with a four, or with threes alone. */
export const FORK_STONES = setUp("e8 f8 g8 h9 h10", "d8").setup;
export const DOUBLE_THREE_STONES = setUp("f8 g8 h9 h10", "").setup;

/** The same stones, so many rows and columns on. */
export const moved = (stones, rows, columns = rows) =>
  stones.map((stone) => ({ ...stone, row: stone.row + rows, column: stone.column + columns }));
export const recolored = (stones) => stones.map((stone) => ({ ...stone, color: opponent(stone.color) }));

/** These stones on 100x100, with enough lone ones along the top to have it searched region by region. */
export function onLargeBoard(stones, turn = "black") {
  const lone = Array.from({ length: 30 }, (_, index) => ({
    row: 70 + 10 * (index % 3),
    column: 4 + 10 * Math.floor(index / 3),
    color: index % 2 === 0 ? "black" : "white",
  }));
  return setUpGame({ rows: 100, columns: 100, win: 5, rules: "freestyle" }, [...stones, ...lone], turn);
}
