import assert from "node:assert/strict";
import { createBots } from "../../../../../ai/bots.ts";
import { withBook } from "../../../../../lib/features/book/model/advisor.ts";
import { formatPoint, parsePoint } from "../../../../../lib/gomoku/coordinates.ts";
import { replay } from "../../../../../lib/gomoku/game.ts";
import { symmetriesFor, turned } from "../../../../../lib/gomoku/symmetry.ts";
import { Random } from "../../../../../lib/random.ts";
import { bookRows, finding, newBook, randomFindings } from "../../../../support/book.ts";
import { after, crowdedGame, emptyPoints, points } from "../../../../support/games.ts";

const FREE = { rules: "freestyle", rows: 15, columns: 15 };
const at = parsePoint;
const worthOf = ({ chance, winIn }) => [chance, winIn];
const movesOf = ({ moves }) => moves.map((move) => [formatPoint(move.points[0]), ...worthOf(move)]);

Deno.test("B-1 every order of moves and every turn or mirror finds one entry, rightly turned", async () => {
  const random = new Random(1);
  for (let round = 0; round < 30; round++) {
    const settings = { rules: "freestyle", rows: 9, columns: round % 3 === 0 ? 12 : 9, win: 6 };
    const book = await newBook();
    const game = [...crowdedGame(settings, random, 1 + random.below(9))].at(-1);
    const [best, labelled] = [random.pick(emptyPoints(game)), random.pick(emptyPoints(game))];
    await book.record(game, finding([[best, 0.7]]));
    await book.remark(game, { point: labelled, text: "A" });
    for (const symmetry of symmetriesFor(settings)) {
      const lay = (point) => turned(point, symmetry, settings);
      const sides = [0, 1].map((side) =>
        game.moves.filter((_, index) => index % 2 === side).map((move) => [random.below(99), move])
          .sort((one, other) => one[0] - other[0])
      );
      const order = game.moves.map((_, index) => lay(sides[index % 2][index >> 1][1]));
      const entry = book.entry(replay(after("", settings), order).game);
      const has = (move, point) => move.points.map(formatPoint).includes(formatPoint(lay(point)));
      assert.equal(entry.chance, 0.7);
      assert(has(entry.moves[0], best) && has(entry.moves.find(({ label }) => label === "A"), labelled));
    }
    for (const other of [{ rules: "standard" }, { win: 7 }, { rows: 10 }]) {
      assert.equal(book.entry(replay(after("", { ...settings, ...other }), game.moves).game).chance, null);
    }
  }
});

Deno.test("B-2 every value equals a plain minimax over the stored graph", async () => {
  for (let seed = 1; seed <= 10; seed++) {
    const book = await newBook();
    for (const search of randomFindings(after("", FREE), new Random(seed), 60)) await book.record(...search);
    const [values, moves] = bookRows(book);
    const plain = (key) => {
      const { is_searched, turn, own_black } = values.find((row) => row.key === key);
      const below = moves.filter(({ parent }) => parent === key).flatMap(({ child }) => plain(child) ?? []);
      return is_searched && below.length > 0 ? Math[turn === "black" ? "max" : "min"](...below) : own_black;
    };
    assert(values.some(({ black, own_black }) => black !== own_black));
    assert.deepEqual(values.map(({ black }) => black), values.map(({ key }) => plain(key)));
  }
});

Deno.test("B-2 a deeper result replaces a shallower, a refutation passes up, and a proof carries", async () => {
  const book = await newBook();
  const [root, reply] = [after("h8 j9", FREE), after("h8 j9 a1", FREE)];
  await book.record(root, finding([[at("a1"), 0.8], [at("b1"), 0.6]], 5000));
  await book.record(root, finding([[at("a1"), 0.1], [at("b1"), 0.1]], 100));
  assert.deepEqual(movesOf(book.entry(root)), [["a1", 0.8, null], ["b1", 0.6, null]]);
  await book.record(reply, finding([[at("c1"), 1, 5]]));
  assert.deepEqual(movesOf(book.entry(root)), [["b1", 0.6, null], ["a1", 0, -6]]);
  await book.record(after("h8 j9 b1", FREE), finding([[at("c1"), 1, 3]]));
  assert.equal(book.entry(root).winIn, null, "two moves that lose are not all moves");
  await book.record(after("h8 j9 c1", FREE), finding([[at("d1"), 0, -8]]));
  assert.deepEqual(worthOf(book.entry(root)), [1, 9]);
  assert.deepEqual(movesOf(book.entry(after("h8", FREE)))[0].slice(1), [0, -10]);
});

Deno.test("B-3 books merge to the same in any order, and a second time adds nothing", async () => {
  const random = new Random(3);
  const images = [];
  for (const text of "abc") {
    const book = await newBook();
    for (const search of randomFindings(after("", FREE), random, 40)) await book.record(...search);
    await book.remark(after("a1", FREE), { text });
    images.push(book.database.image());
  }
  const merged = [];
  for (const order of ["012", "021", "102", "210", "12012"]) {
    const book = await newBook();
    for (const index of order) await book.import(createBots(), { paths: ["backup"], bytes: images[index] });
    merged.push(bookRows(book));
    assert.deepEqual(book.entry(after("o15", FREE)).comments.map(({ text }) => text), ["a", "b", "c"]);
  }
  for (const other of merged) assert.deepEqual(other, merged[0]);
});

Deno.test("B-2 a position or a branch can be forgotten, and the values above it follow", async () => {
  const book = await newBook();
  const [root, first, second] = ["h8 j9", "h8 j9 a1", "h8 j9 a1 c1"].map((moves) => after(moves, FREE));
  await book.record(root, finding(points("a1 b1").map((point, index) => [point, 0.8 - index / 4])));
  await book.record(first, finding([[at("c1"), 0.3]]));
  await book.record(second, finding([[at("d1"), 0.9]]));
  assert.equal(book.entry(root).chance, 0.9);
  assert.equal(await book.forget(first, false), 1);
  assert.deepEqual([root, second].map((game) => book.entry(game).chance), [0.55, 0.9]);
  assert.equal(await book.forget(second, true), 2);
  assert.deepEqual(movesOf(book.entry(second)), []);
});

Deno.test("B-6 a search of only one move never shows its mirror image from the book", async () => {
  const [book, game] = [await newBook(), after("h8", FREE)];
  await book.record(game, finding([[at("a1"), 0.1]], 100_000));
  for (const point of points("a1 o15")) {
    assert.deepEqual(withBook(finding([[point, 0.2]], 10), book.entry(game), { only: [point] }).best, point);
  }
});
