/** The games that reach a position, and what was played next. */
import { isPass, type Pass, type Point } from "../../gomoku/board.ts";
import { formatMove } from "../../gomoku/coordinates.ts";
import { stonesOf } from "../../gomoku/game.ts";
import type { Database } from "../../host/host.ts";
import type { GameQuery, NextMove } from "../../play/collection.ts";
import { nextMoveOf, visitGames } from "./position_index.ts";
import { type BoardSize, inverseOf, PositionHasher, type Symmetry, turned } from "./position_key.ts";

export interface Explored {
  /** The earliest added first. */
  readonly ids: Int32Array;
  readonly next: NextMove[];
  /** How many moves into each of these games the position arises. */
  pliesOf(ids: Iterable<number>): Map<number, number>;
}

type Tally = Record<Exclude<keyof NextMove, "move">, number>;

const COUNTS = ["games", "black", "white", "draws"] as const;
const noGames = (): Tally => ({ games: 0, black: 0, white: 0, draws: 0 });

/** Of moves that are equal, the highest and then the rightmost, as the books give h9 and i9 after h8. */
function askersMove(move: Point | Pass, symmetries: readonly Symmetry[], size: BoardSize): Point | Pass {
  if (isPass(move)) return move;
  return symmetries.map((symmetry) => turned(move, inverseOf(symmetry), size))
    .sort((first, second) => second.row - first.row || second.column - first.column)[0];
}

function sizesFor(database: Database, { position, isAnyBoard, settings = {} }: GameQuery): BoardSize[] {
  const stones = stonesOf(position!);
  const sizes = isAnyBoard
    ? database.rows<BoardSize>("SELECT height AS rows, width AS columns FROM boards")
    : [position!.settings];
  return sizes.filter(({ rows, columns }) =>
    rows === (settings.rows ?? rows) && columns === (settings.columns ?? columns) &&
    stones.every(({ row, column }) => row < rows && column < columns)
  );
}

/** The query has a position. `among` holds the ids of the only games to count. */
export function explore(database: Database, query: GameQuery, among?: ReadonlySet<number>): Explored {
  const position = query.position!;
  const [ids, plies]: number[][] = [[], []];
  const moves = new Map<string, Tally & Pick<NextMove, "move">>();
  const sizes = sizesFor(database, query);
  for (const size of sizes) {
    const key = new PositionHasher(size, stonesOf(position)).keyOf(position.turn);
    const tallies = new Map<number, Tally>();
    visitGames(database, key, query, (id, ply, next, result) => {
      if (among && !among.has(id)) return;
      ids.push(id);
      plies.push(ply);
      const tally = tallies.get(next) ?? tallies.set(next, noGames()).get(next)!;
      tally.games++;
      if (result === "black") tally.black++;
      else if (result === "white") tally.white++;
      else if (result) tally.draws++;
    });
    for (const [next, tally] of tallies) {
      const stored = nextMoveOf(next, size.columns);
      if (!stored) continue;
      const move = askersMove(stored, key.symmetries, size);
      const sum = moves.get(formatMove(move)) ?? { move, ...noGames() };
      for (const count of COUNTS) sum[count] += tally[count];
      moves.set(formatMove(move), sum);
    }
  }
  const sorted = new Int32Array(ids);
  return {
    ids: sizes.length > 1 ? sorted.sort() : sorted,
    next: [...moves].sort(([name, tally], [otherName, other]) =>
      other.games - tally.games || (name < otherName ? -1 : 1)
    )
      .map(([, move]) => move),
    pliesOf(wanted) {
      const [missing, found] = [new Set(wanted), new Map<number, number>()];
      for (let index = ids.length - 1; index >= 0 && missing.size > 0; index--) {
        if (missing.delete(ids[index])) found.set(ids[index], plies[index]);
      }
      return found;
    },
  };
}
