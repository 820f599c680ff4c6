import assert from "node:assert/strict";
import { SHIPPED, shippedProof } from "../../../../ai/gomoku/proof/shipped/shipped.ts";
import { createGomokuBot, createProver } from "../../../../ai/mod.ts";
import { gameTrial, leafTrial, randomReplier } from "../../../../bench/proof/trials.ts";
import { formatPoints } from "../../../../lib/gomoku/coordinates.ts";
import { createGame } from "../../../../lib/gomoku/game.ts";
import { checkEntries } from "../../../../lib/gomoku/proof/check/verify.ts";
import { Guide } from "../../../../lib/gomoku/proof/guide.ts";
import { prove } from "../../../../lib/library/analysis.ts";
import { Random } from "../../../../lib/random.ts";
import { after, successors } from "../../../support/games.ts";

const { advise } = createGomokuBot();

// A small game stands beside the real ones, so that every first reply can be tried.
const SMALL = { rules: "freestyle", rows: 7, columns: 7, win: 4 };
const small = await prove(createGame(SMALL), createProver(), { limits: { depth: 99 } });
SHIPPED.push({
  settings: SMALL,
  plies: small.winIn,
  load: () => Promise.resolve({ default: JSON.parse(small.file()) }),
});

Deno.test("W-8 each shipped proof is whole, and a sample of its entries and leaves is right", async () => {
  const random = new Random(1);
  for (const { settings, plies } of SHIPPED) {
    const proof = await shippedProof(settings);
    const { result, open } = await prove(createGame(settings), createProver(), { limits: { nodes: 1 } });
    assert.deepEqual([proof.settings, proof.winIn(), result, open], [settings, plies, "win", 0]);
    const entries = proof.entriesUnder();
    assert.equal(checkEntries(proof, Array.from({ length: 3 }, () => random.pick(entries))).fault, null);
    for (let count = 0; count < 3; count++) await leafTrial(new Guide(proof), random);
  }
});

Deno.test("W-8 level 8 as Black follows the proof to a win, against near and distant replies", async () => {
  const random = new Random(1);
  for (const { settings } of SHIPPED) {
    for (const isDistant of [false, true]) {
      assert(await gameTrial(settings, advise, randomReplier(random, isDistant)) >= 2 * settings.win - 1);
    }
  }
});

Deno.test("W-8 no lower level, no other question and no other start uses it", async () => {
  const follows = async (moves, request) =>
    (await advise(after(moves, SMALL), { ...request, limits: { nodes: 100 } })).followsProof;
  for (const { moves } of successors(after("d4", SMALL))) assert(await follows(formatPoints(moves), { level: 8 }));
  for (const request of [{}, { level: 7 }, { goal: "solve" }, { level: 8, goal: "move" }]) {
    assert(!await follows("d4 d5", request));
  }
  for (const moves of ["d4", "c4 d5", "d4 d5 a1 a2"]) assert(!await follows(moves, { level: 8 }));
});

Deno.test("W-8 prove reads a shipped proof only for a position that may be in it", async () => {
  const isRead = async (moves) => await createProver().shipped(after(moves, SMALL)) !== undefined;
  assert.deepEqual(await Promise.all(["", "d4", "c4 d5 d4", "c4", "c4 d4"].map(isRead)), [
    true,
    true,
    true,
    false,
    false,
  ]);
});

Deno.test("W-8 the first move, and one with no time or little memory, does not wait for a proof", async () => {
  const unread = await import("../../../../ai/gomoku/proof/shipped/shipped.ts?unread");
  const { provedMove, mayFollowProof } = unread;
  const [game, later] = ["", "d4 d5"].map((moves) => after(moves, SMALL));
  unread.SHIPPED.push({ ...SHIPPED.at(-1), load: () => Promise.reject(new TypeError("offline")) });
  assert.equal(await provedMove(game, { waitsForProof: true }, 0), undefined);
  const { promise, resolve } = Promise.withResolvers();
  unread.SHIPPED.at(-1).load = () => promise;
  assert.equal(await provedMove(later, {}, 0), undefined);
  resolve(await SHIPPED.at(-1).load());
  for (const each of [game, later]) assert((await provedMove(each, { waitsForProof: true }, 0)).followsProof);
  assert(!mayFollowProof(game, { level: 8, limits: { memoryBytes: 200 << 20 } }));
});
