import assert from "node:assert/strict";
import { TrainingBot } from "../../../bench/train/training_bot.ts";
import { samePoint } from "../../../lib/gomoku/board.ts";
import { Random } from "../../../lib/random.ts";
import { gameFrom } from "../../support/games.ts";

const bot = new TrainingBot();

Deno.test("E-14 a stray move is another of the moves that the search would try", () => {
  const { game, at } = gameFrom("freestyle", "white", "O . a X X X b c");
  const random = new Random(1);
  for (let count = 0; count < 20; count++) {
    const stray = bot.strayFrom(at.a, game, random);
    assert([at.b, at.c].some((answer) => samePoint(answer, stray)));
  }
});

Deno.test("E-14 self-play does not stray from the block of a four", () => {
  const { game, at } = gameFrom("freestyle", "white", "O X X X X a");
  assert.deepEqual(bot.strayFrom(at.a, game, new Random(1)), at.a);
});
