import assert from "node:assert/strict";
import { formatMove, formatMoves, formatPoint } from "../../../../../lib/gomoku/coordinates.ts";
import { mainGame } from "../../../../../lib/gomoku/tree.ts";
import { rewind } from "../../../../../lib/gomoku/game.ts";
import { orientationLike, shownGame } from "../../../../../lib/features/study/model/orientation.ts";
import { Random } from "../../../../../lib/random.ts";
import { PositionHasher } from "../../../../../lib/gomoku/symmetry.ts";
import { collectionOf, positionOf, save } from "../../../../support/collection.ts";

/** Every turn and mirror of the board, worked out apart from the program's own. */
function mappingsOf({ rows, columns }) {
  const flips = [0, 1].flatMap((down) =>
    [0, 1].map((across) => ({ row, column }) => ({
      row: down ? rows - 1 - row : row,
      column: across ? columns - 1 - column : column,
    }))
  );
  return rows === columns
    ? flips.flatMap((flip) => [flip, ({ row, column }) => flip({ row: column, column: row })])
    : flips;
}

const pictureOf = (points) => points.map((point, index) => `${index % 2}${formatPoint(point)}`).sort().join();

Deno.test("K-4 the explorer agrees with a plain count, and opens games as the asker's board lies", async () => {
  const random = new Random(3);
  for (const size of [{ rows: 5, columns: 5 }, { rows: 4, columns: 6 }]) {
    const randomLine = (length) => {
      const points = new Map();
      while (points.size < length) {
        const point = { row: 1 + random.below(size.rows - 2), column: 1 + random.below(size.columns - 2) };
        points.set(formatPoint(point), point);
      }
      return [...points.values()];
    };
    const games = Array.from({ length: size.rows === 5 ? 1100 : 200 }, () => ({
      line: randomLine(2 + random.below(4)),
      result: random.pick(["black", "white", "draw", undefined]),
    }));
    const collection = await collectionOf(
      ...games.map(({ line, result }, index) =>
        save(formatMoves(line), { ...size, result, names: { black: `P${index}` } })
      ),
    );
    for (let round = 0; round < 40; round++) {
      const asked = randomLine(round % 5);
      const reaching = (line) =>
        games.filter((game) =>
          mappingsOf(size).some((map) => pictureOf(game.line.slice(0, line.length).map(map)) === pictureOf(line))
        );
      const position = positionOf(formatMoves(asked), size);
      const { total, games: listed, next } = collection.search({ position });
      const expected = reaching(asked);
      assert.deepEqual(listed.map(({ id }) => games[id - 1]), expected.toReversed());
      assert.equal(total, expected.length);
      assert.equal(
        next.reduce((sum, { games }) => sum + games, 0),
        expected.filter(({ line }) => line.length > asked.length).length,
      );
      for (const { move, ...tally } of next) {
        const played = expected.filter(({ line }) =>
          line.length > asked.length &&
          mappingsOf(size).some((map) =>
            pictureOf(line.slice(0, asked.length).map(map)) === pictureOf(asked) &&
            formatPoint(map(line[asked.length])) === formatPoint(move)
          )
        );
        const [black, white, draws] = ["black", "white", "draw"].map((end) =>
          played.filter(({ result }) => result === end).length
        );
        assert.deepEqual(tally, { games: played.length, black, white, draws });
      }
      for (const { id, reachedAt } of listed.slice(0, 5)) {
        const game = rewind(mainGame(collection.load(id)), reachedAt);
        assert.equal(pictureOf(shownGame(game, orientationLike(game, position)).moves), pictureOf(asked));
      }
    }
  }
});

Deno.test("K-4 a pass is a next move, and changes whose turn it is", async () => {
  const collection = await collectionOf(save("h8 i9 j8 pass pass", { version: 2, rules: "renju" }));
  for (const moves of ["h8 i9 j8", "h8 i9 j8 pass"]) {
    const { total, next } = collection.search({ position: positionOf(moves, { rules: "renju" }) });
    assert.deepEqual([total, next.map(({ move }) => formatMove(move))], [1, ["pass"]]);
  }
});

Deno.test("K-7 a position's stored key does not change", () => {
  const { settings, moves, turn } = positionOf("h8 i9 k7");
  const { high, low } = new PositionHasher(settings, moves).keyOf(turn);
  assert.deepEqual([high, low], [1348198605, 3268136778]);
});
