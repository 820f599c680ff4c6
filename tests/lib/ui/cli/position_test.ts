import assert from "node:assert/strict";
import { assertBadUsage, fives, json } from "../../../support/program.ts";

Deno.test("C-1 a bad board is refused with the allowed range", () =>
  assertBadUsage(["0", "-5", "five", "5.5", "99999 99999", "9 4 4", "5 5 5 5"].map((board) => `gomoku ${board}`)));

Deno.test("C-1 bad rules and bad moves are refused", async () => {
  await assertBadUsage(["gomoku --rules chess", "gomoku 6 --rules renju"], /rules/);
  await assertBadUsage(["gomoku --moves 'h8 h8'"], /already taken/);
  await assertBadUsage(["gomoku --moves 'h8 zz'"], /In --moves, "zz" is not a point/);
  assert.equal((await fives("gomoku analyze missing.sgf")).ending, "outside");
});

Deno.test("C-2 a board is given by none, one, two or three numbers", async () => {
  const boards = {
    "": "5 19 19",
    "7": "7 19 19",
    "15 12": "5 15 12",
    "6 15 12": "6 15 12",
    "--rules renju": "5 15 15",
  };
  for (const [board, expected] of Object.entries(boards)) {
    const { win, rows, columns } = await json(`gomoku analyze ${board} --nodes 1`);
    assert.equal(`${win} ${rows} ${columns}`, expected);
  }
});
