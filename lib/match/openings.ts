import type { Advisor } from "../gomoku/advisor.ts";
import type { Point } from "../gomoku/board.ts";
import { createGame, type Game, play, replay } from "../gomoku/game.ts";
import type { Settings } from "../gomoku/settings.ts";
import { symmetriesFor, turned } from "../gomoku/symmetry.ts";
import { describeNotAPoint, describeRefusal } from "../gomoku/wording.ts";
import type { Random } from "../random.ts";
import { malformed } from "../records/record.ts";
import { tidyText } from "../records/text/decode.ts";
import { parsePoints } from "../records/text/move_list.ts";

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

/** The openings in order, and then again mirrored and turned, so that a long match does not repeat itself. */
export function nthOpening(openings: readonly Game[], index: number): Game {
  const { settings, moves } = openings[index % openings.length];
  const symmetries = symmetriesFor(settings);
  const symmetry = symmetries[Math.floor(index / openings.length) % symmetries.length];
  // Match journals go on from this order, in which the rows are mirrored first.
  const laid = symmetry & 4 | (symmetry & 1) << 1 | symmetry >> 1 & 1;
  return replay(createGame(settings), moves.map((move) => turned(move, laid, settings))).game;
}
