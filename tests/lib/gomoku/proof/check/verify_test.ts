import assert from "node:assert/strict";
import { DAMAGES } from "../../../../../bench/proof/damage.ts";
import { SETTINGS_WITH_PLANS } from "../../../../../bench/proof/small_games.ts";
import { damageTrial, smallProof } from "../../../../../bench/proof/trials.ts";
import { checkProof } from "../../../../../lib/gomoku/proof/check/verify.ts";
import { ALL_BY_FOURS, NO_STONE } from "../../../../../lib/gomoku/proof/plan.ts";
import { positionOf } from "../../../../../lib/gomoku/proof/position.ts";
import { Proof } from "../../../../../lib/gomoku/proof/proof.ts";
import { Random } from "../../../../../lib/random.ts";
import { setUp } from "../../../../support/games.ts";
import { quietProof } from "../../../../support/proofs.ts";

const faultOf = async (proof) => (await checkProof(proof)).fault;

Deno.test("W-2 whatever damage the referee can exploit, the checker rejects", async () => {
  const random = new Random(1);
  const rejected = [];
  for (
    const settings of SETTINGS_WITH_PLANS.filter(({ win, rules }) =>
      rules === "house" || (win === 5 && rules !== "standard")
    )
  ) {
    rejected.push(...await damageTrial(await smallProof(settings, random), 18, random));
  }
  assert.deepEqual(new Set(rejected), new Set(DAMAGES));
});

Deno.test("W-2 a missing entry, a reply that is no longer cited and a false length are each named", async () => {
  const proof = await quietProof();
  const [root, ...rest] = proof.entriesUnder();
  assert.equal(await faultOf(proof), null);
  assert.match(await faultOf(proof.with([root, ...rest.slice(1)])), /the proof is not finished/);
  assert.match(
    await faultOf(proof.with([{ ...root, cited: root.cited.slice(1) }, ...rest])),
    /white to move, after \w+ /,
  );
  assert.match(await faultOf(proof.with([root, ...rest.map((entry) => ({ ...entry, plies: 1 }))])), /no five yet/);
});

Deno.test("W-2 entries that pass the turn back and forth prove nothing, and nor does a game that is over", async () => {
  const plan = { move: NO_STONE, answers: ALL_BY_FOURS };
  const claim = (game) => {
    const position = positionOf(game, "black");
    return new Proof(game.settings, "black", position).with([{
      position,
      plan,
      cited: [NO_STONE],
      plies: 9,
      positions: 1,
    }]);
  };
  assert.match(await faultOf(claim(setUp("h8 a1", "h9", { rules: "renju" }))), /not finished/);
  assert.match(await faultOf(claim(setUp("b2 c2 d2 e2", "a1 b1 c1 d1 e1"))), /game is over/);
});
