import assert from "node:assert/strict";
import { gameOfCase } from "../../../../bench/positions.ts";
import { formatPoint } from "../../../../lib/gomoku/coordinates.ts";
import { play } from "../../../../lib/gomoku/game.ts";
import { Random } from "../../../../lib/random.ts";
import { advise, ask, assertReplaysToWin, moved, onLargeBoard, pictureOf } from "../../../support/engine.ts";
import { after, cases, LOST_FOR_BLACK, setUp } from "../../../support/games.ts";
import { randomFight, RULES_AND_LENGTHS } from "../../../support/random_positions.ts";

const analyze = (game, lines, nodes) => advise(game, { lines, limits: { nodes } });

function* fights(seed, count) {
  const random = new Random(seed);
  for (let round = 0; round < count; round++) {
    for (const { rules, win } of RULES_AND_LENGTHS) {
      yield randomFight({ rules, win, rows: win + 4, columns: win + 4 }, random, win + 3);
    }
  }
}

Deno.test("E-11 in a position that is proved lost, every line is lost", async () => {
  const game = after(LOST_FOR_BLACK);
  for (const count of [1, 3, 12]) {
    const { lines, winIn } = await analyze(game, count, 300_000);
    assert.equal(new Set(lines.map(({ line }) => formatPoint(line[0]))).size, count);
    for (const line of lines) assert(line.chance === 0 && line.winIn < 0 && line.winIn >= winIn, `${count}`);
    assertReplaysToWin(game, lines[0]);
  }
});

Deno.test("E-11 several lines use the whole budget, though some of them are decided", async () => {
  const openThree = after("j10 a1 k10 s1 l10");
  for (const game of [after("j10 k11 k10"), openThree, gameOfCase(cases("tactics.jsonl")[0])]) {
    const { lines, nodes } = await analyze(game, 6, 20_000);
    assert(nodes >= 20_000 || lines.every(({ chance }) => Math.abs(chance - 0.5) > 0.49), pictureOf(game));
  }
  const { lines, nodes } = await analyze(openThree, 6, 20_000);
  assert(lines.at(-1).winIn < 0 && lines[0].winIn === null && nodes >= 20_000);
});

Deno.test("E-11 no line has a chance that a short proof denies, and no proof denies another", async () => {
  const seen = { won: 0, lost: 0, open: 0 };
  for (const game of fights(1, 3)) {
    const { lines, winIn } = await analyze(game, 3, 10_000);
    const [win, loss] = [await ask(game, "solve", 100), await ask(game, "defend", 100)];
    assert((!win.winIn || winIn > 0) && (!loss.winIn || winIn < 0), pictureOf(game));
    assert.deepEqual(lines, lines.toSorted((first, second) => second.chance - first.chance), pictureOf(game));
    for (const { line: [move], chance, winIn } of lines) {
      const next = play(game, move).game;
      if (next.outcome || next.turn === game.turn) continue;
      const isRefuted = (await ask(next, "solve", 50)).winIn > 0;
      assert(!isRefuted || chance < 0.01, `${formatPoint(move)}\n${pictureOf(game)}`);
      assert.equal(chance === 0 || chance === 1, winIn !== null);
      seen[winIn > 0 ? "won" : winIn < 0 ? "lost" : "open"]++;
    }
  }
  assert(Math.min(...Object.values(seen)) >= 5, JSON.stringify(seen));
});

Deno.test("E-11 however small the budget, there are as many lines as were asked for, each legal", async () => {
  for (const [index, game] of [...fights(2, 4)].entries()) {
    const { lines } = await analyze(game, 4, 1 + 9 * index);
    assert.equal(new Set(lines.map(({ line }) => formatPoint(line[0]))).size, 4, pictureOf(game));
    assert(lines.every(({ line }) => play(game, line[0]).ok), pictureOf(game));
  }
});

Deno.test("E-6 on a board of several regions too, a line that loses is proved to, and so are all in a lost position", async () => {
  const threes = (black) => onLargeBoard(moved(setUp(black, "a1").setup, 20), "white");
  const { lines: [block, ...rest] } = await analyze(threes("f8 g8 h8"), 6, 20_000);
  assert.deepEqual([block.winIn, rest.at(-1).winIn], [null, -4]);
  const { lines } = await analyze(threes("f8 g8 h8 f15 g15 h15"), 6, 20_000);
  assert.deepEqual(lines.map(({ winIn }) => winIn), new Array(6).fill(-4));
});
