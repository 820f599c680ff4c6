/** The games that reach a position, and what was played next. */
import { isPass } from "../../../gomoku/board.ts";
import { formatMove } from "../../../gomoku/coordinates.ts";
import { stonesOf } from "../../../gomoku/game.ts";
import { askersPoints, type BoardSize, PositionHasher } from "../../../gomoku/symmetry.ts";
import type { Database } from "../../../host/host.ts";
import { numbersWhere } from "../../../store/schema.ts";
import type { GameQuery, NextMove } from "../model/collection.ts";
import { gamesReaching } from "./position_index.ts";

export interface Explored {
  /** The earliest added first. */
  readonly ids: Int32Array;
  readonly next: NextMove[];
  /** How many moves into each of these games the position arises. */
  pliesOf(ids: Iterable<number>): Map<number, number>;
}

type Tally = Record<Exclude<keyof NextMove, "move">, number>;

function joined(lists: readonly Int32Array[]): Int32Array {
  const whole = new Int32Array(lists.reduce((sum, { length }) => sum + length, 0));
  lists.reduce((at, list) => (whole.set(list, at), at + list.length), 0);
  return whole;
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
  const binned = new Set(numbersWhere(database, "deleted NOT NULL"));
  const counts = (id: number): boolean => among ? among.has(id) : !binned.has(id);
  const moves = new Map<string, Tally & Pick<NextMove, "move">>();
  const boards = sizesFor(database, query).map((size) => {
    const key = new PositionHasher(size, stonesOf(position)).keyOf(position.turn);
    const reached = gamesReaching(database, key, size, query, among || binned.size > 0 ? counts : undefined);
    for (const { move: stored, result, games } of reached.sequels) {
      const move = isPass(stored) ? stored : askersPoints(stored, key, size)[0];
      const tally = moves.get(formatMove(move)) ?? { move, games: 0, black: 0, white: 0, draws: 0 };
      tally.games += games;
      if (result) tally[result === "draw" ? "draws" : result] += games;
      moves.set(formatMove(move), tally);
    }
    return reached;
  });
  const [ids, plies] = [joined(boards.map(({ ids }) => ids)), joined(boards.map(({ plies }) => plies))];
  return {
    ids: ids.toSorted(),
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
