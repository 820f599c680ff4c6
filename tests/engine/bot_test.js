import assert from "node:assert/strict";
import { createGomokuBot } from "../../ai/gomoku/bot.ts";
import { FIGHT, gameOfCase } from "../../bench/positions.ts";
import { formatPoint } from "../../lib/gomoku/coordinates.ts";
import { createGame, play, replay } from "../../lib/gomoku/game.ts";
import { Random } from "../../lib/random.ts";
import { after, cases, crowdedGame, names, setUp, VARIED_SETTINGS } from "../support/games.ts";

const { advise } = createGomokuBot();
const LEVELS = [1, 2, 3, 4, 5, 6, 7, 8];
const move = async (game, level, seed = 1) => (await advise(game, { level, seed, limits: { nodes: 2000 } })).best;

Deno.test("E-7 every level takes a five and blocks a four, even after a win was passed up", async () => {
  const freestyle = { rules: "freestyle" };
  for (const level of LEVELS) {
    assert.equal(formatPoint(await move(setUp("a1 b1 c1 d1", "a3 b3 c3 d3"), level)), "e1");
    assert.equal(formatPoint(await move(after("h8 c3 b3 d3 k12 e3 p4 f3 p6 s19", freestyle), level)), "g3");
  }
});

Deno.test("E-8 the bot moves legally when its only block is forbidden, and exploits the opponent's bans", async () => {
  const blockIsBanned = setUp("f8 g8 h9 h10 m13", "i9 j10 k11 l12");
  assert.equal(play(blockIsBanned, { row: 7, column: 7 }).refusal.code, "three-three");
  for (const level of LEVELS) assert(play(blockIsBanned, await move(blockIsBanned, level)).ok);
  for (const rules of ["house", "renju"]) {
    const { best, winIn } = await advise(setUp("f8 g8 h9 h10 m13", "j10 k11 l12", { rules }, "white"), {
      limits: { nodes: 2000 },
    });
    assert.deepEqual([formatPoint(best), winIn], ["i9", 3]);
  }
});

Deno.test("E-8 the bot's move and line are legal on crowded boards of every kind, and a finished game has none", async () => {
  const random = new Random(8);
  for (const settings of VARIED_SETTINGS) {
    for (
      const game of [...crowdedGame(settings, random)].filter((_, index, all) =>
        index % 7 === 0 || index > all.length - 4
      )
    ) {
      const { line, lines } = await advise(game, {
        level: random.pick(LEVELS),
        seed: 1,
        lines: 1 + random.below(3),
        limits: { nodes: 300 },
      });
      assert(line.length > 0);
      for (const variation of lines) assert.equal(replay(game, variation.line).refusal, undefined);
    }
  }
  assert.equal(await move(setUp("a1 b1 c1 d1 e1", ""), 8), null);
});

Deno.test("E-9 a seed repeats a game, and other seeds vary it", async () => {
  const playOut = async (level, seed) => {
    let game = createGame();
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

Deno.test("E-10 the node-count signature is unchanged", async (context) => {
  const signature = [];
  for (
    const game of [...cases("speed.jsonl").map((line) => gameOfCase(line)), gameOfCase(FIGHT, 19, { rules: "house" })]
  ) {
    let nodesAtDepthSix = 0;
    await advise(game, {
      goal: "move",
      limits: { nodes: 60_000 },
      onProgress: ({ depth, nodes }) => depth <= 6 && (nodesAtDepthSix = nodes),
    });
    signature.push(nodesAtDepthSix);
  }
  await context.assertSnapshot(signature.join(" "));
});

Deno.test("E-11 lines stay in order wherever the limit cuts the search off", async () => {
  for (const win of [5, 7]) {
    for (let nodes = 50; nodes < 6000; nodes += 290) {
      const { lines } = await advise(after("j10 k11 k10 l10", { win }), { lines: 5, limits: { nodes } });
      const chances = lines.map(({ chance }) => chance);
      assert.deepEqual(chances, chances.toSorted((first, second) => second - first), `${win} ${nodes}`);
      assert.equal(new Set(lines.map(({ line }) => formatPoint(line[0]))).size, 5);
    }
  }
});

Deno.test("E-11 several lines are distinct and in order, and a proven loss is negative", async () => {
  const { lines } = await advise(after("j10 k11 k10"), { lines: 4, limits: { nodes: 20_000 } });
  assert.equal(new Set(lines.map(({ line }) => formatPoint(line[0]))).size, 4);
  assert(lines.every(({ chance }, rank) => rank === 0 || chance <= lines[rank - 1].chance));
  const won = await advise(setUp("f8 g8 h8", "a1"), { lines: 3, limits: { nodes: 20_000 } });
  assert.deepEqual(won.lines.slice(0, 2).map(({ winIn }) => winIn), [3, 3]);
  assert.equal((await advise(setUp("a1", "f8 g8 h8 i8"), { limits: { nodes: 2000 } })).winIn, -2);
  await assert.rejects(advise(createGame(), { level: 9 }), /1 to 8/);
  await assert.rejects(advise(createGame(), { limits: { nodes: -1 } }), RangeError);
});

Deno.test("E-12 Workers answer as the main thread does, share the work, and stop when told", async () => {
  const bot = createGomokuBot({ workers: true });
  const game = gameOfCase(FIGHT);
  const request = { limits: { nodes: 5000 } };
  assert.deepEqual((await bot.advise(game, request)).line, (await advise(game, request)).line);
  const stop = new AbortController();
  const { best } = await bot.advise(game, {
    limits: { ms: 600_000, threads: 2 },
    goal: "move",
    level: 5,
    signal: stop.signal,
    onProgress: () => stop.abort(),
  });
  assert(play(game, best).ok);
  const endless = bot.advise(after("j10 k11"), { limits: { ms: 600_000 } });
  bot.close();
  await assert.rejects(endless, /closed/);
});
