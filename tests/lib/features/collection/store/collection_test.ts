import assert from "node:assert/strict";
import { memoryFolder } from "../../../../../bench/fake_host.ts";
import { collectionOf, openCollection, positionOf, rif, rifGame, save } from "../../../../support/collection.ts";
import { gomoku, memoryStore, played } from "../../../../support/play.ts";
import { fives } from "../../../../support/program.ts";

Deno.test("K-5 each part of a query narrows the search, with a position and without", async () => {
  const collection = await collectionOf(
    rif(rifGame("h8 i9")),
    save("h8 h9", { names: { black: "100% O'Ann", white: "Li" } }),
    save("h8", { rows: 19, columns: 19, win: 6 }),
  );
  const queries = [
    [{}, [3, 2, 1]],
    [{ player: "OST, ann" }, [1]],
    [{ player: "ann" }, [2, 1]],
    [{ player: "ann li" }, []],
    [{ player: "%" }, [2]],
    [{ player: "o'" }, [2]],
    [{ settings: { rules: "freestyle" } }, [3, 2]],
    [{ settings: { rows: 15, columns: 15 } }, [2, 1]],
    [{ settings: { win: 6 } }, [3]],
    [{ isOnline: true }, [3, 2]],
  ];
  const idsOf = (...args) => collection.search(...args).games.map(({ id }) => id);
  for (const place of [{}, { position: positionOf("h8"), isAnyBoard: true }]) {
    for (const [query, ids] of queries) assert.deepEqual(idsOf({ ...place, ...query }), ids, JSON.stringify(query));
    assert.deepEqual([1, 3].map((offset) => idsOf(place, { offset, limit: 1 })), [[2], []]);
  }
  assert.deepEqual(idsOf({ position: positionOf("h8") }), [2, 1]);
  assert.equal(collection.load(4), undefined);
  assert.equal(collection.load(1).header.event, "Cup & Plate");
});

Deno.test("K-6 finished games of Gomoku join once, and no others", async () => {
  const folder = memoryFolder();
  await fives("gomoku 3 3 3 --rules freestyle --white human --names Ann,Bo", {
    folder,
    input: "a1 a2 b1 b2 c1".split(" "),
  });
  await fives("gomoku --white human", { folder, input: ["a1"] });
  await fives("anitroc --watch", { folder });
  for (let run = 0; run < 2; run++) {
    const { games } = (await openCollection(folder)).search({});
    assert.deepEqual(games.map(({ id, black, white, result, moves }) => [id, black, white, result, moves]), [
      [1, "Ann", "Bo", "black", 5],
    ]);
    assert(Math.abs(Date.parse(games[0].date) - Date.now()) < 2 * 86_400_000);
  }
});

Deno.test("K-6 a game that ends while the collection is open joins it, and its first ending stands", async () => {
  const store = memoryStore();
  const state = played(gomoku(), "a1");
  const collection = await store.collection();
  const resultsOf = (query) => collection.search(query).games.map(({ result }) => result);
  const autosave = store.begin({ kind: "gomoku", state });
  assert.deepEqual(resultsOf({}), []);
  for (const result of ["white", "black"]) {
    autosave.save({ kind: "gomoku", state: { ...state, ending: { result, reason: "resignation" } } });
    assert.deepEqual([resultsOf({}), resultsOf({ position: state.cursor.game })], [["white"], ["white"]]);
  }
});

Deno.test("K-5 a name is found without the strokes in its letters", async () => {
  const collection = await openCollection();
  await collection.import({ paths: ["a"], bytes: new TextEncoder().encode("(;GM[4]SZ[15]PB[Łukasz]PW[Søren];B[hh])") });
  assert.deepEqual(["lukasz", "soren", "łukasz"].map((player) => collection.search({ player }).total), [1, 1, 1]);
});
