import assert from "node:assert/strict";
import { isBanned } from "../../../../ai/gomoku/board/bans.ts";
import { CellSet } from "../../../../ai/gomoku/board/cell_set.ts";
import { ALL_RUNS } from "../../../../ai/gomoku/threats/fours_search.ts";
import { FoursThreat } from "../../../../ai/gomoku/threats/fours_threat.ts";
import { formatPoint } from "../../../../lib/gomoku/coordinates.ts";
import { Random } from "../../../../lib/random.ts";
import {
  afterMove,
  BANNED_BLOCK_PICTURE,
  FALSE_THREE_PICTURE,
  FOUR_THREE_PICTURE,
  loadPicture,
  openPositions,
  pictureOf,
  winsByFours,
} from "../../../support/engine.ts";
import { emptyPoints } from "../../../support/games.ts";

function threatIn({ board, prover }) {
  const threat = new FoursThreat(board, prover.moves.fours, new CellSet(board.grid.size));
  return { plies: threat.find(ALL_RUNS, 99, Infinity), answers: threat.answers };
}

/** Fails if a move that is not among the answers stops the threat. */
function assertAnswersSuffice({ game, board, cellOf }, answers) {
  for (const cell of emptyPoints(game).map(cellOf)) {
    if (answers.has(cell) || isBanned(board, cell, board.turn)) continue;
    const stillWins = afterMove(board, cell, () => winsByFours(board));
    if (!stillWins) assert.fail(`${formatPoint(board.grid.pointOf(cell))}\n${pictureOf(game)}`);
  }
}

Deno.test("E-4 a threat to win by fours is counted from the defender's pass", () => {
  const pliesIn = (picture) => threatIn(loadPicture("freestyle", "white", picture)).plies;
  assert.deepEqual([FOUR_THREE_PICTURE, "O X X X . ."].map(pliesIn), [6, 0]);
});

Deno.test("E-4 every move that is not a listed answer still loses to fours", () => {
  let threats = 0;
  for (const position of openPositions(new Random(4), 8)) {
    const { plies, answers } = threatIn(position);
    if (plies === 0) continue;
    threats++;
    assertAnswersSuffice(position, answers);
  }
  assert(threats > 50, `${threats}`);
});

Deno.test("E-8 against a four whose block is forbidden, a move that lifts the ban is an answer", () => {
  const position = loadPicture("house", "black", BANNED_BLOCK_PICTURE);
  const { plies, answers } = threatIn(position);
  // A third stone in the row turns the forbidden three into a four.
  assert.deepEqual([plies, answers.has(position.at.b + 1), answers.has(position.at.b + 2)], [4, true, false]);
});

Deno.test("E-4 against a four that rests on a false three, a move that makes the three real is an answer", () => {
  const position = loadPicture("renju", "white", FALSE_THREE_PICTURE);
  const { plies, answers } = threatIn(position);
  assert.equal(plies, 4);
  assertAnswersSuffice(position, answers);
});
