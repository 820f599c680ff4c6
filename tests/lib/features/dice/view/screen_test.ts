import assert from "node:assert/strict";
import { createGame } from "../../../../../lib/anitroc/game.ts";
import { positionOf } from "../../../../../lib/anitroc/position.ts";
import { botsAdvice, startDice } from "../../../../../lib/features/dice/model/game.ts";
import { diceView } from "../../../../../lib/features/dice/view/screen.ts";
import { dice, diceBot, rerolled } from "../../../../support/play.ts";

Deno.test("T-5 while a round's last roll tumbles, nothing gives away how it falls", async () => {
  const state = rerolled(await dice(["human", "casual"], { rolls: 2, seed: 4 }), 0);
  const seen = (isTumbling) => {
    const { standings: [{ score, strikes }], pastRounds, scoreTable } = diceView(diceBot, state, {
      isTumbling,
      showsResult: true,
    });
    return [score !== "0" || strikes > 0, pastRounds.length > 0, scoreTable.rows.some(({ met }) => met)];
  };
  assert.deepEqual([seen(true), seen(false)], [[false, false, false], [true, true, true]]);
});

Deno.test("T-5 on a bot's turn its choice is marked and explained, as plain data", async () => {
  const state = rerolled(await dice(["human", "greedy"]));
  const view = diceView(diceBot, state, { speed: 1 });
  assert.deepEqual(
    view.dice.flatMap(({ mark }, position) => mark === "reroll" ? [position] : []),
    botsAdvice(diceBot, state).reroll,
  );
  assert.match(view.status.text, /^Greedy bot keeps /);
  assert.deepEqual(structuredClone(view), view);
});

Deno.test("T-5 until a duel is solved, its view asks the bot nothing", () => {
  const state = {
    ...startDice(createGame({ seed: 1, rounds: 9 }), ["human", "optimal"], true),
    showsHint: true,
    solvedShare: 0.25,
  };
  assert.deepEqual(diceView({ advise: assert.fail }, state, {}).chances, { wait: "Working out the odds: 25%" });
});

Deno.test("T-5 the chances are the first player's, before the first roll and on either player's turn", async () => {
  const first = await dice(["human", "human"]);
  const second = rerolled(first);
  const share = (state, moment = {}) => diceView(diceBot, state, moment).chances.share;
  const movers = ({ game }) => diceBot.advise(positionOf(game)).options[0].value;
  assert.deepEqual([share(first, { isTumbling: true }), share(first), share(second)], [
    first.firstPlayerChance,
    movers(first),
    1 - movers(second),
  ]);
});

Deno.test("D-10 the bot's round is told roll by roll, but not its last dice while they tumble", async () => {
  const state = rerolled(rerolled(await dice(["human", "greedy"], { rolls: 2 })), 0, 1);
  const lines = (isTumbling) =>
    diceView(diceBot, state, { isTumbling, showsResult: true }).recap.steps.map(({ dice, text }) =>
      `${dice.join(" ")}  ${text}`
    ).join("\n");
  assert.match(lines(true), /^\d( \d){4} {2}keep \d \d \d$/);
  assert(lines(false).startsWith(`${lines(true)}\n${state.game.last.dice.join(" ")}  `));
});

Deno.test("T-5 one picture of a game asks the bot for a solo keep only once", async () => {
  let asked = 0;
  diceView({ advise: (...question) => (asked++, diceBot.advise(...question)) }, await dice(["optimal"]), {});
  assert.equal(asked, 1);
});
