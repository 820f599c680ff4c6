import assert from "node:assert/strict";
import { IN_BROWSER, inBrowser, sizesFor } from "../../../../support/browser.ts";
import { onServer } from "../../../../support/web.ts";

/** From the menu to a game, at which the friend's browser, of the other size, has arrived by the link. */
async function betweenBrowsers(ownerSize, game, fields, visit) {
  for (const size of sizesFor(ownerSize)) await ownedAt(size, game, fields, visit);
}

function ownedAt(size, game, fields, visit) {
  return onServer(({ address }) =>
    inBrowser(address, async (owner) => {
      assert.equal(owner.path, "/");
      await owner.picture("friend-menu");
      await owner.press("Play a friend");
      await owner.picture("friend-games");
      await owner.press(game);
      await owner.fill(fields);
      await owner.picture(`friend-form-${game}`);
      await owner.press("Start");
      await owner.picture(`friend-link-${game}`);
      await inBrowser(await owner.page.locator("dialog input").inputValue(), async (guest) => {
        await owner.until(() => !document.querySelector("dialog[open]"));
        await visit(owner, guest);
      }, { size: size === "phone" ? "desktop" : "phone" });
    }, { size }), { isOnline: true });
}

/** A third browser follows the link for watching. */
async function watch(owner, text, picture) {
  await owner.press("Links");
  await owner.page.locator("dialog [data-command=links]").last().click();
  await owner.answered();
  const link = await owner.page.locator("dialog input").inputValue();
  await owner.press("Close");
  await inBrowser(link, async (watcher) => {
    await watcher.see(text);
    await watcher.picture(picture);
    await watcher.page.goto(new URL("/", link).href);
    await watcher.see("This page is the owner's");
    await watcher.picture("refused");
  }, { size: owner.size });
}

Deno.test("N-9 two browsers play a game of Gomoku to its end, with an undo by consent", IN_BROWSER, () => {
  const fields = { rules: "freestyle", win: 3, clock: "5m", first: "<b>Ann</b>" };
  return betweenBrowsers("desktop", "Gomoku", fields, async (owner, guest) => {
    await guest.see("<b>Ann</b>");
    await owner.play("h8");
    await guest.see("Black played h8");
    await guest.play("a1");
    await owner.see("White played a1");
    await owner.press("Undo");
    await guest.see("Allow the undo");
    await Promise.all([owner.picture("friend-undo-owner"), guest.picture("friend-undo-guest")]);
    await guest.press("Allow the undo");
    await guest.reload();
    for (const [index, point] of ["j8", "a1", "j9", "a3", "j10"].entries()) {
      const [mover, other] = index % 2 ? [guest, owner] : [owner, guest];
      await mover.play(point);
      await other.see(`played ${point}`);
    }
    await guest.see("Black wins");
    await owner.picture("friend-end-owner");
    await watch(owner, "Black wins", "friend-watcher");
    await owner.press("Rematch");
    await guest.see("Go to the rematch");
    await guest.picture("friend-end-guest");
    await guest.press("Go to the rematch");
    await guest.see("Black to move");
  });
});

Deno.test(
  "N-9 two browsers play a duel, each with its own dice",
  IN_BROWSER,
  () =>
    betweenBrowsers("phone", "duel", { rounds: 1 }, async (owner, guest) => {
      for (const tab of [owner, guest]) {
        if (tab === guest) {
          await tab.see("Roll when you are ready");
          await tab.press(/^Roll/);
        }
        await tab.see("Pick the dice to reroll");
        await tab.picture(tab === owner ? "friend-duel-owner" : "friend-duel-guest");
        await tab.press(/^Take the/);
        if ((await tab.text()).includes("Play on")) await tab.press("Take the strike");
      }
      await owner.see("Rematch");
      await guest.press("Report");
      await guest.see("Faces rolled");
    }),
);
