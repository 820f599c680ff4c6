import type { Advisor } from "../gomoku/advisor.ts";
import type { Point } from "../gomoku/board.ts";
import { formatPoint } from "../gomoku/coordinates.ts";
import { createGame, type Game, play, replay } from "../gomoku/game.ts";
import type { Settings } from "../gomoku/settings.ts";
import type { Random } from "../random.ts";
import { tidyText } from "../records/text/decode.ts";
import { parsePoints } from "../records/text/move_list.ts";
import { malformed } from "../records/record.ts";
import { describeNotAPoint, describeRefusal } from "../gomoku/wording.ts";

const FEWEST_STONES = 3;
const MOST_STONES = 8;
const SPREAD = 3;
const ATTEMPTS = 40;
/** An opening is fair enough if neither side's chance is further than this from a half. */
const TOLERANCE = 0.15;

/** A few stones scattered round a random place, which may be near an edge. The game is not over. */
export function randomOpening(settings: Settings, random: Random, stones?: number): Game {
  const { rows, columns } = settings;
  const center = { row: random.below(rows), column: random.below(columns) };
  const near = (coordinate: number): number => coordinate + random.below(2 * SPREAD + 1) - SPREAD;
  const count = stones ??
    Math.min(FEWEST_STONES + random.below(MOST_STONES - FEWEST_STONES + 1), (rows * columns) >> 2);
  let game = createGame(settings);
  for (let attempt = 0; attempt < ATTEMPTS * count && game.moves.length < count; attempt++) {
    const result = play(game, { row: near(center.row), column: near(center.column) });
    if (result.ok && !result.game.outcome) game = result.game;
  }
  return game;
}

/** A random opening that a short search finds about even, or else the most even of those tried. */
export async function balancedOpening(
  settings: Settings,
  random: Random,
  judge: Advisor,
  nodes: number,
): Promise<Game> {
  let best = { game: createGame(settings), imbalance: Infinity };
  for (let attempt = 0; attempt < ATTEMPTS && best.imbalance > TOLERANCE; attempt++) {
    const game = randomOpening(settings, random);
    const imbalance = Math.abs((await judge(game, { goal: "move", limits: { nodes } })).chance - 0.5);
    if (imbalance < best.imbalance) best = { game, imbalance };
  }
  return best.game;
}

/** Gomocup's form of an opening: `dx,dy, dx,dy`, offsets from the center with y running down. */
function parseOffsets(line: string, { rows, columns }: Settings): Point[] | undefined {
  const numbers = line.split(/[\s,;]+/).filter((word) => word !== "").map(Number);
  if (numbers.length % 2 !== 0 || !numbers.every(Number.isInteger)) return undefined;
  return Array.from({ length: numbers.length / 2 }, (_, index) => ({
    column: (columns >> 1) + numbers[2 * index],
    row: rows - 1 - (rows >> 1) - numbers[2 * index + 1],
  }));
}

/** Reads an opening from each line, as points or as offsets. Blank lines and `#` comments are skipped. */
export function parseOpenings(text: string, settings: Settings): Game[] {
  const openings = tidyText(text).split("\n").flatMap((line, index) => {
    if (/^[\s,;]*(#|$)/.test(line)) return [];
    const points = parseOffsets(line, settings) ?? parsePoints(line);
    if (typeof points === "string") {
      throw malformed(`${describeNotAPoint(points)} Start a title with #.`, index + 1);
    }
    const { game, refusal } = replay(createGame(settings), points);
    if (refusal) throw malformed(describeRefusal(refusal, settings), index + 1);
    if (game.outcome) throw malformed("The opening is a finished game.", index + 1);
    return [game];
  });
  if (openings.length === 0) throw malformed("It holds no openings.");
  return openings;
}

const SYMMETRIES = [0, 1, 2, 3, 4, 5, 6, 7];

/** One of the board's turns and mirrors. An oblong board has four, which come twice. */
function mapped(point: Point, symmetry: number, { rows, columns }: Settings): Point {
  const row = symmetry & 1 ? rows - 1 - point.row : point.row;
  const column = symmetry & 2 ? columns - 1 - point.column : point.column;
  return symmetry & 4 && rows === columns ? { row: column, column: row } : { row, column };
}

/** The openings in order, and then again mirrored and turned, so that a long match does not repeat itself. */
export function nthOpening(openings: readonly Game[], index: number): Game {
  const { settings, moves } = openings[index % openings.length];
  const symmetry = Math.floor(index / openings.length);
  return replay(createGame(settings), moves.map((move) => mapped(move, symmetry, settings))).game;
}

/** The same for the same stones in any order, and under any turn or mirror of the board. */
export function positionKey({ moves, settings }: Game): string {
  return SYMMETRIES.map((symmetry) =>
    moves.map((move) => `${move.color[0]}:${formatPoint(mapped(move, symmetry, settings))}`).sort().join(" ")
  ).sort()[0];
}
