import assert from "node:assert/strict";
import { NO_CELL } from "../../../../ai/gomoku/board/grid.ts";
import {
  anyLegalMove,
  cellToBlock,
  Defenses,
  hasUnstoppableFork,
  immediateResult,
} from "../../../../ai/gomoku/threats/tactics.ts";
import {
  BANNED_BLOCK_PICTURE,
  BLACK,
  FALSE_THREE_PICTURE,
  FOUR_THREE_PICTURE,
  loadPicture,
} from "../../../support/engine.ts";

const boardOf = (...picture) => loadPicture(...picture).board;

function defensesIn(rules, picture) {
  const { board, lettersOf } = loadPicture(rules, "white", picture);
  const defenses = new Defenses(board);
  const count = defenses.find(BLACK);
  return count < 0 ? "no threat" : lettersOf(defenses.cells.subarray(0, count)).sort().join("");
}

Deno.test("E-3 a five wins in one ply and an open three in three, and an open four loses in two", () => {
  const results = (picture) => ["black", "white"].map((turn) => immediateResult(boardOf("freestyle", turn, picture)));
  assert.deepEqual(["O X X X X", "X X X", "X X X X", "O X X X"].map(results), [[1, 0], [3, 0], [1, -2], [0, 0]]);
});

Deno.test("E-3 an open three does not win while a four must be blocked", () => {
  const picture = `
    . X X X . .
    . . . . . .
    X O O O O a`;
  const { board, at } = loadPicture("freestyle", "black", picture);
  assert.deepEqual([immediateResult(board), cellToBlock(board)], [0, at.a]);
});

Deno.test("E-8 a four wins if its only block is forbidden", () => {
  const picture = BANNED_BLOCK_PICTURE.replace("a", "O");
  const results = ["house", "renju", "standard"].map((rules) => immediateResult(boardOf(rules, "black", picture)));
  assert.deepEqual(results, [-2, -2, 0]);
});

Deno.test("E-3 an open four that is forbidden is no win and no threat", () => {
  const fork = `
    . . X . X
    . . X X .
    X X a X .`;
  assert.equal(immediateResult(boardOf("standard", "black", fork)), 3);
  assert.equal(immediateResult(boardOf("house", "black", fork)), 0);
  assert.equal(defensesIn("house", fork), "no threat");
});

Deno.test("E-4 the answers to a three are all the cells that stop every open four", () => {
  assert.equal(defensesIn("freestyle", ". a X X X b ."), "ab");
  assert.equal(defensesIn("freestyle", "a X X b X c"), "abc");
  assert.equal(defensesIn("freestyle", "O a X X X b c"), "abc");
  assert.equal(defensesIn("freestyle", "O X X X . ."), "no threat");
  assert.equal(defensesIn("freestyle", "X X X . . . . . . X X X"), "");
});

Deno.test("E-4 a fork is sure to win only if no counter-four and no ban can get in its way", () => {
  assert(hasUnstoppableFork(boardOf("freestyle", "black", FOUR_THREE_PICTURE)));
  const withCounterFour = `
    X O O O . .
    . . . . . .${FOUR_THREE_PICTURE}`;
  assert(!hasUnstoppableFork(boardOf("freestyle", "black", withCounterFour)));
  assert(!hasUnstoppableFork(boardOf("renju", "black", FOUR_THREE_PICTURE)));
});

Deno.test("E-8 the last empty cell is found, however far it is from the center", () => {
  const picture = `
    X X O O X X O O a
    O O X X O O X X O
    X X O O X X O O X`;
  const { board, at } = loadPicture("freestyle", "black", picture, { corner: "a1", rows: 3, columns: 9 });
  assert.equal(anyLegalMove(board), at.a);
  board.place(at.a);
  assert.equal(anyLegalMove(board), NO_CELL);
});

Deno.test("E-4 an open four that rests on a false three wins now, but is no threat that a proof may count on", () => {
  assert.equal(immediateResult(boardOf("renju", "black", FALSE_THREE_PICTURE)), 3);
  assert.equal(defensesIn("renju", FALSE_THREE_PICTURE), "no threat");
});

Deno.test("E-4 a fork is not taken as sure while the defender has a forbidden point, which may come free", () => {
  const picture = `
    O X X X . X X O
    . . . . . . . .
    . . . O . . . .
    . . . O . . . .
    . O O . . . . .`;
  const isSure = ["standard", "renju"].map((rules) => hasUnstoppableFork(boardOf(rules, "white", picture)));
  assert.deepEqual(isSure, [true, false]);
});
