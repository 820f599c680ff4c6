import assert from "node:assert/strict";
import { reviewGame } from "../../../../../lib/features/review/model/review.ts";
import { formatPoints } from "../../../../../lib/gomoku/coordinates.ts";
import { replay, stonesOf } from "../../../../../lib/gomoku/game.ts";
import { treeOf } from "../../../../../lib/gomoku/history/tree.ts";
import { setUpGame } from "../../../../../lib/gomoku/setup.ts";
import { advise, moved } from "../../../../support/engine.ts";
import { after, points, setUp } from "../../../../support/games.ts";
import { analysisOf, longGame, reviewOf, scriptedAdvisor } from "../../../../support/play.ts";

/** A finding that changes with a longer search. */
const onSecondLook = (first, second) => ({ limits }) => limits.nodes > 100 ? second : first;
const firstMove = async (findings, others) => (await reviewOf("a1", findings, {}, others)).moves[0];
const LOST = [0, "k11", 9];

Deno.test("V-1 a game without a doubtful move takes one search for each position", async () => {
  const advisor = scriptedAdvisor("a1 b2", [[0.5, "j10"], [0.45, "j10"], [0.5, "j10"]]);
  await reviewGame(treeOf(after("a1 b2")), advisor);
  assert.deepEqual(advisor.asked.map(({ played }) => played), ["a1 b2", "a1", ""]);
});

Deno.test("V-1 a defense that a longer search refutes is no missed defence", async () => {
  const findings = [[0.4, "j10"], LOST];
  assert.deepEqual((await firstMove(findings)).marks, ["missed-defence", "losing-move"]);
  for (const refuter of ["solve", "analyze"]) {
    const { marks, chanceBefore } = await firstMove(findings, {
      j10: ({ goal }) => goal === refuter ? LOST : undefined,
    });
    assert.deepEqual([marks, chanceBefore], [[], 0.001]);
  }
});

Deno.test("V-1 where the first defense fails, a second is looked for and checked", async () => {
  const findings = [onSecondLook([0.4, "j10"], [0.3, "k10"]), LOST];
  const { marks, line } = await firstMove(findings, { j10: LOST });
  assert.deepEqual([marks[0], formatPoints(line)], ["missed-defence", "k10"]);
  assert.deepEqual((await firstMove(findings, { j10: LOST, k10: LOST })).marks, []);
});

Deno.test("V-1 where the bot's own choice turns out to lose, a defense is looked for", async () => {
  assert.equal((await firstMove([onSecondLook([0.4, "a1"], [0.3, "k10"]), LOST])).marks[0], "missed-defence");
});

Deno.test("V-1 a win that a longer search finds to be kept is no missed win", async () => {
  const { marks, chanceAfter } = await firstMove([[1, "j10", 5], onSecondLook([0.6, "k11"], [1, "k11", -12])]);
  assert.deepEqual([marks, chanceAfter], [[], 1]);
});

Deno.test("V-1 a mistake must stand after longer searches of both moves", async () => {
  assert.deepEqual((await firstMove([[0.6, "j10"], onSecondLook([0.3, "k11"], [0.5, "k11"])])).marks, []);
  assert.deepEqual((await firstMove([[0.6, "j10"], [0.3, "k11"]], { j10: [0.4, "k11"] })).marks, []);
});

Deno.test("V-1 a four in another fight, which only puts the better move off, is no mistake", async () => {
  const spent = [0, 24, 48, 72, 96, 120].flatMap((columns) =>
    setUp("b1 c1 d1 j1 p1", "a1 g1 k1 l1 m1").setup.map((stone) => ({ ...stone, column: stone.column + columns }))
  );
  const live = moved(setUp("h8 i9", "").setup, 60);
  const start = setUpGame({ rules: "freestyle", win: 5, rows: 100, columns: 200 }, [...live, ...spent], "black");
  const { moves } = await reviewGame(treeOf(replay(start, points("e1 f1")).game), advise, { limits: { nodes: 500 } });
  assert.deepEqual(moves.map(({ marks }) => marks), [[], []]);
  assert(moves[0].chanceAfter > 0.7, `${moves[0].chanceAfter}`);
});

Deno.test("V-1 a proof reaches later positions whose own searches found none", async () => {
  const findings = [[0, "a1 b2 c3 d4", -10], [0.3, "k11"], [0.3, "k11"], [0, "k11", 3]];
  const { moves } = await reviewOf("a1 b2 s19", findings);
  assert.deepEqual(moves.map(({ marks, chanceBefore }) => [marks, chanceBefore]), [[[], 0], [[], 1], [[], 0]]);
});

Deno.test("V-1 the stones that a review has read grow in proportion to the game, even if every move is in doubt", async () => {
  async function stonesRead(length) {
    let stones = 0;
    function advisor(game) {
      stones += stonesOf(game).length;
      return Promise.resolve(analysisOf("zz999", { chance: 1, winIn: 9 }));
    }
    await reviewGame(treeOf(longGame(length)), advisor, { limits: { nodes: 1 } });
    return stones;
  }
  const [short, long] = [await stonesRead(1000), await stonesRead(4000)];
  assert(long < 4.5 * short, `${short} and ${long}`);
});

Deno.test("V-1 what seems a win near the last moves of a huge game is not claimed if the whole board denies it", async () => {
  const lone = Array.from(
    { length: 600 },
    (_, index) => ({ row: 30 + 6 * Math.floor(index / 25), column: 6 * (index % 25) }),
  );
  const reviewAfter = async (opening) => {
    const moves = [...points(opening), ...lone, ...points("cf5 cf25 cg5 cg15 ch5 ch25 ca15 dz5")];
    const { game } = replay(after("", { rows: 200, columns: 200, rules: "freestyle" }), moves);
    const isQuick = (position) => position.moves.length > 0 && position.moves.length < 606;
    const advisor = (position, request) =>
      isQuick(position) ? Promise.resolve(analysisOf("gr200")) : advise(position, request);
    return (await reviewGame(treeOf(game), advisor, { limits: { nodes: 20 } })).moves.at(-2);
  };
  assert.equal((await reviewAfter("a1 b1 a12 c1 a23 l1 l12 l23")).winIn, 3);
  assert.equal((await reviewAfter("a1 b1 a12 c1 a23 d1 l12 e1")).winIn, null);
});
