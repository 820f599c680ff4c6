import assert from "node:assert/strict";
import { isBanned } from "../../ai/gomoku/board/bans.ts";
import { CELL_MASK } from "../../ai/gomoku/board/grid.ts";
import { FIVE, LISTED } from "../../ai/gomoku/threats/threats.ts";
import { Engine, tableBytes } from "../../ai/gomoku/analysis/engine.ts";
import { jobFor } from "../../ai/gomoku/workers/job.ts";
import { play } from "../../lib/gomoku/game.ts";
import { Random } from "../../lib/random.ts";
import { diagram } from "../../lib/records/diagram.ts";
import { cases, crowdedGame, emptyPoints, names, setUp, VARIED_SETTINGS } from "../support/games.ts";

const smallEngine = () => new Engine(new ArrayBuffer(tableBytes(1)));

function boardOf(engine, game) {
  const { context, regions } = engine.load(jobFor(game, {}, 0));
  regions.focus();
  return context.board;
}

function snapshot(board) {
  const listed = board.threats.map(({ entries, start, end }) => [...entries.subarray(start, end)].sort());
  return {
    codes: board.codes.join(),
    listed,
    hash: [board.lowHash, board.highHash],
  };
}

Deno.test("E-1 the search board judges every point as the referee does", () => {
  const engine = smallEngine();
  const random = new Random(1);
  for (const settings of VARIED_SETTINGS) {
    for (const game of [...crowdedGame(settings, random), ...crowdedGame(settings, random)]) {
      const board = boardOf(engine, game);
      const list = board.threats[board.turn];
      const listed = [...list.entries.subarray(list.start, list.end)].map((entry) => entry & CELL_MASK);
      for (const point of emptyPoints(game)) {
        const cell = board.grid.cellAt(point.row, point.column);
        const result = play(game, point);
        const threat = board.threatAt(cell, board.turn);
        const fast = [isBanned(board, cell, board.turn), threat === FIVE, threat >= LISTED];
        const slow = [!result.ok, result.game?.winningLine.length > 0, listed.includes(cell)];
        if (fast.join() !== slow.join()) {
          assert.deepEqual(fast, slow, [names([point]), settings.rules, ...diagram(game)].join("\n"));
        }
      }
    }
  }
});

Deno.test("E-1 the search board finds every forbidden point of the renju cases", () => {
  const engine = smallEngine();
  for (const { id, black, white, forbidden } of cases("renju-forbidden.jsonl")) {
    const game = setUp(black, white, { rules: "renju" });
    const board = boardOf(engine, game);
    const found = emptyPoints(game).filter(({ row, column }) => isBanned(board, board.grid.cellAt(row, column), 0));
    assert.equal(names(found), forbidden.split(" ").sort().join(" "), id);
  }
});

Deno.test("E-2 placing and undoing leave the board as one built from nothing", () => {
  const random = new Random(2);
  for (const settings of VARIED_SETTINGS) {
    const games = [...crowdedGame(settings, random, 60)];
    const [walked, rebuilt] = [smallEngine(), smallEngine()];
    const expected = games.map((game) => snapshot(boardOf(rebuilt, game)));
    const board = boardOf(walked, games[0]);
    let count = 0;
    for (; count + 1 < games.length && games[count + 1].turn !== games[count].turn; count++) {
      const { row, column } = games[count + 1].moves.at(-1);
      board.place(board.grid.cellAt(row, column));
      assert.deepEqual(snapshot(board), expected[count + 1], diagram(games[count + 1]).join("\n"));
    }
    while (count-- > 0) {
      board.undo();
      assert.deepEqual(snapshot(board), expected[count]);
    }
    assert.deepEqual(snapshot(boardOf(rebuilt, games[1])), expected[1], "loading takes stones away too");
  }
});
