import assert from "node:assert/strict";
import { SETTINGS_WITH_PLANS } from "../../../../../bench/proof/small_games.ts";
import { zoneTrial } from "../../../../../bench/proof/trials.ts";
import { Bans } from "../../../../../lib/gomoku/proof/check/bans.ts";
import { ATTACKER, cellAt, DEFENDER, ProofBoard } from "../../../../../lib/gomoku/proof/check/board.ts";
import { Checker } from "../../../../../lib/gomoku/proof/check/checker.ts";
import { cellsInside } from "../../../../../lib/gomoku/proof/check/zone.ts";
import { BY_FOURS } from "../../../../../lib/gomoku/proof/plan.ts";
import { positionOf } from "../../../../../lib/gomoku/proof/position.ts";
import { Random } from "../../../../../lib/random.ts";
import { emptyPoints, points, setUp } from "../../../../support/games.ts";
import { play } from "../../../../../lib/gomoku/game.ts";
import { randomFight } from "../../../../support/random_positions.ts";

function boardOf(game) {
  const board = new ProofBoard(game.settings, game.turn);
  board.load(positionOf(game, game.turn).stones);
  return board;
}

Deno.test("W-3 a plan survives the extra stones that its zone allows", async () => {
  const random = new Random(1);
  const allowed = [];
  for (const settings of SETTINGS_WITH_PLANS.filter(({ win }) => win === 5)) {
    allowed.push(...await zoneTrial(settings, random));
  }
  assert.deepEqual(new Set(allowed), new Set(["one stone", "two stones"]));
});

Deno.test("W-3 a zone holds the squares that would lift the defender's ban", () => {
  // Black's four at f8 can only be blocked at h8, where White would have two open threes.
  const game = setUp("d8 e8 g8", "c8 h9 h10 i9 j10");
  const board = boardOf(game);
  const zone = cellsInside(board, new Checker(board).attack(BY_FOURS).zone);
  const isInside = (point) => zone.includes(cellAt(game.settings, point));
  assert.deepEqual(points("h11 k11 h7 g7 a1").map(isInside), [true, true, true, true, false]);
});

Deno.test("W-3 a ruling is given again only while the squares that it rests on are the same", () => {
  const game = setUp("f8 g8 h9 h10", "a1 a3 a5 a7");
  const board = boardOf(game);
  const bans = new Bans(board);
  const [fork, end, far] = points("h8 e8 o15").map((point) => cellAt(game.settings, point));
  const verdicts = [far, end].flatMap((cell) => {
    const before = bans.isLegal(fork, ATTACKER);
    board.place(cell, DEFENDER);
    return [before, bans.isLegal(fork, ATTACKER)];
  });
  board.lift();
  assert.deepEqual([...verdicts, bans.isLegal(fork, ATTACKER)], [false, false, false, true, false]);
});

Deno.test("W-3 the checker's bans are the referee's", () => {
  const random = new Random(1);
  let banned = 0;
  for (let count = 0; count < 200; count++) {
    const game = randomFight({ rules: count % 2 ? "house" : "renju", win: 5, rows: 9, columns: 9 }, random, 16);
    const bans = new Bans(boardOf(game));
    for (const point of emptyPoints(game)) {
      const { ok } = play(game, point);
      assert.equal(bans.isLegal(cellAt(game.settings, point), ATTACKER), ok);
      banned += Number(!ok);
    }
  }
  assert(banned > 50);
});
