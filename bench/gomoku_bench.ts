import { isBanned } from "../ai/gomoku/board/bans.ts";
import { FIVE } from "../ai/gomoku/threats/threats.ts";
import { Engine } from "../ai/gomoku/analysis/engine.ts";
import { jobFor } from "../ai/gomoku/workers/job.ts";
import type { Goal } from "../lib/gomoku/advisor.ts";
import { ScratchBoard } from "../lib/gomoku/board.ts";
import type { Game } from "../lib/gomoku/game.ts";
import { judge } from "../lib/gomoku/referee.ts";
import { FIGHT, gameOfCase, scatteredGroups } from "./positions.ts";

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

const LARGE_NODES = 500_000;
const largeBoards = {
  "one fight": lazily(() => workbench(gameOfCase(FIGHT, 1000, { rules: "house" }))),
  "10,000 scattered stones": lazily(() => workbench(scatteredGroups())),
};

for (const [name, bench] of Object.entries(largeBoards)) {
  const options = {
    group: `search ${LARGE_NODES} nodes on 1000x1000`,
    baseline: name === "one fight",
    n: 5,
    warmup: 1,
  };
  Deno.bench(name, options, () => think(bench(), "move", LARGE_NODES));
}
