import assert from "node:assert/strict";
import { PuzzleController } from "../../../../../lib/features/puzzles/commands/puzzle.ts";
import { startCourse } from "../../../../../lib/features/puzzles/model/course.ts";
import { PUZZLES } from "../../../../../lib/features/puzzles/model/list.ts";
import { puzzleSession, SOLVER, startPuzzle } from "../../../../../lib/features/puzzles/model/puzzle.ts";
import { storedResults } from "../../../../../lib/features/puzzles/model/rating.ts";
import { advise } from "../../../../support/engine.ts";
import { gameFrom, points, setUp } from "../../../../support/games.ts";
import { analysisOf, movesOf, servicesWith } from "../../../../support/play.ts";
import { NO_PROGRESS, samplePuzzles } from "../../../../support/puzzles.ts";

const move = (point) => ({ type: "move", actor: SOLVER, point });

const listed = (index) => startPuzzle(startCourse(NO_PROGRESS, {}, index + 1));
const sessionOf = (game, services, theme = "fours") =>
  puzzleSession(
    services,
    startPuzzle({ ...listed(0).course, seen: [{ ...PUZZLES[2], theme, line: [], game: () => game }] }),
  );

async function send(session, ...actions) {
  for (const action of actions) {
    session.dispatch(typeof action === "string" ? { type: action, actor: SOLVER } : move(action));
    await session.settled();
  }
  return session.state;
}

function openThree(services = servicesWith(advise)) {
  const { game, at } = gameFrom(
    "freestyle",
    "black",
    `
    c . . . . .
    . a X X X b`,
  );
  return { at, session: sessionOf(game, services) };
}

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
  const session = sessionOf(setUp("a1 b1 c1 d1", "", {}, "black"), services);
  const seen = [];
  session.onChange(({ phase }) => seen.push([phase, ...services.store.notes("puzzles", () => true).keys()]));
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
  assert.deepEqual([movesOf(session.state), session.state.notice.proof.winIn], ["a1 b1", 3]);
  session.dispatch({ type: "hint", actor: SOLVER });
  await session.settled();
  assert.deepEqual(session.state.hint, points("a2"));
});

Deno.test("V-2 the hints solve a puzzle of each kind, within the moves that it states", async () => {
  for (const puzzle of samplePuzzles(7)) {
    const session = puzzleSession(servicesWith(advise), listed(PUZZLES.indexOf(puzzle)));
    for (let left = puzzle.winIn; session.state.phase !== "solved"; left -= 2) {
      assert(left > 0, puzzle.id);
      await send(session, (await send(session, "hint")).hint[0]);
      assert.match(session.state.notice.kind, /defended|holds|solved/, puzzle.id);
    }
  }
});

Deno.test("V-3 a second hint gives the whole line", async () => {
  const session = puzzleSession(servicesWith(advise), listed(0));
  assert.deepEqual((await send(session, "hint")).hint, PUZZLES[0].line.slice(0, 1));
  assert.deepEqual((await send(session, "hint")).hint, PUZZLES[0].line);
});

Deno.test("V-3 each defence that holds is accepted, a four only gains time, and any other move is refuted", async () => {
  const game = setUp("a1 a2 a3", "h8 i8 j8", { rules: "freestyle" }, "black");
  const after = (moves) => send(sessionOf(game, servicesWith(advise), "defend"), ...points(moves));
  for (const moves of ["g8", "k8", "a4 g8"]) assert.equal((await after(moves)).phase, "solved", moves);
  const [delayed, refuted] = [await after("a4"), await after("f8")];
  assert.deepEqual([delayed.notice.kind, delayed.phase, movesOf(delayed)], ["delays", "solving", "a4 a5"]);
  assert.deepEqual([refuted.notice.kind, refuted.notice.plies, movesOf(refuted)], ["refuted", 3, ""]);
});

Deno.test("U-1 only a first try with no wrong move and no help raises the rating", async () => {
  const [a, wrong, five] = points("e8 a1 d8");
  const game = setUp("f8 g8 h8", "a5", { rules: "freestyle" }, "black");
  const tries = [[], [wrong], [wrong, wrong], ["hint"], ["peek", "restart"]];
  const outcomes = [];
  for (const first of tries) {
    const services = servicesWith(advise);
    const session = sessionOf(game, services);
    const { cursor } = await send(session, ...first, a);
    const last = cursor.game.board[five.row][five.column] === "empty" ? five : points("i8")[0];
    const { ratingChange, phase } = await send(session, last);
    assert.equal(phase, "solved");
    assert.equal((await send(session, "restart", wrong)).ratingChange, ratingChange);
    outcomes.push([Math.sign(ratingChange), ...[...storedResults(services.store).values()].map(({ isWon }) => isWon)]);
  }
  assert.deepEqual(outcomes, [[1, true], [-1, false], [-1, false], [-1, false], [-1, false]]);
});

Deno.test("U-1 to leave a puzzle costs nothing, unless it is after a hint", async () => {
  const counts = [];
  for (const actions of [[], ["hint"]]) {
    const services = servicesWith(advise);
    const session = puzzleSession(services, listed(0));
    await send(session, ...actions);
    new PuzzleController({}, session).close();
    counts.push(storedResults(services.store).size);
  }
  assert.deepEqual(counts, [0, 1]);
});
