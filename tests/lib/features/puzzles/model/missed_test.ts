import assert from "node:assert/strict";
import { memoryFolder } from "../../../../../bench/fake_host.ts";
import { fives } from "../../../../support/program.ts";

async function folderAfter(moves) {
  const folder = memoryFolder();
  await fives("gomoku 9 9 --rules freestyle --white human", { folder, input: moves.split(" ") });
  return { folder };
}

/** Black lets an open three be blocked, and then loses to a line up the side. */
const MISSED = "c5 a1 d5 a2 e5 i9 h2 f5 h8 a3 f8 a4 c9 a5";

Deno.test("U-2 a missed win comes back first, and is not rated", async () => {
  const { folder } = await folderAfter(MISSED);
  const { output } = await fives("gomoku puzzle", { folder, input: ["f5", "g5"] });
  assert.match(
    output,
    /^A missed win: 9x9.*\n.*You played h2 here[^]*win in 2 moves[^]*f5 wins[^]*Solved!\n\nPuzzle 1 /,
  );
  assert.match((await fives("gomoku puzzle", { folder })).output, /^Puzzle 1 .*\n.*Your rating: 900\./);
  assert.match(
    (await fives("gomoku puzzle --list --theme missed", { folder })).output,
    /^.*2 moves +missed +solved\n$/,
  );
});

Deno.test("U-2 a win that was made slowly was not missed", async () => {
  const { folder } = await folderAfter("c5 a1 d5 a9 e5 i9 f5 i1 g5");
  assert.match((await fives("gomoku puzzle --theme missed", { folder })).errors, /No missed win/);
});

Deno.test("U-2 a damaged note is left alone, and the puzzles still open", async () => {
  const { folder } = await folderAfter(MISSED);
  await fives("gomoku puzzle", { folder });
  const texts = () => folder.open().rows("SELECT text FROM notes WHERE kind = 'missed-wins'").map(({ text }) => text);
  const [text] = texts();
  for (const damaged of [text.replace('"rows":9', '"rows":3'), text.replace(/"line":"\w+/, '"line":"a9')]) {
    folder.open().run("UPDATE notes SET text = ? WHERE kind = 'missed-wins'", damaged);
    const { output, errors } = await fives("gomoku puzzle", { folder });
    assert.match(errors + output, /^The store's note .* cannot be used\. .*\nPuzzle 1 /);
    assert.deepEqual(texts(), [damaged]);
  }
});
