import { readFileSync } from "node:fs";
import { EMPTY } from "../../lib/gomoku/board.ts";
import { formatPoint, parsePoint } from "../../lib/gomoku/coordinates.ts";
import { createGame, play, replay } from "../../lib/gomoku/game.ts";
import { withDefaults } from "../../lib/gomoku/settings.ts";
import { setUpGame } from "../../lib/gomoku/setup.ts";
import { survey } from "../../lib/gomoku/survey.ts";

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

/**
 * A position from a picture: `X` is Black, `O` White and `.` empty. Any other letter is an empty point with a name,
 * which `at` gives. The picture's bottom left is `corner`, on the rule set's usual board unless `settings` say otherwise.
 */
export function gameFrom(rules, turn, picture, { corner = "e5", ...settings } = {}) {
  const origin = parsePoint(corner);
  const squares = picture.trim().split("\n").reverse().flatMap((line, row) =>
    line.trim().split(/ +/).map((letter, column) => ({ letter, row: origin.row + row, column: origin.column + column }))
  );
  const stones = squares.flatMap(({ letter, ...point }) =>
    "XO".includes(letter) ? [{ ...point, color: letter === "X" ? "black" : "white" }] : []
  );
  const named = squares.filter(({ letter }) => !"XO.".includes(letter));
  const at = Object.fromEntries(named.map(({ letter, ...point }) => [letter, point]));
  return { game: setUpGame(withDefaults({ rules, ...settings }), stones, turn), at };
}

/** The ban, if any, on Black's playing the point `a` of a picture. */
export function banOn(rules, picture, settings) {
  const { game, at } = gameFrom(rules, "black", picture, settings);
  return play(game, at.a).refusal?.code;
}

/** The names of the points forbidden to the side to move: all of them, or those of one ban. */
export function bannedPoints(game, wanted) {
  return names(survey(game).forbidden.filter(({ ban }) => !wanted || ban === wanted).map(({ point }) => point));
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
  ...["house", "freestyle", "standard", "caro", "caro-freestyle"].flatMap((rules) =>
    [[3, 4, 5], [4, 7, 6], [5, 9, 8], [6, 7, 11], [7, 9, 10], [12, 4, 16], [15, 17, 3]]
      .map(([win, rows, columns]) => ({ rules, win, rows, columns }))
  ),
  { rules: "renju", win: 5, rows: 9, columns: 9 },
  { rules: "renju", win: 5, rows: 11, columns: 12 },
];

/** Under house rules Black, to move, is lost, though White threatens nothing at once. */
export const LOST_FOR_BLACK = "j10 j12 k10 i11 l10 i10 k11 i12";

/** Black, to move, must block at i10 or m10. */
export const WHITE_HAS_A_THREE = "j12 j10 m13 k10 h7 l10";
