import assert from "node:assert/strict";
import { createGomokuBot } from "../../../ai/gomoku/bot.ts";
import { EMPTY, opponent, samePoint, ScratchBoard, stoneAt } from "../../../lib/gomoku/board.ts";
import { formatPoint, formatPoints, parsePoint } from "../../../lib/gomoku/coordinates.ts";
import { createGame, play, stonesOf } from "../../../lib/gomoku/game.ts";
import { AXES, runThrough, step } from "../../../lib/gomoku/lines.ts";
import { reasonsFor } from "../../../lib/gomoku/move_reasons.ts";
import { findEscape } from "../../../lib/gomoku/proof_checker.ts";
import { judge } from "../../../lib/gomoku/referee.ts";
import { threatsOf } from "../../../lib/gomoku/threats.ts";
import { Random } from "../../../lib/random.ts";
import { crowdedGame, emptyPoints, points, setUp } from "../../support/games.ts";
import { randomFight, RULES_AND_LENGTHS } from "../../support/random_positions.ts";

const { advise } = createGomokuBot();
const SETTINGS = [...RULES_AND_LENGTHS, { rules: "house", win: 3 }, { rules: "caro", win: 3 }]
  .map((settings) => ({ ...settings, rows: settings.win + 4, columns: settings.win + 5 }));

/** The glossary's definitions, by trying every point of a line on the referee. */
function refereeOf({ board, settings }) {
  const scratch = new ScratchBoard(board);
  const along = (stone, axis) =>
    Array.from({ length: 2 * settings.win + 1 }, (_, index) => step(stone, axis, index - settings.win))
      .filter((point) => stoneAt(scratch.board, point) === EMPTY);
  const verdict = (point, color) => judge(scratch, settings, point, color);
  const isLegal = (point, color) => !["banned", "win"].includes(verdict(point, color).kind);
  const fives = (stone, axis, color) =>
    along(stone, axis).filter((point) => {
      const { kind, stones } = verdict(point, color);
      return kind === "win" && stones.some((other) => samePoint(other, stone));
    });
  const isUnbroken = (stone, axis) => runThrough(scratch.board, stone, axis).length === settings.win - 1;
  const grows = (next) => (stone, axis, color) =>
    !is[next](stone, axis, color) &&
    along(stone, axis).some((point) =>
      isLegal(point, color) && scratch.suppose(point, color, () => is[next](stone, axis, color))
    );
  const is = {
    "four": (...line) => fives(...line).length > 0,
    "open-four": (stone, axis, color) =>
      isUnbroken(stone, axis) && is.four(stone, axis, color) &&
      along(stone, axis).every((block) => scratch.suppose(block, opponent(color), () => is.four(stone, axis, color))),
    "open-three": grows("open-four"),
    "closed-three": grows("four"),
    "open-two": grows("open-three"),
  };
  const count = (shape, stone, color) => AXES.filter((axis) => is[shape](stone, axis, color)).length;
  const hasFork = (fork, point, color) =>
    stoneAt(scratch.board, point) === EMPTY && isLegal(point, color) && scratch.suppose(point, color, () => {
      const fours = AXES.flatMap((axis) => fives(point, axis, color).slice(0, isUnbroken(point, axis) ? 1 : 2)).length;
      const threes = AXES.filter((axis) => is["open-three"](point, axis, color) && !is.four(point, axis, color)).length;
      return { "four-four": fours >= 2, "four-three": fours > 0 && threes > 0, "three-three": threes >= 2 }[fork];
    });
  return { is, count, fives, hasFork };
}

const stonesOfColor = (game, wanted) => stonesOf(game).filter(({ color }) => color === wanted);

/** Whether a reason holds, by kind. */
const CLAIMS = {
  "wins": (_, { game, next }) => next.outcome === game.turn,
  "center": (_, { game }) => stonesOf(game).length === 0,
  "fork": ({ fork }, { game, point, before }) => before.hasFork(fork, point, game.turn),
  "takes-fork": ({ fork }, { game, point, before }) => before.hasFork(fork, point, opponent(game.turn)),
  "stops-fork": ({ fork, point }, { game: { turn }, before, after }) =>
    before.hasFork(fork, point, opponent(turn)) && !after.hasFork(fork, point, opponent(turn)),
  "prepares-fork": ({ fork, point }, { game: { turn }, before, after }) =>
    !before.hasFork(fork, point, turn) && after.hasFork(fork, point, turn),
  "makes": ({ shape, count }, { game, point, after }) => after.count(shape, point, game.turn) >= count,
  "forbidden-block": (reason, { game, next, point, after }) =>
    AXES.some((axis) => after.fives(point, axis, game.turn).some((five) => samePoint(five, reason.point))) &&
    play(next, reason.point).refusal.stones.length > 0,
  "blocks"({ shape, leavesAnother }, { game, before, after }) {
    const color = opponent(game.turn);
    const lines = stonesOfColor(game, color).flatMap((stone) => AXES.map((axis) => [stone, axis, color]));
    const isWeakened = (line) =>
      shape.endsWith("four")
        ? after.fives(...line).length < before.fives(...line).length
        : !after.is[shape](...line) && !after.is.four(...line);
    const stands = () =>
      lines.some((line) => after.is.four(...line) || (shape === "open-three" && after.is[shape](...line)));
    return lines.some((line) => before.is[shape](...line) && isWeakened(line)) &&
      (!/four|open-three/.test(shape) || leavesAnother === stands());
  },
  "builds": ({ stones }, { game: { turn, settings: { win } }, next, point }) =>
    AXES.some((axis) =>
      Array.from({ length: win }, (_, back) => back).some((back) => {
        const squares = Array.from({ length: win }, (_, index) => stoneAt(next.board, step(point, axis, index - back)));
        const countOf = (wanted) => squares.filter((square) => square === wanted).length;
        return countOf(turn) === stones && countOf(EMPTY) === win - stones;
      })
    ),
};

function* positions(random, fights) {
  for (const settings of SETTINGS) {
    yield* crowdedGame(settings, random, 40);
    for (let count = 0; count < fights; count++) yield randomFight(settings, random, 2 + count % 9);
  }
}

const describe = (game, point) =>
  JSON.stringify([
    game.settings,
    ...["black", "white"].map((color) => formatPoints(stonesOfColor(game, color))),
    game.turn,
    point && formatPoint(point),
  ]);

Deno.test("H-1 every reason that the board alone gives is true by the referee", () => {
  const random = new Random(16);
  const seen = new Set();
  let count = 0;
  const check = (game, point) => {
    const next = play(game, point).game;
    const reasons = reasonsFor(game, point);
    if (!next) return assert.deepEqual(reasons, []);
    const facts = { game, next, point, before: refereeOf(game), after: refereeOf(next) };
    for (const reason of reasons) {
      assert(CLAIMS[reason.kind](reason, facts), `${JSON.stringify(reason)} in ${describe(game, point)}`);
      seen.add(reason.kind).add(`${reason.kind} ${reason.shape ?? reason.fork}`);
    }
  };
  for (const game of positions(random, 60)) {
    const urgent = ["black", "white"].flatMap((color) => threatsOf(game, color)).flatMap(({ points }) => points);
    for (const choices of [urgent, emptyPoints(game)]) if (choices.length > 0) check(game, random.pick(choices));
    count++;
  }
  check(createGame(), parsePoint("j10"));
  check(setUp("g8 i8 h7 h9 d4", "e5 f6 g7", { rules: "renju" }, "white"), parsePoint("i9"));
  assert(count > 2000);
  const shapes = ["open-four", "four", "open-three", "closed-three", "open-two"];
  const wanted = [
    ...Object.keys(CLAIMS),
    ...shapes.flatMap((shape) => [`makes ${shape}`, `blocks ${shape}`]),
    ...["four-four", "four-three", "three-three"].map((fork) => `fork ${fork}`),
  ];
  assert.deepEqual(wanted.filter((kind) => !seen.has(kind)), []);
});

Deno.test("H-1 the threats listed are the referee's fours and open threes, no more and no fewer", () => {
  for (const game of positions(new Random(3), 10).filter((_, index) => index % 3 === 0)) {
    const { is } = refereeOf(game);
    const stones = stonesOfColor(game, game.turn);
    const threats = threatsOf(game, game.turn);
    const has = (shape) => stones.some((stone) => AXES.some((axis) => is[shape](stone, axis, game.turn)));
    assert.equal(threats.length > 0, has("four") || has("open-three"), describe(game));
    assert.equal(threats[0]?.shape.endsWith("four") ?? false, has("four"), describe(game));
    for (const { shape, stones, axis } of threats) {
      assert(stones.some((stone) => is[shape](stone, axis, game.turn)), describe(game));
    }
  }
});

Deno.test("H-1 a win by fours is one to the solver too, and a claimed win stands against every defence", async () => {
  const random = new Random(5);
  const counts = { "win-by-fours": 0, "forced-win": 0 };
  const solve = (game, by) => advise(game, { goal: "solve", by, limits: { nodes: 3000 } });
  for (const settings of SETTINGS) {
    for (let count = 0; count < 100; count++) {
      const game = randomFight(settings, random, 6 + count % 5);
      const found = await solve(game);
      const reason = found.best && reasonsFor(game, found.best, found).find(({ kind }) => kind in counts);
      if (!reason) continue;
      if (reason.kind === "win-by-fours") assert((await solve(game, "fours")).winIn > 0, describe(game));
      else assert.equal(reason.plies, found.winIn);
      if (++counts[reason.kind] % 32 > 0 || found.winIn > 5) continue;
      const attack = async (position) => (await solve(position)).best;
      assert.equal(await findEscape(play(game, found.best).game, game.turn, attack), null, describe(game));
    }
  }
  assert(counts["win-by-fours"] > 80 && counts["forced-win"] > 20, JSON.stringify(counts));
});

Deno.test("H-1 no win is claimed without a proof that begins with the move, nor fours that were not blocked", () => {
  const game = setUp("h8 i8 j8", "g8 a1 a3", { rules: "freestyle" });
  const kinds = (line, winIn) =>
    reasonsFor(game, parsePoint("k8"), { line: points(line), winIn }).map(({ kind }) => kind);
  assert.deepEqual(kinds("k8 a5 l8", null), ["makes"]);
  assert.deepEqual(kinds("l8 a5 k8", 3), ["makes"]);
  assert.deepEqual(kinds("k8 a5 l8", 3), ["makes", "forced-win"]);
});
