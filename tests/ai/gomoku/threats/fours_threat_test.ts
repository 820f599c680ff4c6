import assert from "node:assert/strict";
import { isBanned } from "../../../../ai/gomoku/board/bans.ts";
import { NO_CELL } from "../../../../ai/gomoku/board/grid.ts";
import { FoursThreat } from "../../../../ai/gomoku/threats/fours_threat.ts";
import { cellToBlock, immediateResult } from "../../../../ai/gomoku/threats/tactics.ts";
import { FOUR } from "../../../../ai/gomoku/threats/threats.ts";
import { formatPoint } from "../../../../lib/gomoku/coordinates.ts";
import { RULE_SET_NAMES } from "../../../../lib/gomoku/rules/rule_sets.ts";
import { Random } from "../../../../lib/random.ts";
import {
  BANNED_BLOCK_PICTURE,
  FALSE_THREE_PICTURE,
  FOUR_THREE_PICTURE,
  listedCells,
  load,
  loadPicture,
  pictureOf,
} from "../../../support/engine.ts";
import { crowdedGame, emptyPoints } from "../../../support/games.ts";

function afterMove(board, cell, look) {
  board.place(cell);
  const result = look();
  board.undo();
  return result;
}

/** Whether the side to move wins by fours, tried in every order. */
function winsByFours(board) {
  if (immediateResult(board) !== 0) return immediateResult(board) > 0;
  const forced = cellToBlock(board);
  const winsAfterBlock = () =>
    immediateResult(board) < 0 || afterMove(board, cellToBlock(board), () => winsByFours(board));
  return (forced === NO_CELL ? listedCells(board.threats[board.turn]) : [forced])
    .filter((cell) => board.threatAt(cell, board.turn) >= FOUR && !isBanned(board, cell, board.turn))
    .some((cell) => afterMove(board, cell, winsAfterBlock));
}

Deno.test("E-4 a threat to win by fours is counted from the defender's pass", () => {
  const pliesIn = (picture) => new FoursThreat(loadPicture("freestyle", "white", picture).board).find();
  assert.deepEqual([FOUR_THREE_PICTURE, "O X X X . ."].map(pliesIn), [6, 0]);
});

Deno.test("E-4 every move that is not a listed answer still loses to fours", () => {
  const random = new Random(4);
  let threats = 0;
  for (const rules of RULE_SET_NAMES.flatMap((rules) => new Array(8).fill(rules))) {
    for (const game of crowdedGame({ rules, rows: 9, columns: 9 }, random, 40)) {
      const { board, cellOf } = load(game);
      const threat = new FoursThreat(board);
      if (immediateResult(board) !== 0 || cellToBlock(board) !== NO_CELL || threat.find() === 0) continue;
      threats++;
      const answers = threat.answers.slice(0, threat.count);
      for (const cell of emptyPoints(game).map(cellOf)) {
        if (answers.includes(cell) || isBanned(board, cell, board.turn)) continue;
        const stillWins = afterMove(board, cell, () => winsByFours(board));
        if (!stillWins) assert.fail(`${formatPoint(board.grid.pointOf(cell))}\n${pictureOf(game)}`);
      }
    }
  }
  assert(threats > 50, `${threats}`);
});

Deno.test("E-8 against a four whose block is forbidden, a move that lifts the ban is an answer", () => {
  const { board, at } = loadPicture("house", "black", BANNED_BLOCK_PICTURE);
  const threat = new FoursThreat(board);
  assert.equal(threat.find(), 4);
  // A third stone in the row turns the forbidden three into a four.
  assert(threat.answers.slice(0, threat.count).includes(at.b + 1));
});

Deno.test("E-4 a four that rests on a false three is no threat, since any stone might make the three real", () => {
  assert.equal(new FoursThreat(loadPicture("renju", "white", FALSE_THREE_PICTURE).board).find(), 0);
});
