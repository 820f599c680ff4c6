import assert from "node:assert/strict";
import { memoryFolder } from "../../bench/fake_host.ts";
import { fives, json } from "../support/program.ts";

const TWO_HUMANS = "gomoku --white human";
const BLUNDERS = "h8 h9 i8 i7 j8 a5 a15 o1 k8 g8 l8";

Deno.test("C-1 bad arguments are refused with the allowed range", async () => {
  const boards = [
    "0",
    "-5",
    "five",
    "5.5",
    "99999 99999",
    "9 4 4",
    "5 5 5 5",
    "--level 9",
    "--time 5",
    "analyze --nodes 0",
    "match --first 9",
  ];
  const dice = [
    "--rolls 7",
    "--strikes -1",
    "duel --rounds 21",
    "advise 1 2 3 4",
    "advise 1 2 3 4 7",
    "advise 12345 --rolls-left 4",
    "advise 12345 --rounds-left 20 --lead 10",
  ];
  for (const command of [...boards.map((rest) => `gomoku ${rest}`), ...dice.map((rest) => `anitroc ${rest}`)]) {
    const { ending, errors, output } = await fives(command);
    assert.deepEqual([ending, output], ["usage", ""], command);
    assert.match(errors, /^fives: .*\d\w* to \d.*\n$/, command);
  }
  const others = [
    "chess",
    "gomoku --fast",
    "gomoku --rules",
    "gomoku --rules caro",
    "gomoku --moves 'h8 h8'",
    "gomoku 6 --rules renju",
    "gomoku convert a.sgf",
    "anitroc advise 12345 --lead 10",
    "anitroc advise 12345 --rounds-left 2 --lead 5",
  ];
  for (const command of others) assert.equal((await fives(command)).ending, "usage", command);
  assert.equal((await fives("gomoku analyze missing.sgf")).ending, "outside");
});

Deno.test("C-2 every command has help, and the four board forms are read", async () => {
  const commands = [...(await fives("")).output.matchAll(/^ {2}(\w+(?: \w+)?) {2}/gm)].map((match) => match[1]);
  assert.equal(commands.length, 14);
  for (const command of commands) {
    assert.match((await fives(`${command} --help`)).output, new RegExp(`Usage: fives ${command}`));
  }
  for (
    const [board, expected] of [["", "5 19 19"], ["7", "7 19 19"], ["15 12", "5 15 12"], ["6 15 12", "6 15 12"], [
      "--rules renju",
      "5 15 15",
    ]]
  ) {
    const { win, rows, columns } = await json(`gomoku analyze ${board} --nodes 1`);
    assert.equal(`${win} ${rows} ${columns}`, expected);
  }
});

Deno.test("C-3 analyze, solve and convert print their contracts", async () => {
  const position = "--add-black 'a1 b1 c1 d1 f8 g8 h9 h10' --turn black --nodes 999";
  const { winning, forbidden, best, line, winIn, outcome } = await json(`gomoku analyze ${position}`);
  assert.deepEqual([winning, forbidden, best, line, winIn, outcome], [
    ["e1"],
    { h8: "three-three" },
    "e1",
    ["e1"],
    1,
    null,
  ]);
  assert.match(
    (await fives(`gomoku analyze ${position} --lines 2`)).output,
    /Forbidden: h8 \(three-three\)\nBest: +e1 +forced win/,
  );
  assert.deepEqual([(await json(`gomoku solve ${position}`)).result, (await json("gomoku solve")).result], [
    "win",
    "none",
  ]);
  assert.match((await fives("gomoku solve --moves h8")).output, /White has no win by threats/);
  const files = { "game.txt": "h8 i9" };
  assert.match(
    (await fives("gomoku convert game.txt --to psq --output out", { files })).errors,
    /15x15[^]*freestyle[^]*cannot hold the rules/,
  );
  assert.deepEqual(JSON.parse((await fives("gomoku convert out --to json", { files })).output).moves, ["h8", "i9"]);
});

Deno.test("C-4 advise, odds and simulate print their contracts", async () => {
  for (const dice of ["2 2 3 4 6", "22346", "2,2,3,4,6"]) {
    assert.deepEqual((await json(`anitroc advise ${dice} --rolls-left 1`)).keep, [2, 2, 3, 4]);
  }
  assert.match((await fives("anitroc advise 12346 --rounds-left 1 --lead -60 --second")).output, /29\.08%/);
  assert.equal((await json("anitroc odds --rounds 1")).firstPlayerChance.toFixed(6), "0.479463");
  assert.match((await fives("anitroc odds")).output, /optimal +45,727\.37/);
  assert.equal(
    (await json("anitroc simulate --games 9 --seed 1")).mean,
    (await json("anitroc simulate --games 9 --seed 1")).mean,
  );
  assert.match((await fives("anitroc simulate --games 99")).output, /#.*< exact mean 45,727/);
});

Deno.test("L-1 Gomoku in lines: nonsense changes nothing, undo takes back both moves, and the bot stops at five", async () => {
  const files = {};
  const input = [
    "j10",
    "",
    "j10",
    "zz",
    "z99",
    "help",
    "hint",
    "undo",
    "undo",
    "redo",
    "redo",
    "board",
    "save a.txt",
    "swap",
    "resign",
    "quit",
    "a1",
  ];
  const { output } = await fives("gomoku --seed 1 --time 50ms", { input, files });
  assert.match(
    output,
    /taken[^]*not a move[^]*off the board[^]*Hint: [^]*Took back j10 and [^]*no move of yours[^]*nothing to redo[^]*White resigns/,
  );
  assert.match(files["a.txt"], /^j10 \w+\n$/);
  assert.match(
    (await fives("gomoku --add-black 'a1 b1 c1 d1' --turn black", { input: ["e1", "e2"] })).output,
    /Black plays e1\.\n(?![^]*White plays)[^]*Black wins/,
  );
  assert.match((await fives("gomoku 3 3 3 --rules freestyle --black bot --level 7")).output, /draw/);
  assert.match(
    (await fives(`${TWO_HUMANS} 1000 1000`, { input: ["all1000"] })).output,
    /Showing akt982 to all1000[^]*\(X\)/,
  );
});

Deno.test("L-2 ANITROC in lines: dice, hints, the coach, a duel and watching", async () => {
  const input = ["6", "1 1", "x", "help", "hint", "1,3", ...new Array(60).fill("")];
  assert.match(
    (await fives("anitroc --seed 1 --coach", { input })).output,
    /\| o [^]*not a list[^]*twice[^]*Hint: [^]*Coach: [^]*Game over[^]*Luck[^]*costliest[^]*Seed 1\. Faces/,
  );
  assert.match(
    (await fives("anitroc duel --rounds 3 --seed 1", { input: ["coach", ...input] })).output,
    /\[#+-+\][^]*Optimal bot (keeps|rerolls|stops).*to strike[^]*duel[^]*opponent's/,
  );
  assert.match((await fives("anitroc --watch --seed 1")).output, /Round 1: [^]*strikes 3 of 3\.\nGame over/);
});

Deno.test("V-1 a review marks the missed win, the missed defence and the losing move, and calls only proofs forced", async () => {
  const files = { "g.txt": BLUNDERS };
  const { moves, losingMove } = await json("gomoku review g.txt --nodes 3000 --output notes.sgf", { files });
  assert.deepEqual([moves[6].marks, moves[6].winIn, losingMove], [["missed-win"], 3, 8]);
  assert.deepEqual([moves[7].marks, moves[7].opponentWinIn], [["missed-defence", "losing-move"], 3]);
  assert.equal((await fives("gomoku convert notes.sgf --to moves", { files })).output, `${BLUNDERS}\n`);
  assert.match((await fives("gomoku review g.txt --nodes 3000")).errors, /Cannot read/);
  assert.match(
    (await fives("gomoku review g.txt --nodes 3000", { files })).output,
    /7\. Black a15\n +Missed win\. Black had a forced win in 2 moves/,
  );
  assert.doesNotMatch((await fives("gomoku review --moves 'j10 a1 k11 s1' --nodes 50")).output, /forced win/);
});

Deno.test("S-1 both games resume as they were, dice included, and a new game destroys no other", async () => {
  const folder = memoryFolder();
  await fives(TWO_HUMANS, { folder, input: ["a1", "b2", "c3", "undo"] });
  await fives("gomoku 9 9", { folder });
  assert.match((await fives("gomoku --resume", { folder, input: ["redo"] })).output, /19x19[^]*Black plays c3/);
  for (const command of ["anitroc", "anitroc duel --rounds 4"]) {
    const whole = await fives(`${command} --seed 3`, { input: ["1", "", "2 3"] });
    await fives(`${command} --seed 3`, { folder, input: ["1", ""] });
    assert.equal(
      (await fives("anitroc --resume", { folder, input: ["2 3"] })).output.slice(-300),
      whole.output.slice(-300),
    );
  }
  assert.equal((await fives("gomoku --resume")).ending, "outside");
});

Deno.test("S-2 finished games make the scores, marked where hints were used", async () => {
  const folder = memoryFolder();
  await fives("gomoku --level 2", { folder, input: ["a1", "resign"] });
  await fives("anitroc --seed 1", { folder, input: ["hint", ...new Array(60).fill("")] });
  await fives("anitroc duel --rounds 1 --opponent casual", { folder, input: [""] });
  assert.match((await fives("scores", { folder })).output, /Level 2 +0 +1 +0[^]*with hints[^]*Casual bot/);
});
