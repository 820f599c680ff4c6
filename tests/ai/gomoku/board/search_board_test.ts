import assert from "node:assert/strict";
import { isBanned } from "../../../../ai/gomoku/board/bans.ts";
import { NO_CELL } from "../../../../ai/gomoku/board/grid.ts";
import { FIVE, LISTED } from "../../../../ai/gomoku/threats/threats.ts";
import { formatPoint, parsePoint } from "../../../../lib/gomoku/coordinates.ts";
import { play } from "../../../../lib/gomoku/game.ts";
import { Random } from "../../../../lib/random.ts";
import {
  BLACK,
  FOUR_THREE_PICTURE,
  listedCells,
  load,
  loadPicture,
  onLargeBoard,
  pictureOf,
  smallEngine,
} from "../../../support/engine.ts";
import { after, crowdedGame, emptyPoints, gameFrom, setUp, VARIED_SETTINGS } from "../../../support/games.ts";

const stateOf = ({ codes, threats, turn, lowHash, highHash }) =>
  JSON.stringify([codes.join(), threats.map(listedCells), threats.map(({ mask }) => mask), turn, lowHash, highHash]);

Deno.test("E-1 the search board judges every point as the referee does", () => {
  const random = new Random(1);
  for (const settings of [...VARIED_SETTINGS, ...VARIED_SETTINGS.filter(({ win }) => win === 5)]) {
    for (const game of crowdedGame(settings, random)) {
      const { board, cellOf } = load(game);
      const listed = listedCells(board.threats[board.turn]);
      for (const point of emptyPoints(game)) {
        const cell = cellOf(point);
        const result = play(game, point);
        const threat = board.threatAt(cell, board.turn);
        const fast = [isBanned(board, cell, board.turn), threat === FIVE, threat >= LISTED];
        const slow = [!result.ok, result.game?.winningLine.length > 0, listed.includes(cell)];
        if (fast.join() !== slow.join()) assert.deepEqual(fast, slow, `${formatPoint(point)}\n${pictureOf(game)}`);
      }
    }
  }
});

Deno.test("E-2 placing and undoing leave the board as one built from nothing", () => {
  const random = new Random(2);
  for (const settings of VARIED_SETTINGS) {
    const games = [...crowdedGame(settings, random, 60)];
    const expected = games.map((game) => stateOf(load(game).board));
    const { board, cellOf } = load(games[0]);
    let count = 0;
    for (; count + 1 < games.length && games[count + 1].turn !== games[count].turn; count++) {
      board.place(cellOf(games[count + 1].moves.at(-1)));
      assert.equal(stateOf(board), expected[count + 1], pictureOf(games[count + 1]));
    }
    while (count-- > 0) {
      board.undo();
      assert.equal(stateOf(board), expected[count], pictureOf(games[count]));
    }
  }
});

Deno.test("E-2 a pass gives the same position with the other side to move, under another hash", () => {
  const [black, white] = ["black", "white"]
    .map((turn) => load(gameFrom("house", turn, FOUR_THREE_PICTURE).game, { engine: smallEngine() }).board);
  const before = stateOf(black);
  assert.notEqual(black.lowHash, white.lowHash);
  black.place(NO_CELL);
  assert.equal(stateOf(black), stateOf(white));
  black.undo();
  assert.equal(stateOf(black), before);
});

Deno.test("E-2 the last two moves reach back before the root", () => {
  const { board, cellOf } = load(after("h8 i9 j10"));
  const lastTwo = () => [2, 1].map((back) => formatPoint(board.grid.pointOf(board.lastMove(back))));
  assert.deepEqual(lastTwo(), ["i9", "j10"]);
  board.place(cellOf(parsePoint("a1")));
  assert.deepEqual(lastTwo(), ["j10", "a1"]);
});

Deno.test("E-6 a threat outside the focus is listed once a move makes it stronger", () => {
  const { board, regions, cellOf } = load(onLargeBoard(setUp("e8 f8 g8", "d8").setup));
  regions.focus([cellOf({ row: 40, column: 40 })]);
  assert.equal(board.threats[BLACK].mask, 0);
  board.place(cellOf(parsePoint("h8")));
  assert.equal(board.threats[BLACK].find(FIVE), cellOf(parsePoint("i8")));
});

Deno.test("E-2 a sketched move has the hashes of a placed one, and can be settled or taken back", () => {
  const { board, at } = loadPicture("renju", "black", "X X a . O O");
  const before = stateOf(board);
  board.place(at.a);
  const [placed, hash] = [stateOf(board), board.highHash];
  board.undo();
  board.sketch(at.a);
  assert.deepEqual([board.highHash, board.lastMove(1)], [hash, at.a]);
  board.undo();
  assert.equal(stateOf(board), before);
  board.sketch(at.a);
  board.settle();
  board.settle();
  assert.equal(stateOf(board), placed);
});
