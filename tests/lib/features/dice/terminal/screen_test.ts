import assert from "node:assert/strict";
import { diceBot } from "../../../../support/play.ts";
import { onScreen } from "../../../../support/program.ts";

Deno.test("T-5 dice are marked by key or click, hinted, coached and played to a report", () =>
  onScreen("anitroc duel --rounds 1 --seed 4 --coach", async (display) => {
    await display.press("1", /1 reroll/);
    display.clickOn(" 3  ");
    await display.press("t", /Hint: [^]*Enter reroll 2/);
    await display.press("++++\r", /best +yours +Coach: /);
    await display.press("+\r", /Press Enter for the bot/);
    await display.press("+\r", /duel[^]*v report/);
    await display.press("v", /Skill[^]*Luck[^]*costliest/);
  }));

Deno.test("T-5 a watched game can be hurried, paused, skipped to its end and started again", () =>
  onScreen("anitroc --watch --seed 1", async (display) => {
    await display.press("+p", /go on.*2x/);
    await display.press("e", /XXX[^]*Game over/);
    await display.press("n", /Strikes ---/);
  }));

Deno.test("T-5 the next round's dice cannot be marked or hinted before they are shown", () =>
  onScreen("anitroc --seed 1", async (display) => {
    await display.see(/3 rolls left/);
    await display.press("-\r1t\r", /Round 2[^]*3 rolls left[^]*Mark the dice[^]*Enter take the/);
  }));

Deno.test("T-5 however often it is drawn, the screen asks the bot nothing twice", async () => {
  const questions = [];
  const advise = (
    position,
    strategy,
  ) => (questions.push(JSON.stringify([position, strategy])), diceBot.advise(position, strategy));
  await onScreen("anitroc duel --rounds 1 --seed 4 --coach", async (display) => {
    await display.press("1t", /Hint: /);
    await display.press("++++\r", /Coach: /);
    await display.press("+\r+\r", /Press v/);
  }, { bots: { dice: { ...diceBot, advise } } });
  assert(questions.length > 2);
  assert.deepEqual(questions, [...new Set(questions)]);
});

Deno.test("D-10 stopping on a strike asks first, and Enter is no answer", () =>
  onScreen("anitroc --rounds 3 --seed 5", async (display) => {
    await display.press("-\r\r\r", /Round 1\/3[^]*Take a strike\? \(y\/n\)/);
    await display.press("n", /Strikes ---[^]*Mark the dice/);
    await display.press("\ry", /Strikes X--/);
  }));

Deno.test("D-10 Enter held down in a duel gives up no round, and clears none away", () =>
  onScreen("anitroc duel --rounds 2 --seed 4", async (display) => {
    const held = "\r".repeat(50);
    await display.see(/% .*%/);
    await display.press(`1${held}`, /2 rolls left[^]*Press Enter again to end the round/);
    await display.press(`-${held}`, /You +100 [^]*Press Enter again to go on/);
    await display.press(`-${held}`, /Round 1\/2[^]*Optimal bot, round 1[^]*Press Enter again to go on/);
    await display.press(`-${held}`, /Round 2\/2[^]*3 rolls left[^]*Optimal bot, round 1/);
  }));
