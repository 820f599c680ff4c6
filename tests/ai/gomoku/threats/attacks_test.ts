import assert from "node:assert/strict";
import { isBanned } from "../../../../ai/gomoku/board/bans.ts";
import { CellSet } from "../../../../ai/gomoku/board/cell_set.ts";
import { NO_CELL } from "../../../../ai/gomoku/board/grid.ts";
import { Attacks } from "../../../../ai/gomoku/threats/attacks.ts";
import { ALL_RUNS } from "../../../../ai/gomoku/threats/fours_search.ts";
import { formatPoint } from "../../../../lib/gomoku/coordinates.ts";
import { Random } from "../../../../lib/random.ts";
import { afterMove, loadPicture, membersOf, openPositions, pictureOf, winsByFours } from "../../../support/engine.ts";
import { emptyPoints } from "../../../support/games.ts";

const attacksIn = ({ board, prover }) => new Attacks(board, prover.moves.fours, new CellSet(board.grid.size));

Deno.test("E-5 the plain attacks are the moves that make a three or better, even a closed one", () => {
  const position = loadPicture("freestyle", "black", "O X X a b c .");
  const attacks = attacksIn(position);
  attacks.listPlain();
  assert.deepEqual(position.lettersOf(membersOf(attacks.cells)), ["a", "b", "c"]);
});

Deno.test("E-5 every move that threatens a win by fours is listed, however quiet", () => {
  let quietThreats = 0;
  for (const position of openPositions(new Random(5), 12)) {
    const { game, board, cellOf } = position;
    const attacks = attacksIn(position);
    attacks.listPlain();
    const plain = membersOf(attacks.cells);
    if (attacks.listAll(ALL_RUNS, 99, Infinity) > 0) continue;
    for (const cell of emptyPoints(game).map(cellOf)) {
      if (plain.includes(cell) || isBanned(board, cell, board.turn)) continue;
      if (!afterMove(board, cell, () => afterMove(board, NO_CELL, () => winsByFours(board)))) continue;
      quietThreats++;
      if (!attacks.cells.has(cell)) assert.fail(`${formatPoint(board.grid.pointOf(cell))}\n${pictureOf(game)}`);
    }
  }
  assert(quietThreats > 50, `${quietThreats}`);
});
