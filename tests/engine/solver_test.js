import assert from "node:assert/strict";
import { localAdvisor } from "../../ai/gomoku/workers/local_advisor.ts";
import { FIGHT, gameOfCase, scatteredGroups } from "../../bench/positions.ts";
import { opponent } from "../../lib/gomoku/board.ts";
import { replay } from "../../lib/gomoku/game.ts";
import { setUpGame } from "../../lib/gomoku/setup.ts";
import { survey } from "../../lib/gomoku/survey.ts";
import { Random } from "../../lib/random.ts";
import { diagram } from "../../lib/records/diagram.ts";
import { after, cases, crowdedGame, emptyPoints, names, setUp, successors, VARIED_SETTINGS } from "../support/games.ts";

const bot = localAdvisor();
const ask = (game, goal, nodes = 50_000) => bot(game, { goal, limits: { nodes } });

function assertReplaysToWin(game, { line, winIn }) {
  const { game: end, refusal } = replay(game, line);
  const picture = [JSON.stringify(game.settings), game.turn, ...diagram(game)].join("\n");
  assert.equal(refusal, undefined, picture);
  assert.equal(end.outcome, winIn > 0 ? game.turn : opponent(game.turn), picture);
  assert(line.length <= Math.abs(winIn), picture);
}

/** Plain minimax on the referee: whether a color wins within so many plies, whatever the other does. */
function wins(game, color, plies, known = new Map()) {
  if (game.outcome || plies <= 0) return game.outcome === color;
  const key = `${plies} ${game.turn} ${game.board}`;
  const next = (child) => wins(child, color, plies - (child.turn === game.turn && !child.outcome ? 2 : 1), known);
  if (!known.has(key)) {
    const children = successors(game);
    known.set(
      key,
      game.turn === color
        ? children.some((child) => child.outcome === color) || children.some(next)
        : children.every(next),
    );
  }
  return known.get(key);
}

Deno.test("E-3 on small boards every proof agrees with brute force, and no short win is missed", async () => {
  const random = new Random(3);
  const boards = [[3, 3, 4], [4, 5, 5], [5, 6, 6]].flatMap(([win, rows, columns]) =>
    ["house", "freestyle", "standard", ...win === 5 ? ["renju"] : []].map((rules) => ({ win, rows, columns, rules }))
  );
  let proofs = 0;
  for (const settings of boards.flatMap((settings) => new Array(5).fill(settings))) {
    for (const game of [...crowdedGame(settings, random)].filter((game) => emptyPoints(game).length <= 10)) {
      const [win, loss] = [await ask(game, "solve"), await ask(game, "defend")];
      const picture = [settings.rules, game.turn, ...diagram(game)].join("\n");
      if (win.winIn) assert(wins(game, game.turn, win.winIn), picture);
      else assert(win.noWinByThreats && !wins(game, game.turn, 3), picture);
      if (loss.winIn) assert(wins(game, opponent(game.turn), -loss.winIn), picture);
      proofs += Number(Boolean(win.winIn || loss.winIn));
    }
  }
  assert(proofs > 100);
});

Deno.test("E-4 every claimed win replays through the referee and survives every first defense", async () => {
  const random = new Random(4);
  let longWins = 0;
  for (const settings of VARIED_SETTINGS.flatMap((settings) => new Array(settings.win === 5 ? 6 : 2).fill(settings))) {
    let isTested = false;
    for (const game of crowdedGame(settings, random, 40)) {
      const proof = await ask(game, "solve", 3000);
      if (!proof.winIn) continue;
      assertReplaysToWin(game, proof);
      if (proof.winIn < 7 || isTested) continue;
      isTested = ++longWins;
      for (const defended of successors(replay(game, [proof.best]).game)) {
        assert(
          !defended.outcome && (await ask(defended, "solve")).winIn > 0,
          [settings.rules, ...diagram(defended)].join("\n"),
        );
      }
    }
  }
  assert(longWins > 15);
});

Deno.test("E-5 the solver proves every win by fours of the tactics cases, and most wins by threes", async () => {
  const proved = { vcf: 0, vct: 0 };
  const tactics = cases("tactics.jsonl").filter(({ kind }) => kind !== "unproved");
  for (const tactic of tactics) {
    const proof = await ask(gameOfCase(tactic), "solve", 60_000);
    assert(!proof.noWinByThreats, tactic.id);
    if (!proof.winIn) continue;
    assertReplaysToWin(gameOfCase(tactic), proof);
    proved[tactic.kind]++;
  }
  assert.equal(proved.vcf, tactics.filter(({ kind }) => kind === "vcf").length);
  assert(proved.vct > 70, `${proved.vct}`);
});

Deno.test("E-5 the solver tells no win from a limit that ran out", async () => {
  assert((await ask(after("j10 k11"), "solve")).noWinByThreats);
  const hard = await ask(gameOfCase(cases("tactics.jsonl").find(({ kind }) => kind === "unproved")), "solve", 5);
  const open = await ask(gameOfCase(FIGHT, 19, { rules: "house" }), "solve", 1000);
  assert(!open.noWinByThreats && open.nodes >= 1000, "it gives up only when the limit has run out");
  assert.deepEqual([hard.winIn, hard.noWinByThreats, hard.best], [null, false, null]);
});

const FORK = setUp("e8 f8 g8 h9 h10", "d8").setup;

Deno.test("E-6 a win hidden among 10,000 quiet stones is found", async () => {
  const game = scatteredGroups(FORK);
  for (const goal of ["solve", "analyze"]) assertReplaysToWin(game, await ask(game, goal, 400_000));
  const quiet = await ask(scatteredGroups(), "analyze", 30_000);
  assert.equal(quiet.winIn, null);
  assert.equal(replay(scatteredGroups(), quiet.line).refusal, undefined);
});

Deno.test("E-6 on a large board a distant win for the defender refutes a slow attack, and must be met", async () => {
  const doubleThree = setUp("f8 g8 h9 h10", "").setup;
  assert((await ask(scatteredGroups(doubleThree), "solve", 400_000)).winIn > 0);

  const { settings, setup } = scatteredGroups(doubleThree);
  const distantFork = FORK.map(({ row, column, color }) => ({
    row: row + 980,
    column: column + 980,
    color: opponent(color),
  }));
  const game = setUpGame(settings, [...distantFork, ...setup], "black");
  assert.equal((await ask(game, "solve", 60_000)).winIn, null);
  const defense = await bot(setUpGame(settings, [...distantFork, ...scatteredGroups().setup], "black"), {
    level: 8,
    limits: { nodes: 300_000 },
  });
  const next = replay(setUpGame(settings, [...distantFork, ...scatteredGroups().setup], "black"), [defense.best]).game;
  assert(defense.best.row > 975 || survey({ ...next, turn: "black" }).winning.length > 0, names([defense.best]));
});
