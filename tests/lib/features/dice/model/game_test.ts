import assert from "node:assert/strict";
import { positionOf } from "../../../../../lib/anitroc/position.ts";
import { botsAdvice, DICE_SEATS, hintOf, startAgain, updateDice } from "../../../../../lib/features/dice/model/game.ts";
import { dice, diceBot, diceChoices, playedOut, rerolled } from "../../../../support/play.ts";

const mark = (state, position) => updateDice(state, { type: "mark", actor: 0, position });

Deno.test("L-2 only the player to act may reroll, and a bot may do nothing else", async () => {
  const state = await dice(["human", "casual"]);
  assert.equal(updateDice(state, { type: "reroll", actor: 1, positions: [] }).code, "not-your-turn");
  assert.deepEqual([0, 1, "onlooker"].map((actor) => diceChoices(state, actor)), [
    ["mark", "reroll", "stop", "resume", "hint", "coach"],
    [],
    [],
  ]);
  assert.deepEqual([0, 1].map((actor) => diceChoices(rerolled(state), actor)), [["coach"], ["reroll"]]);
});

Deno.test("L-2 an impossible reroll is refused as a value", async () => {
  const state = await dice(["human"], { rolls: 1 });
  assert.deepEqual(
    [rerolled(state, 0), mark(state, 0), rerolled(state, 5), rerolled(playedOut(state))].map(({ code }) => code),
    ["no-rolls-left", "no-rolls-left", "no-such-die", "ended"],
  );
});

Deno.test("T-5 marking a die twice unmarks it, and a reroll clears the marks", async () => {
  const state = [3, 0, 1, 0].reduce(mark, await dice(["human"]));
  assert.deepEqual([state.marked, rerolled(state, 1).marked], [[1, 3], []]);
});

Deno.test("S-2 a hint lasts for one decision, and marks the score for good", async () => {
  const hinted = updateDice(await dice(["human"]), { type: "hint", actor: 0 });
  assert.deepEqual(hintOf(diceBot, hinted), diceBot.advise(positionOf(hinted.game)));
  assert.deepEqual([hintOf(diceBot, rerolled(hinted)), rerolled(hinted).usedHints], [undefined, true]);
  assert.equal(startAgain(hinted, 2).usedHints, false);
});

Deno.test("L-2 a bot plays by the strategy of its seat", async () => {
  const strategies = [];
  for (const seat of DICE_SEATS) botsAdvice({ advise: (_, strategy) => strategies.push(strategy) }, await dice([seat]));
  assert.deepEqual(strategies, ["optimal", "greedy", "casual"]);
});

Deno.test("D-10 stopping asks first only on a strike with rolls left, and marking a die withdraws the question", async () => {
  const stop = async (options) => updateDice(await dice(["human"], options), { type: "stop", actor: 0 });
  const states = [await stop({ seed: 5 }), await stop({ seed: 5, rolls: 1 }), await stop({ seed: 1 })];
  assert.deepEqual(states.map(({ isAskingToStop, game }) => [isAskingToStop, game.players[0].rounds]), [[true, 0], [
    false,
    1,
  ], [false, 1]]);
  assert.equal(mark(states[0], 1).isAskingToStop, false);
});

Deno.test("D-8 a new game after one of fixed length is solo, and as long", async () => {
  const { game } = startAgain(await dice(["human"], { rounds: 7 }), 2);
  assert.deepEqual([game.players.length, game.rounds], [1, 7]);
});
