import assert from "node:assert/strict";
import { advise } from "../../../support/engine.ts";
import { atEndOf } from "../../../../lib/gomoku/cursor.ts";
import { puzzleSession, SOLVER, startPuzzle } from "../../../../lib/play/gomoku/puzzle.ts";
import { PUZZLES } from "../../../../lib/play/gomoku/puzzle_list.ts";
import { gameFrom, points, setUp } from "../../../support/games.ts";
import { analysisOf, movesOf, servicesWith } from "../../../support/play.ts";

const move = (point) => ({ type: "move", actor: SOLVER, point });

function openThree(services = servicesWith(advise)) {
  const { game, at } = gameFrom(
    "freestyle",
    "black",
    `
    c . . . . .
    . a X X X b`,
  );
  return { at, session: puzzleSession(services, { ...startPuzzle(0), color: "black", cursor: atEndOf(game) }) };
}

Deno.test("V-2 every puzzle is proved again, and can be played to its five", async () => {
  for (const [index, { id }] of PUZZLES.entries()) {
    const session = puzzleSession(servicesWith(advise), startPuzzle(index));
    while (session.state.phase !== "solved") {
      const { best, winIn } = await advise(session.state.cursor.game, { goal: "solve", limits: { nodes: 500_000 } });
      assert(winIn > 0, id);
      session.dispatch(move(best));
      await session.settled();
      assert.match(session.state.notice.kind, /defended|solved/, id);
    }
  }
});

Deno.test("V-3 either winning move is answered, and a wrong one leaves no trace in the tree", async () => {
  for (const [letter, stones] of [["a", 2], ["b", 2], ["c", 0]]) {
    const { session, at } = openThree();
    session.dispatch(move(at[letter]));
    await session.settled();
    assert.deepEqual([session.state.cursor.game.moves.length, session.state.cursor.node.children], [stones, []]);
  }
});

Deno.test("V-3 nobody but the solver may move, and not while the last move is being checked", () => {
  const { session, at } = openThree();
  assert.equal(session.dispatch({ ...move(at.a), actor: 1 }).code, "not-your-turn");
  session.dispatch(move(at.a));
  assert.equal(session.dispatch(move(at.b)).code, "not-your-turn");
  session.close();
});

Deno.test("V-3 a puzzle is stored as solved before the player is told, and not sooner", () => {
  const services = servicesWith(advise);
  const cursor = atEndOf(setUp("a1 b1 c1 d1", ""));
  const session = puzzleSession(services, { ...startPuzzle(2), color: "black", cursor });
  const seen = [];
  session.onChange(({ phase }) => seen.push([phase, ...services.store.solvedPuzzles()]));
  for (const point of points("a1 e1")) session.dispatch(move(point));
  assert.deepEqual(seen, [["solving"], ["solved", PUZZLES[2].id]]);
});

Deno.test("V-3 a move after which the defender has a proved win is taken back", async () => {
  const { session, at } = openThree(servicesWith(() => Promise.resolve(analysisOf("a1", { winIn: 3 }))));
  session.dispatch(move(at.c));
  await session.settled();
  assert.deepEqual([session.state.notice.kind, movesOf(session.state)], ["unproved", ""]);
});

Deno.test("V-3 a win that has been proved still counts when a later search fails to find it", async () => {
  const answers = [analysisOf("a1 b1 a2 b2 a3", { winIn: 5 }), analysisOf(""), analysisOf("s19")];
  const { session } = openThree(servicesWith(() => Promise.resolve(answers.shift())));
  for (const action of [{ type: "hint", actor: SOLVER }, move(points("a1")[0])]) {
    session.dispatch(action);
    await session.settled();
  }
  assert.deepEqual([movesOf(session.state), session.state.notice.winIn], ["a1 b1", 3]);
  session.dispatch({ type: "hint", actor: SOLVER });
  await session.settled();
  assert.deepEqual([session.state.hint], points("a2"));
});

Deno.test("V-2 the hints solve a puzzle, and each move shortens the win", async () => {
  for (let index = 0; index < PUZZLES.length; index += 10) {
    const session = puzzleSession(servicesWith(advise), startPuzzle(index));
    for (let left = Infinity; session.state.phase !== "solved";) {
      session.dispatch({ type: "hint", actor: SOLVER });
      await session.settled();
      assert(session.state.proof.winIn < left, PUZZLES[index].id);
      left = session.state.proof.winIn;
      session.dispatch(move(session.state.hint));
      await session.settled();
    }
  }
});
