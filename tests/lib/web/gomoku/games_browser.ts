import assert from "node:assert/strict";
import { IN_BROWSER, inBrowser, SIZES } from "../../../support/browser.ts";
import { after } from "../../../support/games.ts";
import { BLUNDERS, gomoku, played } from "../../../support/play.ts";
import { onServer } from "../../../support/web.ts";
import { storedAt } from "../../../support/web_games.ts";

/** Each size has a server of its own, and so begins as a new player. */
const atEachSize = (visit) => async () => {
  for (const size of Object.keys(SIZES)) await onServer((server) => visit(server, size));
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
      await tab.go("/finished");
      await tab.see("Bo against Ann");
      await tab.picture("finished");
    }, { size })
  ),
);

Deno.test(
  "J-4 the coach, a hint, and a review with a click on its graph",
  IN_BROWSER,
  atEachSize(({ origin, services }, size) => {
    const coached = storedAt(services, gomoku("human bot", after("j10 k11 l10 k10 k9 k12"), { isCoached: true }));
    return inBrowser(origin + coached, async (tab) => {
      await tab.press("Evaluation");
      await tab.press("Hint");
      await tab.see("Hint: ");
      await tab.picture("game");
      await tab.go(storedAt(services, played(gomoku("human human"), BLUNDERS)));
      await tab.press("Review");
      await tab.see("Black now has a forced win");
      await tab.picture("review");
      await tab.page.locator(".graph [data-value='3']").click();
      await tab.see("3. Black i8");
      await tab.keys("ArrowRight");
      await tab.reload();
      await tab.see("4. White i7");
    }, { size });
  }),
);
