import assert from "node:assert/strict";
import { FIGHT, gameOfCase } from "../../../bench/positions.ts";
import { wordOf } from "../../../bench/train/games_file.ts";
import { lineTo, NODE_WORDS } from "../../../bench/train/search_tree.ts";
import { TrainingBot } from "../../../bench/train/training_bot.ts";
import { samePoint } from "../../../lib/gomoku/board.ts";
import { replay } from "../../../lib/gomoku/game.ts";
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

Deno.test("E-14 a search leaves a tree of many positions, each a legal line from the root and none twice", async () => {
  const game = gameOfCase(FIGHT);
  await bot.advise(game, { goal: "move", limits: { nodes: 3000 } });
  const [tree] = bot.takeTrees([game]);
  const lines = Array.from({ length: tree.length / NODE_WORDS }, (_, node) => lineTo(tree, node));
  assert(lines.length > 20 && lines.some((line) => line.length > 3));
  assert(lines.every((line) => !replay(game, line).refusal));
  const stones = lines.map((line) => line.map((point, ply) => 2 * wordOf(point) + ply % 2).sort().join());
  assert.equal(new Set(stones).size, lines.length);
  assert.deepEqual(bot.takeTrees([game]), [new Uint16Array()]);
});
