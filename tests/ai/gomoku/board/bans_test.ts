import assert from "node:assert/strict";
import { addBanChanges, isBanned, restsOnFalseThree } from "../../../../ai/gomoku/board/bans.ts";
import { CellSet } from "../../../../ai/gomoku/board/cell_set.ts";
import { NO_CELL } from "../../../../ai/gomoku/board/grid.ts";
import { BLACK, FALSE_THREE_PICTURE, load, loadPicture, WHITE } from "../../../support/engine.ts";
import { cases, emptyPoints, names, setUp } from "../../../support/games.ts";

Deno.test("E-1 the search board finds every forbidden point of the renju cases", () => {
  for (const { id, black, white, forbidden } of cases("renju-forbidden.jsonl")) {
    const { game, board, cellOf } = load(setUp(black, white, { rules: "renju" }));
    const found = emptyPoints(game).filter((point) => isBanned(board, cellOf(point), BLACK));
    assert.equal(names(found), forbidden.split(" ").sort().join(" "), id);
  }
});

Deno.test("E-1 a double three with a gap is forbidden in renju alone", () => {
  const picture = `
    . . . X
    . . . X
    X X . a`;
  const verdicts = ["renju", "house", "standard"].map((rules) => {
    const { board, at } = loadPicture(rules, "black", picture);
    return isBanned(board, at.a, BLACK);
  });
  assert.deepEqual(verdicts, [true, false, false]);
});

Deno.test("E-4 a move that is legal only because a three is false is told from one with a single three", () => {
  const { board, at } = loadPicture("renju", "black", FALSE_THREE_PICTURE);
  assert(!isBanned(board, at.a, BLACK));
  assert.deepEqual([at.a, at.b].map((cell) => restsOnFalseThree(board, cell, BLACK)), [true, false]);
});

Deno.test("E-4 the cells that change a ban are those that trying every stone on the board finds", () => {
  let changed = 0;
  for (const { id, black, white } of cases("renju-forbidden.jsonl").filter((_, index) => index % 5 === 0)) {
    for (const [rules, owner] of [["renju", BLACK], ["renju", WHITE], ["house", BLACK]]) {
      const { game, board, cellOf } = load(setUp(black, white, { rules }));
      if (board.turn !== owner) board.place(NO_CELL);
      const empty = emptyPoints(game).map(cellOf);
      for (
        const cell of empty.filter((cell) => isBanned(board, cell, BLACK) || restsOnFalseThree(board, cell, BLACK))
      ) {
        const wasBanned = isBanned(board, cell, BLACK);
        const expected = empty.filter((other) => other !== cell).filter((other) => {
          board.place(other);
          const differs = isBanned(board, cell, BLACK) !== wasBanned;
          board.undo();
          return differs;
        });
        const changes = new CellSet(board.grid.size);
        addBanChanges(board, cell, BLACK, owner, changes);
        assert.deepEqual(new Set(changes.cells), new Set(expected), id);
        changed += expected.length;
      }
    }
  }
  assert(changed > 500, `${changed}`);
});
