import assert from "node:assert/strict";
import { BLUNDERS } from "../../../support/play.ts";
import { fives, json } from "../../../support/program.ts";

Deno.test("V-1 a review marks the missed win, the missed defence and the losing move", async () => {
  const { moves, losingMove } = await json(`gomoku review --moves '${BLUNDERS}' --nodes 3000`);
  assert.deepEqual([moves[6].marks, moves[6].winIn, losingMove], [["missed-win"], 3, 8]);
  assert.deepEqual([moves[7].marks, moves[7].opponentWinIn], [["missed-defence", "losing-move"], 3]);
});

Deno.test("V-1 a review is printed, and its annotated file reads back as the game", async () => {
  const files = { "g.txt": BLUNDERS };
  assert.match(
    (await fives("gomoku review g.txt --nodes 3000 --output notes.sgf", { files })).output,
    /7\. Black a15\n +Missed win\. Black had a forced win in 2 moves/,
  );
  assert.equal((await fives("gomoku convert notes.sgf --to moves", { files })).output, `${BLUNDERS}\n`);
});

Deno.test("V-1 without a proof nothing is called forced", async () => {
  const { output } = await fives("gomoku review --moves 'j10 a1 k11 s1' --nodes 50");
  assert.match(output, /4 moves/);
  assert.doesNotMatch(output, /forced win/);
});

Deno.test("V-1 the JSON has names for a file, and none for typed moves", async () => {
  const namesOf = async (record) =>
    (await json(`gomoku review ${record} --nodes 1`, { files: { "g.txt": "h8" } })).names;
  assert.deepEqual([await namesOf("g.txt"), await namesOf("--moves h8")], [{}, undefined]);
});
