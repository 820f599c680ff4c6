import assert from "node:assert/strict";
import { memoryFolder } from "../../../../bench/fake_host.ts";
import { onward, startCourse } from "../../../../lib/features/puzzles/model/course.ts";
import { PUZZLES } from "../../../../lib/features/puzzles/model/list.ts";
import { judgeLine, repertoireOf } from "../../../../lib/features/puzzles/model/repertoire.ts";
import { DAY_MS, dueTime } from "../../../../lib/features/puzzles/model/schedule.ts";
import { formatPoints } from "../../../../lib/gomoku/coordinates.ts";
import { replay } from "../../../../lib/gomoku/game.ts";
import { RULE_SET_NAMES } from "../../../../lib/gomoku/rules/rule_sets.ts";
import { readRecord } from "../../../../lib/records/read.ts";
import { points } from "../../../support/games.ts";
import { fives } from "../../../support/program.ts";
import { NO_PROGRESS } from "../../../support/puzzles.ts";
import { TOURNAMENT } from "../../../support/tournament.ts";

Deno.test("U-5 a failed puzzle comes back at growing intervals, and sooner after another failure", () => {
  const trials = [{ time: DAY_MS, isWon: false }];
  const gaps = [true, true, true, false].map((isWon) => {
    trials.push({ time: dueTime(trials), isWon });
    return (dueTime(trials) - trials.at(-1).time) / DAY_MS;
  });
  assert(gaps[0] >= 1 && gaps[0] < gaps[1] && gaps[1] < gaps[2] && gaps[3] < gaps[2], `${gaps}`);
  const progress = { ...NO_PROGRESS, trials: new Map([[PUZZLES[99].id, trials.slice(0, 1)]]) };
  const firstAt = (now) => startCourse({ ...progress, now }).seen[0];
  assert.deepEqual([firstAt(DAY_MS), firstAt(3 * DAY_MS)], [PUZZLES[0], PUZZLES[99]]);
  assert.notEqual(onward(startCourse({ ...progress, now: 3 * DAY_MS })).seen[1], PUZZLES[99]);
});

Deno.test("U-5 every rule set has sixty defences or more", () => {
  for (const name of RULE_SET_NAMES) {
    assert(PUZZLES.filter(({ rules, theme }) => rules === name && theme === "defend").length >= 60, name);
  }
});

Deno.test("U-5 the missed wins and defences of imported games become puzzles once they are reviewed", async () => {
  const options = { folder: memoryFolder(), files: { "cup.sgf": TOURNAMENT } };
  await fives("gomoku games import cup.sgf", options);
  await fives("gomoku games review --nodes 1000", options);
  const { output } = await fives("gomoku puzzle --theme missed", { ...options, input: ["a1", "g8"] });
  assert.match(output, /Cy - Ann Ots[^]*Solved/);
  await fives("gomoku games delete --import 1", options);
  assert.match((await fives("gomoku puzzle --theme missed", options)).errors, /No missed win/);
});

Deno.test("U-5 a file's problems are judged by the solver, and one without an answer is named", async () => {
  const problem = (stones) => `(;GM[4]SZ[15]RU[standard]PL[B]${stones})`;
  const files = { "set.sgf": problem("AB[hh][ih][jh]AW[aa][ac]") + problem("AB[hh]AW[ig]") };
  const { output, errors } = await fives("gomoku puzzle set.sgf", { files, input: ["k8", "g8", "l8"] });
  assert.match(errors, /Skipped set\.sgf #2: The solver finds no win/);
  assert.match(output, /set\.sgf #1[^]*k8 wins[^]*Solved/);
});

Deno.test("U-5 a repertoire's lines are turned, leave out bad moves, and take a move that symmetry makes equal", () => {
  const sgf = "(;GM[4]SZ[15]RU[renju];B[hh](;W[ig](;B[jf];W[ii];B[ih])(;B[aa]BM[1];W[bb];B[cc]))(;W[hg];B[ig]))";
  const { tree } = readRecord(new TextEncoder().encode(sgf));
  const linesAt = (turn) => repertoireOf([tree], "black", "mine", () => turn);
  assert.deepEqual(linesAt(0).map(({ line }) => formatPoints(line)), ["h8 i9 j10 i7 i8", "h8 h9 i9"]);
  assert.equal(new Set([0, 1, 2, 3, 4, 5, 6, 7].map((turn) => formatPoints(linesAt(turn)[0].line))).size, 8);
  const puzzle = linesAt(0)[1];
  const verdictOn = (move) =>
    judgeLine(puzzle, replay(puzzle.game(), points(`h8 h9 ${move}`)).game, { line: points("i9") }).kind;
  assert.deepEqual(["i9", "g9", "j9"].map(verdictOn), ["completes", "completes", "strays"]);
});

Deno.test("U-5 a study is drilled from its list", async () => {
  const folder = memoryFolder();
  await fives("gomoku study --rules renju", { folder, input: ["h8"] });
  const { output } = await fives("gomoku study --browse", { folder, input: ["drill 1 black", "a1", "h8"] });
  assert.match(output, /a1[^]*study[^]*h8/i);
  assert.equal(folder.open().rows("SELECT * FROM notes WHERE kind = 'attempts'").length, 1);
});
