import assert from "node:assert/strict";
import { memoryFolder } from "../../../../../bench/fake_host.ts";
import { rif, rifGame } from "../../../../support/collection.ts";
import { assertBadUsage, fives, json } from "../../../../support/program.ts";

const files = {
  "in/a.rif": rif(rifGame("h8 i9 j7 a1"), rifGame("h8 g9 f7 o1 b2", { result: 0 }), rifGame("h8 h9", { result: 0.5 })),
  "in/bad.txt": "h8 h8",
};

Deno.test("K-2 import reports what it added, found again and skipped", async () => {
  const options = { files, folder: memoryFolder() };
  const { skipped, ...counts } = await json("gomoku games import in", options);
  assert.deepEqual([counts, skipped.map(({ file }) => file)], [{
    imported: 3,
    import: 1,
    duplicates: 0,
    annotated: 0,
    corrected: 0,
  }, ["in/bad.txt"]]);
  const again = await fives("gomoku games import in", options);
  assert.match(again.output, /^Skipped in\/bad.txt: .*\nImported 0 games. 3 were there already. Skipped 1.\n$/);
  assert.deepEqual([again.ending, (await fives("gomoku games import nowhere")).ending], ["done", "outside"]);
});

Deno.test("K-5 moves without a board find 15x15 games, in any order and mirrored", async () => {
  const options = { files, folder: memoryFolder() };
  assert.match((await fives("gomoku games", options)).output, /no games yet/);
  await fives("gomoku games import in", options);
  const { total, games, next } = await json("gomoku games --moves 'j7 i9 h8'", options);
  assert.deepEqual([total, next], [2, [{ move: "a1", games: 2, black: 1, white: 1, draws: 0 }]]);
  assert.partialDeepStrictEqual(games[0], { id: 2, black: "Ann Öst", white: "Bo Li", result: "white", moves: 5 });
  const { output } = await fives("gomoku games --moves h8 --limit 1", options);
  assert.match(output, /^3 games[^]*i9 +2 +50% +0% +50%\nh9 +1 +0% +100% +0%[^]*3 +Ann Öst +Bo Li +draw[^]*--offset 1/);
  for (const other of ["19 19 --moves h8", "--rules house", "--player Cy"]) {
    assert.match((await fives(`gomoku games ${other}`, options)).output, /No stored game matches/);
  }
  assert.match((await fives("gomoku games --show 3", options)).output, /^\(;[^]*PB\[Ann Öst\][^]*W\[hg\]/);
});

Deno.test("K-5 a bad search or import is refused", () =>
  assertBadUsage(
    ["ann", "--moves h8h8", "--moves x", "--rules chess", "--show 1", "import", "import a --encoding klingon"]
      .map((rest) => `gomoku games ${rest}`),
    /./,
  ));
