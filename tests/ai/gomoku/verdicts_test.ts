/** Properties that every verdict of the solver has. `FIVES_ROUNDS=50` tries fifty times as many positions. */
import assert from "node:assert/strict";
import { formatPoints } from "../../../lib/gomoku/coordinates.ts";
import { findEscape } from "../../../lib/gomoku/proof_checker.ts";
import { solveResult } from "../../../lib/features/analysis/view.ts";
import { Random } from "../../../lib/random.ts";
import { bruteForce } from "../../support/brute_force.ts";
import { advise, assertReplaysToWin, pictureOf } from "../../support/engine.ts";
import { randomFight, RULES_AND_LENGTHS, shifted, turned } from "../../support/random_positions.ts";

const ROUNDS = Number(Deno.env.get("FIVES_ROUNDS") ?? 1);
const WAYS = ["fours", "threats"];

const solve = (game, by, nodes = 5000) => advise(game, { goal: "solve", by, limits: { nodes } });
const verdictOf = async (game, by, nodes) => solveResult(game, await solve(game, by, nodes));

/** So many positions for each rule set and win length, on boards a little larger than a winning line. */
function* smallFights(seed, count, crowding) {
  const random = new Random(seed);
  for (let round = 0; round < count * ROUNDS; round++) {
    for (const { rules, win } of RULES_AND_LENGTHS) {
      const [rows, columns] = [win + 1 + random.below(2), win + 1 + random.below(3)];
      yield randomFight({ rules, win, rows, columns }, random, Math.round(crowding * rows * columns / win));
    }
  }
}

/** Counts verdicts, so that a test cannot pass on positions that decide nothing. */
function assertBothOccur(verdicts, least) {
  for (const wanted of ["win", "none"]) {
    const count = verdicts.filter((verdict) => verdict === wanted).length;
    assert(count >= least, `only ${count} of ${verdicts.length} verdicts were ${wanted}`);
  }
}

function assertNotOpposite(verdicts, game) {
  assert(!verdicts.includes("win") || !verdicts.includes("none"), `${verdicts}\n${pictureOf(game)}`);
}

for (const [by, count, crowding] of [["fours", 20, 1.2], ["threats", 10, 1.8]]) {
  Deno.test(`E-3 by ${by}, win and none are what brute force finds`, async () => {
    const verdicts = [];
    for (const game of smallFights(1, count, crowding)) {
      const [verdict, truth] = [await verdictOf(game, by), bruteForce(game, by, 10_000)];
      if (verdict === "unknown" || truth === "unknown") continue;
      assert.equal(verdict, truth, pictureOf(game));
      verdicts.push(verdict);
    }
    assertBothOccur(verdicts, 2 * count);
  });
}

Deno.test("E-4 every win holds against every legal defense, to the end", async () => {
  let longWins = 0;
  for (const game of smallFights(2, 16, 1.3)) {
    const proof = await solve(game, "threats", 1000);
    if (!proof.winIn || proof.winIn > 11) continue;
    assertReplaysToWin(game, proof);
    const attack = async (position) => position === game ? proof.best : (await solve(position, "threats", 20_000)).best;
    const escape = await findEscape(game, game.turn, attack);
    assert.equal(escape && formatPoints(escape), null, pictureOf(game));
    if (proof.winIn >= 5) longWins++;
  }
  assert(longWins >= 10, `${longWins}`);
});

Deno.test("E-3 turning or mirroring a position never gives the opposite verdict", async () => {
  const all = [];
  for (const game of smallFights(3, 3, 1.2)) {
    for (const by of WAYS) {
      const verdicts = [];
      for (let symmetry = 0; symmetry < 8; symmetry++) verdicts.push(await verdictOf(turned(game, symmetry), by, 1000));
      assertNotOpposite(verdicts, game);
      all.push(verdicts[0]);
    }
  }
  assertBothOccur(all, 10);
});

Deno.test("E-6 far from the edges, neither a fight's place nor the board's size gives the opposite verdict", async () => {
  const random = new Random(4);
  // Enough to have the board split into regions, and too far apart to take part in anything.
  const lone = Array.from({ length: 36 }, (_, index) => ({
    row: 75 + 11 * (index % 3),
    column: 2 + 8 * Math.floor(index / 3),
    color: (index + Math.floor(index / 3)) % 2 === 0 ? "black" : "white",
  }));
  const all = [];
  for (const { rules, win } of RULES_AND_LENGTHS) {
    const fights = Array.from(
      { length: 4 * ROUNDS },
      () => randomFight({ rules, win, rows: win + 2, columns: win + 2 }, random, 3 + random.below(win)),
    );
    // Each board is set up once for all the fights.
    const verdicts = fights.flatMap(() => WAYS.map(() => []));
    for (const place of [[50, 21, 22], [100, 30, 61], [100, 23, 40, lone]]) {
      for (const [index, list] of verdicts.entries()) {
        list.push(await verdictOf(shifted(fights[index >> 1], ...place), WAYS[index & 1], 1500));
      }
    }
    verdicts.forEach((list, index) => assertNotOpposite(list, fights[index >> 1]));
    all.push(...verdicts.map((list) => list.at(-1)));
  }
  assertBothOccur(all, 10);
});

Deno.test("E-5 larger limits turn unknown into another verdict, and change nothing else", async () => {
  let settledLate = 0;
  for (const game of smallFights(5, 4, 1.2)) {
    for (const by of WAYS) {
      const verdicts = [];
      for (const nodes of [1, 10, 40, 150, 600, 2500]) verdicts.push(await verdictOf(game, by, nodes));
      assert.match(verdicts.join(" ") + " ", /^(unknown )*((win )*|(none )*)$/, `${verdicts}\n${pictureOf(game)}`);
      if (verdicts[0] !== verdicts.at(-1)) settledLate++;
    }
  }
  assert(settledLate >= 10, `${settledLate}`);
});
