import assert from "node:assert/strict";
import {
  fallOf,
  HAS_NO_FOURS,
  IS_THREATENED,
  Judgments,
  riseOf,
  valueOf,
} from "../../../../ai/gomoku/search/judgments.ts";
import { loadPicture } from "../../../support/engine.ts";

function judging(value = 0, rise = 0, fall = 0) {
  const { board, at } = loadPicture("freestyle", "black", "a b c X O");
  return { board, at, judgments: new Judgments(board, { evaluate: () => value, rise, fall }) };
}

Deno.test("E-16 a judgment holds the value, the swings up to their limit, and the threat", () => {
  const judgment = judging(-6000, 5, 900).judgments.judge(true);
  assert.deepEqual([valueOf(judgment), riseOf(judgment), fallOf(judgment)], [-6000, 5, 127]);
  assert.equal(judgment & (IS_THREATENED | HAS_NO_FOURS), IS_THREATENED);
  assert.notEqual(judging().judgments.judge(false), 0);
});

Deno.test("E-16 a judgment is recalled for the same position and last move, until all are forgotten", () => {
  const { board, at, judgments } = judging(70);
  const after = (line, task = () => judgments.recall()) => {
    [...line].forEach((letter) => board.place(at[letter]));
    const result = task();
    [...line].forEach(() => board.undo());
    return result;
  };
  const judgment = after("abc", () => judgments.keep(judgments.judge(false) | HAS_NO_FOURS));
  assert.deepEqual(["abc", "cba", "ab"].map((line) => after(line)), [judgment, 0, 0]);
  judgments.forget();
  assert.equal(after("abc"), 0);
});
