import { IN_BROWSER, onPhone } from "../../../../support/browser.ts";
import { onServer } from "../../../../support/web.ts";

const fallen = (tab) => tab.until(() => !document.querySelector(".cube"));

async function markDie(tab, number) {
  const die = tab.page.getByRole("checkbox", { name: `Die ${number}` });
  await (tab.isPhone ? die.tap() : die.click());
  await tab.answered();
}

Deno.test(
  "I-4 dice are marked by hand and by key, and coached; a watched game ends",
  IN_BROWSER,
  () =>
    onServer(({ origin, key }) =>
      onPhone(`${origin}/dice?key=${key}`, async (tab) => {
        await tab.press("Start");
        await tab.keys("c", "1", "t");
        await markDie(tab, 4);
        await tab.see(/Reroll 2.*Hint: /);
        await tab.picture("dice-marked");
        // The die that was clicked has the focus, and must leave Enter to the roll.
        await tab.keys("Enter");
        await fallen(tab);
        await tab.see(/2 rolls left.*yours/i);
        await tab.picture("dice-coach");
        await tab.reload();
        await tab.press("Report");
        await tab.see("of 1 decision best");
        await tab.picture("dice-report");
        await tab.press("Close");

        await tab.go("/dice/watch");
        await tab.press("Skip to the end");
        await tab.see("Game over");
        await tab.picture("dice-watched");
      })
    ),
);

Deno.test(
  "I-4 a duel is set up and played to its end, and counted in the scores",
  IN_BROWSER,
  () =>
    onServer(({ origin, key }) =>
      onPhone(`${origin}/dice?game=duel&key=${key}`, async (tab) => {
        await tab.fill({ opponent: "greedy", rounds: 1 });
        await tab.picture("duel-form");
        await tab.press("Start");
        await tab.see(/[\d.]+% [\d.]+%/);
        await tab.keys("+", "+", "+", "+", "+");
        await fallen(tab);
        await tab.press("Take the");
        if ((await tab.text()).includes("Play on")) await tab.press("Take the strike");
        await tab.see("The bot's round is next.");
        await tab.press("Go on");
        await tab.see(/he duel.*Greedy bot, round 1/i);
        await tab.picture("duel-over");
        await tab.go("/scores");
        await tab.see(/Duels won lost tied Greedy bot/i);
        await tab.picture("scores");
      })
    ),
);
