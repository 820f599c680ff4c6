import assert from "node:assert/strict";
import { levelOf } from "../../../../ai/gomoku/analysis/levels.ts";
import { rootMoves } from "../../../../ai/gomoku/analysis/root_moves.ts";
import { parsePoint } from "../../../../lib/gomoku/coordinates.ts";
import { createGame } from "../../../../lib/gomoku/game.ts";
import { Random } from "../../../../lib/random.ts";
import { BANNED_BLOCK_PICTURE, LEVELS, load, loadPicture } from "../../../support/engine.ts";

function movesOf({ context, regions, level }, choice = {}) {
  return rootMoves(context, regions, regions.focus(), { level, lines: 1, ...choice }).map(({ cell }) => cell);
}

Deno.test("E-7 against a four or an open three only the blocks are listed", () => {
  const [four, three] = ["O X X X X a", "a X X X b"].map((picture) => {
    const position = loadPicture("freestyle", "white", picture);
    return position.lettersOf(movesOf(position)).sort().join("");
  });
  assert.deepEqual([four, three], ["a", "ab"]);
});

Deno.test("E-11 moves that lose at once fill up the lines that were asked for", () => {
  const position = loadPicture("freestyle", "white", "O X X X X a");
  const moves = movesOf(position, { lines: 3 });
  assert.deepEqual([moves[0], new Set(moves).size], [position.at.a, 3]);
});

Deno.test("E-8 a forbidden block is not listed, but other moves are", () => {
  const position = loadPicture("house", "black", BANNED_BLOCK_PICTURE.replace("a", "O"));
  const moves = movesOf(position);
  assert(moves.length > 0 && !moves.includes(position.at.b));
});

Deno.test("E-9 the first move is the center, or with a seed a point next to it", () => {
  const position = load(createGame());
  const center = position.cellOf(parsePoint("j10"));
  assert.deepEqual(movesOf(position), [center]);
  const seeded = new Set(LEVELS.flatMap((seed) => movesOf(position, { random: new Random(seed) })));
  assert(seeded.size > 1 && [...seeded].every((cell) => position.board.grid.distance(cell, center) <= 1));
});

Deno.test("E-7 a low level overlooks a broken three more often than a plain one, and then plays on its own line", () => {
  const overlooked = (row) => {
    const position = loadPicture("freestyle", "white", `${row}\n${". . . . . .\n".repeat(4)} c c O O c c`);
    const firsts = Array.from(
      { length: 200 },
      (_, seed) => movesOf(position, { level: levelOf(2), random: new Random(seed) })[0],
    );
    const away = firsts.filter((cell) => !Object.entries(position.at).some(([name, at]) => name < "c" && at === cell));
    return away.filter((cell) => position.board.threatAt(cell, position.board.turn) > 0).length;
  };
  const [plain, broken] = [overlooked("a X X X b ."), overlooked("a X X b X A")];
  assert(plain < 15 && broken > 40 && broken < 80, `${plain} and ${broken}`);
});
