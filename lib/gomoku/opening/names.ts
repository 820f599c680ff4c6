/** The 26 named openings of renju. */
import { type Point, samePoint } from "../board.ts";
import { parsePoint } from "../coordinates.ts";
import type { Game } from "../game.ts";
import { centerOf } from "./geometry.ts";

export interface NamedOpening {
  /** Such as `D4`: the fourth direct opening. An indirect one has `I`. */
  readonly code: string;
  readonly name: string;
}

/** After h8 and the second move, each third move and its name. */
const FAMILIES = [
  {
    letter: "D",
    second: "h9",
    thirds: "h10 Kansei, i10 Keigetsu, j10 Sosei, i9 Kagetsu, j9 Zangetsu, i8 Ugetsu, j8 Kinsei, h7 Shogetsu, " +
      "i7 Kyugetsu, j7 Shingetsu, h6 Zuisei, i6 Sangetsu, j6 Yusei",
  },
  {
    letter: "I",
    second: "i9",
    thirds: "j10 Chosei, j9 Kyogetsu, j8 Kosei, j7 Suigetsu, j6 Ryusei, i8 Ungetsu, i7 Hogetsu, i6 Rangetsu, " +
      "h7 Gingetsu, h6 Myojo, g7 Shagetsu, g6 Meigetsu, f6 Suisei",
  },
];
const H8 = parsePoint("h8")!;

/** A point as it would lie if the board were turned or mirrored, in one of eight ways, and its center were h8. */
function aboutH8(point: Point, center: Point, symmetry: number): Point {
  const up = (point.row - center.row) * (symmetry & 1 ? -1 : 1);
  const across = (point.column - center.column) * (symmetry & 2 ? -1 : 1);
  return { row: H8.row + (symmetry & 4 ? across : up), column: H8.column + (symmetry & 4 ? up : across) };
}

/** The opening that a game's first three moves make, if they make one. */
export function namedOpening({ settings, setup, moves }: Game): NamedOpening | undefined {
  const center = centerOf(settings);
  if (setup.length > 0 || moves.length < 3 || !samePoint(moves[0], center)) return undefined;
  for (let symmetry = 0; symmetry < 8; symmetry++) {
    const [second, third] = [moves[1], moves[2]].map((move) => aboutH8(move, center, symmetry));
    const family = FAMILIES.find((family) => samePoint(parsePoint(family.second)!, second));
    const entries = family?.thirds.split(", ").map((entry) => entry.split(" ")) ?? [];
    const index = entries.findIndex(([point]) => samePoint(parsePoint(point)!, third));
    if (index >= 0) return { code: `${family!.letter}${index + 1}`, name: entries[index][1] };
  }
}
