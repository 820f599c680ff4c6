import assert from "node:assert/strict";
import { formatPoint, parsePoint } from "../../../lib/gomoku/coordinates.ts";
import { squaresIn } from "../../../lib/ui/board.ts";
import { after, gameFrom } from "../../support/games.ts";

const WHOLE = { row: 0, column: 0, rows: 19, columns: 19 };
const marked = (picture, mark, window = WHOLE) =>
  squaresIn(picture, window).filter((square) => square[mark]).map((square) => `${formatPoint(square)} ${square[mark]}`);

Deno.test("T-3 a ban is shown only to a human who is to move", () => {
  const { game, at } = gameFrom(
    "house",
    "black",
    `
    . . X
    . . X
    X X a`,
  );
  assert.deepEqual([true, false].map((isPlayable) => marked({ game, isPlayable }, "isBanned")), [[
    `${formatPoint(at.a)} true`,
  ], []]);
});

Deno.test("T-3 stones are numbered from 1, and keep their numbers in a window", () => {
  const game = after("a1 b2 c3");
  assert.deepEqual(marked({ game, numbered: game.moves }, "number"), ["a1 1", "b2 2", "c3 3"]);
  assert.deepEqual(marked({ game, numbered: game.moves }, "number", { row: 2, column: 1, rows: 2, columns: 3 }), [
    "c3 3",
  ]);
});

Deno.test("T-3 the winning line lies over the last move", () => {
  assert.deepEqual(marked({ game: after("a1 b2"), hint: parsePoint("c3") }, "highlight"), ["b2 lastMove", "c3 hint"]);
  assert.deepEqual(marked({ game: after("a1 a3 b1 b3 c1", { win: 3 }) }, "highlight"), [
    "a1 winning",
    "b1 winning",
    "c1 winning",
  ]);
});

Deno.test("T-3 the star points are those of a renju board and of a go board", () => {
  const stars = (side) =>
    squaresIn({ game: after("", { rows: side, columns: side }) }, { ...WHOLE, rows: side, columns: side })
      .filter(({ isStar }) => isStar).map(formatPoint).join(" ");
  assert.deepEqual([15, 19, 6].map(stars), ["d4 l4 h8 d12 l12", "d4 j4 p4 d10 j10 p10 d16 j16 p16", ""]);
});
