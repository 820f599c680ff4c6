import assert from "node:assert/strict";
import { EMPTY } from "../../../lib/gomoku/board.ts";
import { formatMoves } from "../../../lib/gomoku/coordinates.ts";
import { play } from "../../../lib/gomoku/game.ts";
import { lineOf, mainMoves, treeOf } from "../../../lib/gomoku/history/tree.ts";
import { Random } from "../../../lib/random.ts";
import { writeRecord } from "../../../lib/records/write.ts";
import { crowdedGame, emptyPoints, VARIED_SETTINGS } from "../../support/games.ts";
import { read, STUDY } from "../../support/sample_records.ts";

const sgfOf = (text) => writeRecord(read(text).tree, "sgf").text.replace(/\n(?=[(;]|$)/g, "");
const ROOT = "(;FF[4]GM[4]CA[UTF-8]SZ[15]RU[renju]";

Deno.test("R-8 SGF's variations, comments, labels, marks and header reach the tree", () => {
  const { tree: { header, root }, notes } = read(STUDY);
  assert.deepEqual(notes, []);
  assert.deepEqual([header.event, header.date, header.result, header.comment], ["Cup", "2024-05-06", "white", "Final"]);
  const [first] = root.children;
  assert.deepEqual([first.comment, first.labels], ["The center]\n天元", [{ row: 8, column: 8, text: "A" }]]);
  assert.deepEqual(first.children.map(({ judgment }) => judgment), ["good", "very-bad"]);
  assert.deepEqual(first.children[0].shapes, [{ row: 7, column: 7, shape: "triangle" }]);
});

Deno.test("R-8 SGF comes back as it went in, also by way of a save", () => {
  const bodies = [
    ";B[hh];C[A node without a move];W[ig]",
    "(;C[First];B[hh])(;C[Second];B[aa])",
    ";B[hh](;W[ig])(;W[hh]C[Taken];B[aa])(;B[bb])(;AB[cc];W[dd])(;W[zz])",
    ";B[hh](;W[])(;W[ig])",
    ";B[hh];W[](;B[ph]XI[])(;B[aa])",
    ";B[hh];AE[hh]C[Taken off];B[ii]",
    ";B[hh];W[ig];B[jf];W[]C[Pass];B[aa]",
    "AB[hh]AW[ig]PL[B]5A[gg][hh];B[aa]BL[12.5]LB[no label]",
    "RE[B+3.5]TM[600]OT[5x30 byo-yomi];B[hh]",
  ];
  for (const text of [STUDY, ...bodies.map((body) => `${ROOT}${body})`)]) {
    assert.equal(sgfOf(text), text);
    assert.equal(sgfOf(writeRecord(read(text).tree, "json").text), text);
  }
});

Deno.test("R-8 an illegal move in a variation costs that branch, with a warning", () => {
  const { tree, game, notes } = read(`${ROOT};B[hh](;W[ig];B[jf])\n(;W[hh];B[aa])(;W[bb];B[bb])(;W[cc];B[dd]))`);
  assert.equal(formatMoves(game.moves), "h8 i9 j10");
  const lines = tree.root.children[0].children.map((node) => formatMoves([node.move, ...mainMoves(node)]));
  assert.deepEqual(lines, ["i9 j10", "b14", "c13 d12"]);
  assert.deepEqual(notes, [
    "Line 2: A variation is played only up to move 1. h8 is already taken.",
    "Line 2: A variation is played only up to move 2. b14 is already taken.",
  ]);
});

Deno.test("R-8 many illegal branches give few warnings", () => {
  assert.match(read(`${ROOT};B[hh](;W[ig])${"(;W[hh])".repeat(100)})`).notes[5], /95 more variations/);
});

Deno.test("R-8 a variation is legal, and ends the game, exactly where the referee says so", () => {
  const random = new Random(15);
  for (const settings of VARIED_SETTINGS.filter(({ rows, columns }) => rows * columns < 140)) {
    const game = crowdedGame(settings, random, 0.5 * settings.rows * settings.columns).toArray().at(-1);
    const tries = emptyPoints(game).map((point) => ({ point, next: play(game, point).game }))
      .toSorted((first, second) => Number(!first.next) - Number(!second.next));
    // A pass after each move is a move only if the game goes on.
    const branches = tries.map(({ point, next }) => ({
      move: { ...point, color: game.turn },
      children: next ? lineOf([{ isPass: true, color: next.turn }]) : [],
    }));
    const isPlayedOn = ({ next }) => next && !next.outcome;
    branches.unshift({ ...branches[0], children: [] });
    const children = game.moves.reduceRight((children, move) => [{ move, children }], branches);
    const text = writeRecord({ ...treeOf(game), root: { children } }, "sgf").text;
    const last = game.moves.reduce((node) => node.children[0], read(text).tree.root);
    assert.deepEqual(
      last.children.slice(1).map(({ move, children }) => [game.board[move.row][move.column], move, children.length]),
      tries.filter(({ next }) => next).map((one) => [EMPTY, one.next.moves.at(-1), Number(isPlayedOn(one))]),
      JSON.stringify(settings),
    );
  }
});
