import assert from "node:assert/strict";
import { memoryFolder } from "../../../../bench/fake_host.ts";
import { latestSave } from "../../../support/play.ts";
import { fives } from "../../../support/program.ts";

async function transcript(input, options = "", files = {}) {
  const { ending, output, errors } = await fives(`gomoku --seed 1 --time 50ms ${options}`, { input, files });
  assert.deepEqual([ending, errors], ["done", ""]);
  return output;
}

Deno.test("L-1 nonsense is explained, and changes nothing", async () => {
  const output = await transcript(["J 10", "", "j10", "zz", "99,99", "z99", "help"]);
  assert.match(
    output,
    /An empty line is not a move[^]*j10 is already taken[^]*"zz" is not a move[^]*"99,99" is not[^]*off the board[^]*undo +take/,
  );
  assert.equal(output.match(/ plays /g).length, 2);
});

Deno.test("L-1 undo and redo take both moves, and say when there are none", async () => {
  assert.match(
    await transcript(["j10", "undo", "undo", "redo", "redo"]),
    /Took back j10 and [^]*no move of yours[^]*Black plays j10\.\nWhite plays[^]*nothing to redo/,
  );
});

Deno.test("L-1 hint, board, sides and resign each answer, and nothing is read after quit", async () => {
  const output = await transcript(["hint", "board", "sides", "resign", "quit", "undo"]);
  assert.match(
    output,
    /Hint: \w+\nIt starts in the middle.*\nBlack> \n +a b c[^]*You now play White\.\nBlack plays[^]*White resigns\. Black wins!\nwhy, undo, review, save FILE or quit> \n$/,
  );
});

Deno.test("L-1 save writes the game, or says why not", async () => {
  const files = {};
  assert.match(await transcript(["j10", "save", "save a.txt"], "", files), /Name a file[^]*Saved to a\.txt/);
  assert.match(files["a.txt"], /^j10 \w+\n$/);
});

Deno.test("L-1 review prints its report, and the game goes on", async () => {
  assert.match(
    await transcript(["j10", "review", "k11"], "--white human"),
    /1 move\. The game is not finished\.\n\nBlack's chance, move by move:[^]*White plays k11/,
  );
});

Deno.test("S-2 a review of a game that goes on is stored as help", async () => {
  const folder = memoryFolder();
  await fives("gomoku --white human", { folder, input: ["j10", "review"] });
  assert.match(latestSave(folder), /"assisted":true/);
});

Deno.test("L-1 the bot does not answer a five, and two bots play to a draw without asking anything", async () => {
  assert.match(
    await transcript(["e1", "e2"], "--add-black 'a1 b1 c1 d1' --turn black"),
    /Black plays e1\.\n(?![^]*White plays)[^]*Black wins[^]*The game is over/,
  );
  assert.match(await transcript([], "3 3 3 --rules freestyle --black bot --level 7"), /^[^>]*The game is a draw\.\n$/);
});
