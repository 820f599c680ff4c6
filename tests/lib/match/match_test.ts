import assert from "node:assert/strict";
import { startOpening } from "../../../lib/gomoku/opening/opening.ts";
import { EngineFault } from "../../../lib/match/contestant.ts";
import { playMatch } from "../../../lib/match/match.ts";
import { after, emptyPoints, points } from "../../support/games.ts";
import { fives, json, MAIN } from "../../support/program.ts";
import { withStoppedClock } from "../../support/stopped_clock.ts";

/** Fills the board in order, with which Black wins on the seventh move. */
const inOrder = (game) => emptyPoints(game)[0];

async function match(moves, { stopsAt = Infinity, ...plan } = {}) {
  const games = [];
  let open = 0;
  const contestant = (move) => (open++, { newGame() {}, move, close: () => open-- });
  await playMatch({
    games: 4,
    concurrency: 1,
    mostMoves: Infinity,
    opening: () => after("", { rules: "freestyle", rows: 3, columns: 3, win: 3 }),
    contestants: () => moves.map(contestant),
    onGame: (game) => games.push(game) < stopsAt,
    ...plan,
  }).finally(() => assert.equal(open, 0, "every contestant is closed"));
  return games;
}

Deno.test("P-4 each opening is played twice, with the colors swapped", async () => {
  const firstPlayersColors = new Map();
  const first = (game, number) => (firstPlayersColors.set(number, game.turn), inOrder(game));
  const games = await match([first, inOrder], { opening: (pair) => after(["c1", "c2"][pair]), mostMoves: 4 });
  assert.deepEqual(games.map(({ game }) => game.moves[0].row), [0, 0, 1, 1]);
  assert.deepEqual([...firstPlayersColors.values()], ["black", "white", "black", "white"]);
  assert.deepEqual(games.map(({ firstColor }) => firstColor), ["black", "white", "black", "white"]);
});

Deno.test("P-4 a game that reaches the most moves is a draw, unless that move wins", async () => {
  const outcomeWith = async (mostMoves) => (await match([inOrder, inOrder], { mostMoves }))[0].outcome;
  assert.deepEqual([await outcomeWith(6), await outcomeWith(7)], ["draw", "black"]);
});

Deno.test("P-4 games played at once are each played once", async () => {
  const games = await match([inOrder, inOrder], { games: 10, concurrency: 3 });
  assert.deepEqual(games.map(({ number }) => number).sort(), [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]);
});

Deno.test("P-4 a match that is stopped finishes its pair, and starts no other", async () => {
  assert.equal((await match([inOrder, inOrder], { games: 10, stopsAt: 3 })).length, 4);
});

Deno.test("P-5 a fault, an illegal move or no move loses the game, with the reason", async () => {
  const faults = [
    [() => Promise.reject(new EngineFault("hung")), /^hung$/],
    [() => points("z9")[0], /illegal move: z9 is off the board/],
    [() => null, /gave no move/],
  ];
  for (const [move, reason] of faults) {
    const games = await match([inOrder, move], { games: 2 });
    assert.deepEqual(games.map(({ outcome }) => outcome), ["black", "white"]);
    for (const { forfeit } of games) assert.match(forfeit, reason);
  }
});

Deno.test("P-5 an engine that cannot start a game loses it, whoever was to move", async () => {
  const sound = { newGame() {}, move: inOrder, close() {} };
  const broken = { ...sound, newGame: () => Promise.reject(new EngineFault("crashed")) };
  const games = await match([], { games: 2, contestants: () => [sound, broken] });
  assert.deepEqual(games.map(({ outcome }) => outcome), ["black", "white"]);
});

Deno.test(
  "P-4 each player's slowest move is recorded, whichever color it has",
  withStoppedClock(async (pass) => {
    const taking = (ms) => (game) => (pass(game.moves.length < 2 ? ms : 1), inOrder(game));
    const games = await match([taking(30), taking(70)], { games: 2 });
    assert.deepEqual(games.map(({ longestMs }) => longestMs), [[30, 70], [30, 70]]);
  }),
);

Deno.test(
  "P-8 each player's clock runs for its own moves and gains the increment, and running out loses",
  withStoppedClock(async (pass) => {
    const seen = [];
    const slow = (game, _number, clock) => (seen.push(clock.left), pass(60), inOrder(game));
    const hung = () => (pass(999), Promise.reject(new EngineFault("hung")));
    const clocks = [{ base: 100, increment: 25 }, undefined];
    const games = [...await match([slow, inOrder], { games: 2, clocks }), ...await match([hung, inOrder], { clocks })];
    assert.deepEqual(seen, [100, 65, 30, 100, 65, 30]);
    assert.deepEqual(games.slice(0, 2).map(({ game }) => game.moves.length), [4, 5]);
    for (const { outcome, firstColor, isLostOnTime, forfeit } of games) {
      assert.deepEqual([outcome === firstColor, isLostOnTime, forfeit], [false, true, undefined]);
    }
  }),
);

Deno.test("P-8 each player opens once, and moves for the color that the opening leaves it with", async () => {
  const place = (moves) => points(moves).map((point) => ({ type: "place", point }));
  async function play(choice) {
    const colors = [];
    const player = (move, choice) => ({
      newGame() {},
      close() {},
      move,
      steps: ({ decision }) => decision.kind === "place" ? place("e5 e6 e7") : choice,
    });
    const first = player((game) => (colors.push(game.turn), inOrder(game)), [{ type: "stay" }]);
    const opening = () => startOpening("swap2", { rules: "standard" });
    const contestants = () => [first, player(inOrder, choice)];
    return { colors, games: await match([], { games: 2, mostMoves: 5, opening, contestants }) };
  }
  const { colors, games } = await play([{ type: "swap" }]);
  assert.deepEqual([colors, games.map(({ firstColor }) => firstColor)], [["white", "white"], ["white", "white"]]);
  assert.deepEqual(games.map(({ opening }) => opening.history.at(-1).type), ["swap", "stay"]);
  for (const [choice, fault] of [[[{ type: "swap" }, ...place("a1")], /out of turn/], [place("e5"), /e5/]]) {
    const [{ forfeit, outcome, firstColor }] = (await play(choice)).games;
    assert.match(forfeit, fault);
    assert.equal(outcome, firstColor);
  }
});

Deno.test("P-5 any other error ends the match", async () => {
  await assert.rejects(match([inOrder, () => Promise.reject(new Error("a bug"))]), /a bug/);
  assert.equal((await fives("gomoku match --second ./no-such-engine")).ending, "outside");
});

Deno.test("P-4 a match against a real build saves its games", async () => {
  const files = { openings: "e5 f6\n0,0, 1,1, 1,0\n" };
  const build = `'"${Deno.execPath()}" run "${MAIN}" gomoku engine'`;
  const { games, forfeits } = await json(
    `gomoku match 9 9 --first 1 --second ${build} --games 6 --nodes 500 --openings openings --output out.sgf`,
    { files },
  );
  assert.deepEqual([games, forfeits], [6, [0, 0]]);
  assert.deepEqual([...files["out.sgf"].matchAll(/P([BW])\[Level 1/g)].map((match) => match[1]).join(""), "BWBWBW");
});

Deno.test("P-4 a clear result stops a match early", async () => {
  const { output } = await fives("gomoku match 11 11 --first 5 --second 1 --games 200 --sprt 0,100");
  assert.match(output, /Games +\d\d?:[^]*H1/);
});
