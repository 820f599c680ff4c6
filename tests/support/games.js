import { readFileSync } from "node:fs";
import { EMPTY } from "../../lib/gomoku/board.ts";
import { formatPoint, parsePoint } from "../../lib/gomoku/coordinates.ts";
import { createGame, play, replay } from "../../lib/gomoku/game.ts";
import { withDefaults } from "../../lib/gomoku/settings.ts";
import { setUpGame } from "../../lib/gomoku/setup.ts";

export const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url), "utf8");
export const cases = (name) => fixture(name).trim().split("\n").map((line) => JSON.parse(line));
export const points = (text) => text.split(" ").filter(Boolean).map(parsePoint);
export const names = (list) => list.map(formatPoint).sort().join(" ");

export function after(moves, settings = {}) {
  const { game, refusal } = replay(createGame(settings), points(moves));
  if (refusal) throw new Error(`${formatPoint(refusal.point)} was refused: ${refusal.code}`);
  return game;
}

export function setUp(black, white, settings = {}, turn = "black") {
  const stones = Object.entries({ black, white }).flatMap(([color, text]) =>
    points(text).map((point) => ({ ...point, color }))
  );
  return setUpGame(withDefaults(settings), stones, turn);
}

export function emptyPoints({ board }) {
  return board.flatMap((squares, row) =>
    squares.flatMap((square, column) => square === EMPTY ? [{ row, column }] : [])
  );
}

/** Every game that one legal move leads to. */
export const successors = (game) => emptyPoints(game).flatMap((point) => play(game, point).game ?? []);

/** The positions of one random game that avoids winning, so that it grows crowded. */
export function* crowdedGame(settings, random, most = Infinity) {
  for (let game = createGame(settings); game && game.moves.length < most;) {
    yield game;
    const empty = emptyPoints(game);
    const own = game.moves.filter(({ color }) => color === game.turn);
    const attempts = Array.from({ length: 12 }, () => {
      const near = own.length > 0 && random.below(4) > 0 && random.pick(own);
      return near
        ? { row: near.row + random.below(3) - 1, column: near.column + random.below(3) - 1 }
        : random.pick(empty);
    });
    game = attempts.values().map((point) => play(game, point).game).find((next) => next && !next.outcome);
  }
}

export const VARIED_SETTINGS = [
  ...["house", "freestyle", "standard"].flatMap((rules) =>
    [[3, 4, 5], [4, 7, 6], [5, 9, 8], [6, 7, 11], [7, 9, 10], [12, 4, 16], [15, 17, 3]]
      .map(([win, rows, columns]) => ({ rules, win, rows, columns }))
  ),
  { rules: "renju", win: 5, rows: 9, columns: 9 },
  { rules: "renju", win: 5, rows: 11, columns: 12 },
];
