/**
 * Writes a made-up database in the shape of renju.net's: random legal games that share their openings as real ones do.
 *
 *     deno run -A bench/generated_rif.ts FILE GAMES
 */
import { formatPoint } from "../lib/gomoku/coordinates.ts";
import { createGame, replay } from "../lib/gomoku/game.ts";
import type { Point } from "../lib/gomoku/board.ts";
import { Random } from "../lib/random.ts";

const SIDE = 15;
const PLAYERS = 8000;
const TOURNAMENTS = 3000;
const START = createGame({ rows: SIDE, columns: SIDE, rules: "renju" });

/** Each stone is near an earlier one, and the first few are within a step of the last. */
function randomMoves(random: Random): readonly Point[] {
  const points = [{ row: 7, column: 7 }];
  const taken = new Set([7 * SIDE + 7]);
  for (const length = 20 + random.below(60); points.length < length;) {
    const [near, reach] = points.length < 5 ? [points.at(-1)!, 1] : [random.pick(points), 2];
    const [row, column] = [near.row, near.column].map((line) => line - reach + random.below(2 * reach + 1));
    if (Math.min(row, column) < 0 || Math.max(row, column) >= SIDE || taken.has(row * SIDE + column)) continue;
    taken.add(row * SIDE + column);
    points.push({ row, column });
  }
  return replay(START, points).game.moves;
}

function generatedRif(games: number): string {
  const random = new Random(1);
  const table = (name: string, length: number, rest: (id: number) => string): string =>
    `<${name}s>\n${Array.from({ length }, (_, id) => `<${name} id="${id}" ${rest(id)}\n`).join("")}</${name}s>\n`;
  const game = (id: number): string =>
    `publisher="1" tournament="${id % TOURNAMENTS}" round="${1 + id % 9}" rule="0" black="${random.below(PLAYERS)}" ` +
    `white="${random.below(PLAYERS)}" bresult="${random.pick([1, 1, 0, 0, 0.5])}" opening="7" alt="" swap="">\n` +
    `<move>${randomMoves(random).map(formatPoint).join(" ")}</move>\n</game>`;
  return [
    '<?xml version="1.0"?>\n<database>\n',
    table("rule", 1, () => 'name="RIF" />'),
    table("player", PLAYERS, (id) => `name="Имя" surname="Surname ${id}" country="1" />`),
    table("tournament", TOURNAMENTS, (id) => `name="Cup ${id}" start="${1990 + id % 35}-01-11" rule="0" />`),
    table("game", games, game),
    "</database>\n",
  ].join("");
}

Deno.writeTextFileSync(Deno.args[0], generatedRif(Number(Deno.args[1])));
