/** The parts of the program, each by itself: `deno task parts`. */

import { DuelSolver } from "../../ai/anitroc/duel.ts";
import { SoloSimulation } from "../../ai/anitroc/simulation.ts";
import { createBots } from "../../ai/bots.ts";
import { Engine } from "../../ai/gomoku/analysis/engine.ts";
import { isBanned } from "../../ai/gomoku/board/bans.ts";
import { FIVE } from "../../ai/gomoku/threats/threats.ts";
import { jobFor } from "../../ai/gomoku/workers/job.ts";
import { DEFAULT_RULES } from "../../lib/anitroc/rules.ts";
import { run } from "../../lib/apps/cli/run.ts";
import type { Goal } from "../../lib/gomoku/advisor.ts";
import { ScratchBoard } from "../../lib/gomoku/board.ts";
import { formatPoint } from "../../lib/gomoku/coordinates.ts";
import type { Game } from "../../lib/gomoku/game.ts";
import { judge } from "../../lib/gomoku/referee.ts";
import { treeOf } from "../../lib/gomoku/history/tree.ts";
import { readRecord } from "../../lib/records/read.ts";
import { writeRecord } from "../../lib/records/write.ts";
import { fakeHost, FakeTerminal } from "../fake_host.ts";
import { FIGHT, gameOfCase, scatteredGroups } from "../positions.ts";

const SIDES = [15, 19, 100, 1000];
const WINS = [5, 7, 12];
const MOVES = 100;
const SEARCH_NODES = 20_000;
const THREAT_NODES = 1000;

/** Makes a value when it is first needed, so that a filtered run sets up only what it measures. */
function lazily<Value>(make: () => Value): () => Value {
  let value: Value | undefined;
  return () => value ??= make();
}

/** An engine with the game loaded, and a hundred moves to try on its board. */
function workbench(game: Game) {
  const engine = new Engine();
  const { context: { board }, regions } = engine.load(jobFor(game, {}, 0));
  regions.focus();
  const cells = Array.from({ length: MOVES }, (_, index) => board.candidates.cells[index % board.candidates.count]);
  return { game, engine, board, cells, points: cells.map((cell) => board.grid.pointOf(cell)) };
}

function think({ engine, game }: ReturnType<typeof workbench>, goal: Goal, nodes: number): void {
  const analysis = engine.think(jobFor(game, { goal, limits: { nodes } }, 0));
  if (analysis.nodes < nodes) throw new Error(`The search ended after ${analysis.nodes} of ${nodes} nodes.`);
}

const boards = [...SIDES.map((side) => ({ side, win: 5 })), ...WINS.slice(1).map((win) => ({ side: 19, win }))];

for (const { side, win } of boards) {
  const name = `${side}x${side}, ${win} in a row`;
  const baseline = side === SIDES[0];
  const game = lazily(() => gameOfCase(FIGHT, side, { win, rules: "house" }));
  const bench = lazily(() => workbench(game()));

  Deno.bench(name, { group: "set up the engine", baseline }, () => void workbench(game()));

  Deno.bench(`numberInLine referee, ${name}`, { group: `judge ${MOVES} moves`, baseline }, () => {
    const { game: { board, settings, turn }, points } = bench();
    const scratch = new ScratchBoard(board);
    for (const point of points) judge(scratch, settings, point, turn);
  });

  Deno.bench(`search board, ${name}`, { group: `judge ${MOVES} moves` }, () => {
    const { board, cells } = bench();
    let ordinary = 0;
    for (const cell of cells) {
      if (board.threatAt(cell, board.turn) !== FIVE && !isBanned(board, cell, board.turn)) ordinary++;
    }
    if (ordinary === 0) throw new Error("The position has no ordinary move.");
  });

  Deno.bench(name, { group: `place and undo ${MOVES} moves`, baseline }, () => {
    const { board, cells } = bench();
    for (const cell of cells) {
      board.place(cell);
      board.undo();
    }
    board.nodes = 0;
  });

  Deno.bench(
    name,
    { group: `search ${SEARCH_NODES} nodes`, baseline, warmup: 10 },
    () => think(bench(), "move", SEARCH_NODES),
  );
  if (win === 5) {
    Deno.bench(
      name,
      { group: `threat search of ${THREAT_NODES} nodes`, baseline },
      () => think(bench(), "solve", THREAT_NODES),
    );
  }
}

let terminal: FakeTerminal | undefined;

/** The full-screen game on a crowded large board, left running. */
async function openGame(): Promise<FakeTerminal> {
  const terminal = new FakeTerminal({ columns: 120, rows: 40 });
  const files = { "game.json": writeRecord(treeOf(scatteredGroups([], "house")), "json").text };
  run(["gomoku", "game.json", "--white", "human"], { host: fakeHost({ terminal, files }), bots: createBots() });
  await painted(terminal);
  return terminal;
}

function painted(terminal: FakeTerminal): Promise<unknown> {
  return new Promise((resolve) => terminal.onWrite = resolve);
}

let presses = 0;

Deno.bench("a key scrolls and repaints 120x40, on 1000x1000 with 10,000 stones", async (timer) => {
  terminal ??= await openGame();
  const repainted = painted(terminal);
  timer.start();
  terminal.type(presses++ % 2 === 0 ? "\x1b[6~" : "\x1b[5~");
  await repainted;
  timer.end();
});

for (const count of [10_000, 100_000]) {
  Deno.bench(`${count} moves`, { group: "load a move list", baseline: count === 10_000, n: 5 }, (timer) => {
    // Only every other row and column is used, so no two stones touch.
    const points = Array.from(
      { length: count },
      (_, index) => formatPoint({ row: 2 * Math.floor(index / 500), column: 2 * (index % 500) }),
    );
    const bytes = new TextEncoder().encode(points.join(" "));
    timer.start();
    readRecord(bytes, { overrides: { rules: "house" } });
    timer.end();
  });
}

Deno.bench("ANITROC: simulate 1,000,000 rounds", () => {
  new SoloSimulation(DEFAULT_RULES, "optimal", 1).play(1_000_000, () => true);
});

for (const rounds of [10, 20]) {
  Deno.bench(`ANITROC: solve a duel of ${rounds} rounds`, { n: 3, warmup: 1 }, () => {
    Array.from(new DuelSolver(DEFAULT_RULES).solve(rounds));
  });
}
