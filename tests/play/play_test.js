import assert from "node:assert/strict";
import { localAdvisor } from "../../ai/gomoku/workers/local_advisor.ts";
import { memoryFolder } from "../../bench/fake_host.ts";
import { formatPoint, parsePoint } from "../../lib/gomoku/coordinates.ts";
import { createGame } from "../../lib/gomoku/game.ts";
import { startGomoku } from "../../lib/play/gomoku.ts";
import { gomokuMachine } from "../../lib/play/gomoku_machine.ts";
import { gameOf, puzzleMachine, PUZZLES, startPuzzle } from "../../lib/play/puzzle.ts";
import { Session } from "../../lib/play/session.ts";
import { names, setUp } from "../support/games.ts";
import { fives, pause } from "../support/program.ts";

const bot = localAdvisor();

Deno.test("L-3 an answer that comes after an undo is dropped, and the search is told to stop", async () => {
  const asked = [];
  const slowBot = (_, { signal }) => new Promise((resolve) => asked.push({ signal, resolve }));
  const start = startGomoku(createGame(), { seats: { black: "human", white: "bot" }, level: 4, ms: 9, seed: 1 });
  const session = new Session(start, gomokuMachine(slowBot), () => {});
  session.dispatch({ type: "move", point: parsePoint("a1") });
  await pause(5);
  session.dispatch({ type: "undo" });
  session.dispatch({ type: "move", point: parsePoint("b2") });
  await pause(5);
  asked[0].resolve({ best: parsePoint("c3") });
  asked[1].resolve({ best: parsePoint("d4") });
  await session.settled();
  assert.deepEqual([names(session.state.game.moves), asked[0].signal.aborted], ["b2 d4", true]);
});

Deno.test("V-2 every puzzle is proved again, and can be played to its five", async () => {
  assert(new Set(PUZZLES.map(({ id }) => id)).size === PUZZLES.length && PUZZLES.length >= 100);
  for (const puzzle of PUZZLES) {
    const solve = (game) => bot(game, { goal: "solve", limits: { nodes: 500_000 } });
    assert((await solve(gameOf(puzzle))).winIn > 0, puzzle.id);
    const session = new Session(
      startPuzzle(puzzle),
      puzzleMachine(bot),
      ({ notice }) => assert(!notice?.isRefusal, puzzle.id),
    );
    while (session.state.phase !== "solved") {
      session.dispatch({ type: "move", point: (await solve(session.state.game)).best });
      await session.settled();
    }
  }
});

Deno.test("V-3 any winning move is accepted, a wrong one is taken back, and a solved puzzle is remembered", async () => {
  const game = setUp("f8 g8 h8", "a1", { rules: "freestyle" });
  for (const [name, stones] of [["e8", 2], ["i8", 2], ["s19", 0]]) {
    const session = new Session({ ...startPuzzle(PUZZLES[0]), game }, puzzleMachine(bot), () => {});
    session.dispatch({ type: "move", point: parsePoint(name) });
    await session.settled();
    assert.equal(session.state.game.moves.length, stones);
  }
  const folder = memoryFolder();
  const { line } = await bot(gameOf(PUZZLES[0]), { goal: "solve" });
  const input = ["what", "hint", "restart", ...line.filter((_, ply) => ply % 2 === 0).map(formatPoint), "next"];
  assert.match((await fives("gomoku puzzle", { folder, input })).output, /Hint: [^]*Solved![^]*Puzzle 2 [^]*Puzzle 3 /);
  assert.match((await fives("gomoku puzzle --list", { folder })).output, /^ *1 .*solved\n *2 .*moves\n/);
});
