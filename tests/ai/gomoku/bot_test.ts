import assert from "node:assert/strict";
import { createGomokuBot } from "../../../ai/gomoku/bot.ts";
import { localAdvisor } from "../../../ai/gomoku/workers/local_advisor.ts";
import { FIGHT, gameOfCase } from "../../../bench/positions.ts";
import { formatPoint } from "../../../lib/gomoku/coordinates.ts";
import { createGame, play, replay } from "../../../lib/gomoku/game.ts";
import { Random } from "../../../lib/random.ts";
import { BANNED_BLOCK_PICTURE, LEVELS } from "../../support/engine.ts";
import { after, cases, crowdedGame, gameFrom, names, setUp, VARIED_SETTINGS } from "../../support/games.ts";

const bot = createGomokuBot();
const move = async (game, level, seed = 1) => (await bot.advise(game, { level, seed, limits: { nodes: 2000 } })).best;

Deno.test("E-7 every level takes a five, even with a four to block", async () => {
  const picture = `
    O O O O .
    . . . . .
    X X X X a`;
  const { game, at } = gameFrom("house", "black", picture, { corner: "a1" });
  for (const level of LEVELS) assert.deepEqual(await move(game, level), at.a);
});

Deno.test("E-7 every level blocks a four, even after a win was passed up", async () => {
  const game = after("h8 c3 b3 d3 k12 e3 p4 f3 p6 s19", { rules: "freestyle" });
  for (const level of LEVELS) assert.equal(formatPoint(await move(game, level)), "g3");
});

Deno.test("E-8 every level moves legally when its only block is forbidden", async () => {
  const { game, at } = gameFrom("house", "black", BANNED_BLOCK_PICTURE.replace("a", "O"));
  assert.equal(play(game, at.b).refusal.code, "three-three");
  for (const level of LEVELS) assert(play(game, await move(game, level)).ok);
});

Deno.test("E-8 the bot wins by a four whose block is forbidden", async () => {
  for (const rules of ["house", "renju"]) {
    const { game, at } = gameFrom(rules, "white", BANNED_BLOCK_PICTURE);
    const { best, winIn } = await bot.advise(game, { limits: { nodes: 2000 } });
    assert.deepEqual([best, winIn], [at.a, 3]);
  }
});

Deno.test("E-8 the bot's move and lines are legal on crowded boards of every kind", async () => {
  const random = new Random(8);
  for (const settings of VARIED_SETTINGS) {
    const games = [...crowdedGame(settings, random)];
    for (const game of games.filter((_, index) => index % 7 === 0 || index > games.length - 4)) {
      const request = { level: random.pick(LEVELS), seed: 1, lines: 1 + random.below(3), limits: { nodes: 300 } };
      const { line, lines } = await bot.advise(game, request);
      assert(line.length > 0);
      for (const variation of lines) assert.equal(replay(game, variation.line).refusal, undefined);
    }
  }
});

Deno.test("E-8 a finished game has no move, with Workers or without", async () => {
  for (const workers of [false, true]) {
    assert.equal((await createGomokuBot({ workers }).advise(setUp("a1 b1 c1 d1 e1", ""), { level: 8 })).best, null);
  }
});

Deno.test("E-9 a seed repeats a game, and other seeds vary it", async () => {
  const playOut = async (level, seed) => {
    // On the default board level 8 follows its proof.
    let game = createGame({ rows: 17, columns: 17 });
    while (game.moves.length < 8) game = play(game, await move(game, level, seed)).game;
    return names(game.moves);
  };
  for (const level of [1, 4, 8]) {
    const games = [];
    for (const seed of [1, 2, 3, 4, 1]) games.push(await playOut(level, seed));
    assert.equal(games[0], games[4]);
    assert(new Set(games).size >= 3);
  }
});

Deno.test("E-9 the bot beats a passive opponent at long win lengths", async () => {
  for (const win of [7, 12, 15]) {
    let game = createGame({ win, rows: 40, columns: 40, rules: "freestyle" });
    for (let turn = 0; !game.outcome && turn < 2 * win; turn++) {
      game = replay(game, [await move(game, 5), { row: 39 * (turn % 2), column: turn }]).game;
    }
    assert.equal(game.outcome, "black", `${win} in a row`);
  }
});

async function signatureOf(advise) {
  const games = [...cases("speed.jsonl").map((line) => gameOfCase(line)), gameOfCase(FIGHT, 19, { rules: "house" })];
  const signature = [];
  for (const game of games) {
    let nodesAtDepthSix = 0;
    await advise(game, {
      goal: "move",
      limits: { nodes: 60_000 },
      onProgress: ({ depth, nodes }) => depth <= 6 && (nodesAtDepthSix = nodes),
    });
    signature.push(nodesAtDepthSix);
  }
  return signature.join(" ");
}

Deno.test("E-10 the node-count signature is unchanged", async (context) => {
  await context.assertSnapshot(await signatureOf(bot.advise));
});

Deno.test("E-10 so is that of the pattern evaluation, which plays where no network does", async (context) => {
  await context.assertSnapshot(await signatureOf(localAdvisor({ networks: [] })));
});

Deno.test("E-12 a bot in a Worker answers as one in the caller's thread does, and heeds its signal", async () => {
  const background = createGomokuBot({ workers: true });
  assert.deepEqual([background.usesWorkers, bot.usesWorkers], [true, false]);
  try {
    for (const signal of [undefined, AbortSignal.abort()]) {
      const [here, there] = await Promise.all(
        [bot, background].map((each) => each.advise(gameOfCase(FIGHT), { limits: { nodes: 5000 }, signal })),
      );
      assert.deepEqual({ ...there, ms: 0 }, { ...here, ms: 0 });
      assert.equal(there.nodes < 200, signal !== undefined);
    }
  } finally {
    background.close();
  }
});

Deno.test("E-12 a bot can be closed mid-thought, and asked again", async () => {
  const background = createGomokuBot({ workers: true });
  const onProgress = () => background.close();
  await assert.rejects(background.advise(after("j10 k11"), { limits: { ms: 600_000 }, onProgress }), /closed/);
  assert((await background.advise(createGame(), { level: 1 })).best);
  background.close();
});
