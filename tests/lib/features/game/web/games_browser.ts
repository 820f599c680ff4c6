import assert from "node:assert/strict";
import { IN_BROWSER, inBrowser, sizesFor } from "../../../../support/browser.ts";
import { after } from "../../../../support/games.ts";
import { gomoku, played, scriptedAdvisor } from "../../../../support/play.ts";
import { onServer } from "../../../../support/web.ts";
import { storedAt } from "../../../../support/web_games.ts";

const MOVES = "j10 j11 a1 k11";
const advisor = scriptedAdvisor(MOVES, [[0.6, "j10"], [0.6, "j11"], [0.6, "k10 l10"], [0.3, "k11"], [0.3, "b2"]]);

/** Each size has a server of its own, and so begins as a new player. */
const atEachSize = (visit) => async () => {
  for (const size of sizesFor("desktop")) await onServer((server) => visit(server, size), { services: { advisor } });
};

Deno.test(
  "J-4 from the home screen through an opening to a resignation",
  IN_BROWSER,
  atEachSize(({ address }, size) =>
    inBrowser(address, async (tab) => {
      await tab.picture("home-new");
      await tab.press("New Gomoku game");
      await tab.fill({ side: "both (no bot)", opening: "swap2", clock: "5m+3s", first: "Ann", second: "Bo" });
      await tab.picture("new-game");
      await tab.press("Start");
      await tab.play("j10", "k11", "m9");
      await tab.picture("opening");
      await tab.press("Swap to Black");
      await tab.see("Bo swapped to Black");
      await tab.play("k9");
      assert.equal(await tab.stoneAt("k9"), "white");
      await tab.page.goBack();
      await tab.see("Continue");
      await tab.picture("home");
      await tab.press("Continue");
      await tab.keys("x", "y");
      await tab.see("Black resigns");
      await tab.picture("game-over");
      await tab.go("/games");
      await tab.see(/Bo Ann White won/);
      await tab.picture("finished");
    }, { size })
  ),
);

Deno.test(
  "J-4 the coach, a hint, and a review with a click on its graph",
  IN_BROWSER,
  atEachSize(({ origin, key, services }, size) => {
    const coached = storedAt(services, gomoku("human bot", after("j10 j11"), { isCoached: true }));
    return inBrowser(`${origin}${coached}?key=${key}`, async (tab) => {
      await tab.press("Evaluation");
      await tab.press("Hint");
      await tab.see("Hint: k10. It makes an open two");
      await tab.picture("game");
      await tab.go(storedAt(services, played(gomoku("human human"), `${MOVES} resign`)));
      await tab.press("Review");
      await tab.see("3. Black a1");
      await tab.picture("review");
      await tab.page.locator(".graph [data-value='1']").click();
      await tab.see("1. Black j10");
      await tab.keys("ArrowRight");
      await tab.reload();
      await tab.see("2. White j11");
    }, { size });
  }),
);
