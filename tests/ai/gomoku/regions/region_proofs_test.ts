import assert from "node:assert/strict";
import { findWin } from "../../../../ai/gomoku/regions/region_proofs.ts";
import { scatteredGroups } from "../../../../bench/positions.ts";
import { formatPoint } from "../../../../lib/gomoku/coordinates.ts";
import { play, replay } from "../../../../lib/gomoku/game.ts";
import { setUpGame } from "../../../../lib/gomoku/setup.ts";
import { survey } from "../../../../lib/gomoku/survey.ts";
import {
  advise,
  ask,
  assertReplaysToWin,
  BLACK,
  DOUBLE_THREE_STONES,
  FORK_STONES,
  load,
  moved,
  onLargeBoard,
  recolored,
} from "../../../support/engine.ts";
import { cases, points, setUp } from "../../../support/games.ts";

const QUIET_GROUPS = scatteredGroups();

const winOn = (stones, request) => {
  const { context, regions } = load(onLargeBoard(stones), request);
  return findWin(context, regions, { attacker: BLACK, isThorough: true });
};

Deno.test("E-6 a win hidden among 10,000 quiet stones is found", async () => {
  const game = scatteredGroups(FORK_STONES);
  for (const goal of ["solve", "analyze"]) assertReplaysToWin(game, await ask(game, goal, 400_000));
});

Deno.test("E-6 10,000 quiet stones hold no win, and get a legal line", async () => {
  const { winIn, line } = await ask(QUIET_GROUPS, "analyze", 30_000);
  assert.deepEqual([winIn, replay(QUIET_GROUPS, line).refusal], [null, undefined]);
});

const DISTANT_FORK = recolored(moved(FORK_STONES, 980));

Deno.test("E-6 on a large board a distant win for the defender refutes a slow attack", async () => {
  const game = scatteredGroups(DOUBLE_THREE_STONES);
  assert((await ask(game, "solve", 400_000)).winIn > 0);
  const refuted = setUpGame(game.settings, [...DISTANT_FORK, ...game.setup], "black");
  assert.equal((await ask(refuted, "solve", 60_000)).winIn, null);
});

Deno.test("E-6 on a large board a distant win for the opponent is met", async () => {
  const { settings, setup } = QUIET_GROUPS;
  const game = setUpGame(settings, [...DISTANT_FORK, ...setup], "black");
  const { best } = await advise(game, { level: 8, limits: { nodes: 300_000 } });
  const next = play(game, best).game;
  assert(best.row > 975 || survey({ ...next, turn: "black" }).winning.length > 0, formatPoint(best));
});

Deno.test("E-6 among 10,000 stones two distant threes of the opponent's are a proved loss", async () => {
  const { settings, setup } = scatteredGroups(recolored(setUp("e8 f8 g8", "").setup));
  const game = setUpGame(settings, [...recolored(moved(setUp("e8 f8 g8", "").setup, 980)), ...setup], "black");
  assert((await ask(game, "analyze", 100_000)).winIn < 0);
});

Deno.test("E-6 a double three wins despite distant fours, unless they win first", () => {
  const withWhite = (stones) => winOn([...DOUBLE_THREE_STONES, ...recolored(moved(stones, 40))], { nodes: 10_000 });
  assert.equal(withWhite(setUp("e8 f8 g8", "d8").setup).plies, 7);
  assert.equal(typeof withWhite(FORK_STONES), "string");
});

Deno.test("E-6 there is said to be no win only when the whole board has been decided", () => {
  const twos = [0, 40].flatMap((offset) => moved(setUp("f8 g8", "").setup, offset));
  assert.deepEqual([winOn(twos), winOn(twos, { nodes: 2 })], ["none", "unknown"]);
});

Deno.test("E-6 a run of fours that starts outside the region and comes near it is part of the proof", () => {
  // White's h17 and then h16 each put the end off by two plies.
  const nearby = setUp("d17 h20", "e17 f17 g17 h18 h19", { rows: 100 }).setup;
  assert.equal(winOn([...DOUBLE_THREE_STONES, ...nearby]).plies, 9);
});

const CROSSING_ATTACKS = cases("large-board-faults.jsonl").map(({ black, white, turn, line, got: _, ...settings }) => ({
  game: setUp(black, white, settings, turn),
  line: points(line),
}));

Deno.test("E-6 an attack that runs from one group into another is found, by fours and by threats", async () => {
  for (const { game } of CROSSING_ATTACKS) {
    for (const by of ["fours", "threats"]) {
      assertReplaysToWin(game, await advise(game, { goal: "solve", by, limits: { nodes: 20_000 } }));
    }
  }
});

Deno.test("E-6 a four in one group does not throw away the win in another", async () => {
  for (const { game, line } of CROSSING_ATTACKS) {
    const next = play(game, line[0]).game;
    for (const goal of ["defend", "analyze"]) assertReplaysToWin(next, await ask(next, goal, 20_000));
  }
});

Deno.test("E-6 the bot stops an attack that would run from one group into another", async () => {
  for (const { game: { settings, setup } } of CROSSING_ATTACKS.slice(0, 4)) {
    const game = setUpGame(settings, setup.filter(({ row, column }) => row !== 25 || column < 50), "black");
    const { best } = await advise(game, { level: 8, limits: { nodes: 60_000 } });
    const { noWinByThreats } = await advise(play(game, best).game, { goal: "solve", by: "fours" });
    assert(noWinByThreats, formatPoint(best));
  }
});
