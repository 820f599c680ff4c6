import assert from "node:assert/strict";
import { ROUTES } from "../../../../../lib/apps/web/routes.ts";
import { Sharing } from "../../../../../lib/features/friend/store/sharing.ts";
import { alternate, atTable, invite, linksOf } from "../../../../support/friends.ts";
import { movesOf } from "../../../../support/play.ts";
import { inTemporaryFolder } from "../../../../support/temporary_folder.ts";
import { onServer } from "../../../../support/web.ts";

const stateIn = ({ store }) => store.latest().saved.state;
const pathOf = (link) => new URL(link).pathname;
const noBot = { advisor: () => assert.fail("The bot was asked.") };

async function sendEverything(tab, names, input) {
  for (const name of names) await (await tab.command(name, input)).command("answer");
}

Deno.test("N-5 the wrong seat and a watcher can do nothing, and nobody has the bot's help", () =>
  atTable(async ({ owner, guest, watcher, services, open }) => {
    assert.match((await guest.click(0, 0)).text, /not your turn/);
    await watcher.click(1, 1);
    await alternate([owner, guest], [[2, 2], [3, 3]]);
    assert.doesNotMatch(owner.text + watcher.text + guest.text, /not your turn/);
    const before = stateIn(services);
    const help = ["hint", "coach", "evaluation", "review", "study", "sides", "hurry", "new", "level", "redo", "why"];
    const ownersOwn = ["links", "stop-sharing", "withdraw", "rematch"];
    await sendEverything(watcher, [...help, ...ownersOwn, "resign", "draw", "accept", "undo", "allow-undo", "pass"]);
    await sendEverything(guest, [...help, ...ownersOwn]);
    await sendEverything(owner, help);
    assert.deepEqual(stateIn(services), before);
    assert.equal(movesOf(before), "c3 d4");
    assert.doesNotMatch(guest.html + watcher.html, /\/join\/|data-copy/);
    assert.match((await open(`${owner.frame.address}/review`)).text, /help is off/);
  }, { services: noBot }));

Deno.test("N-5 a link opens its one game and nothing else, until it is withdrawn", () =>
  atTable(async ({ owner, guest, watcher, seatLink, origin, open }) => {
    const id = owner.frame.address.split("/").at(-1);
    const otherId = (await invite(open)).frame.address.split("/").at(-1);
    for (const route of Object.keys(ROUTES)) {
      await watcher.go(route.replaceAll(/:\w+/g, id));
      assert.match(watcher.text, /This page is the owner's/, route);
      assert.equal(watcher.frame.uploadAddress, undefined);
    }
    const path = pathOf(seatLink);
    for (const wrong of [path.slice(0, -1), path.replace(id, otherId), `/join/${id}-`, "/join/..%2Fweb%2Fowner-x"]) {
      assert.match((await watcher.go(wrong)).text, /opens no game/, wrong);
      const response = await fetch(origin + wrong);
      assert.deepEqual([response.status, /<script/.test(await response.text())], [404, false]);
    }
    await (await owner.command("stop-sharing")).command("withdraw");
    await guest.see(/opens no game/);
    await owner.see(/Invite a friend/);
  }));

Deno.test("N-6 undo and a draw need the other's consent, and a rematch changes the seats", () =>
  atTable(async ({ owner, guest, watcher, services }) => {
    await alternate([owner, guest], [[0, 0], [1, 1], [2, 2], [3, 3]]);
    await (await owner.command("undo")).command("allow-undo");
    await guest.see(/Black asks to take their last move back, and the answer to it.*Allow the undo/);
    await guest.command("refuse-undo");
    await owner.see(/White declines the undo/);
    await owner.command("undo");
    await guest.command("allow-undo");
    assert.equal(movesOf(stateIn(services)), "a1 b2 c3 d4");

    await alternate([owner, guest], [[4, 4], [5, 5]]);
    await owner.command("undo");
    await (await guest.see(/Allow the undo/)).command("allow-undo");
    await owner.until(() => owner.stones.length === 4);
    await sendEverything(owner, ["draw", "accept"]);
    assert.equal(stateIn(services).ending, null);
    await sendEverything(await guest.see(/Accept the draw/), ["accept"]);
    assert.equal(stateIn(services).ending.reason, "agreement");
    assert.doesNotMatch(guest.text, /Review|Analyse|Undo/);

    await (await owner.see(/Review/)).command("rematch");
    const links = [];
    for (const tab of [guest, watcher]) {
      links.push(/href="(\/join\/[^"]*)"/.exec((await tab.see(/the rematch/)).html)[1]);
    }
    assert.deepEqual(links, (await linksOf(owner)).map(pathOf));
    assert.equal((await (await guest.go(links[0])).click(7, 7)).stones[0].square, "black");
  }));

Deno.test("N-5 markup in a name stays text, and a link has a limit", () =>
  atTable(async ({ guest, watcher, watchLink, open }) => {
    for (const { html } of [guest, watcher]) {
      assert.match(html, /&lt;img src=x onerror=&quot;a\(\)&quot;>/);
      assert.doesNotMatch(html, /<img/);
    }
    assert.match((await open(watchLink, {})).text, /which is the limit/);
  }, { fields: { first: '<img src=x onerror="a()">' }, limits: { linkTabs: 1 } }));

Deno.test("N-6 the clocks wait for the friend, and run on when one player leaves", () =>
  onServer(async ({ open, server }) => {
    const owner = await invite(open, { clock: "5m", side: "White" });
    const { game: { session } } = server.games.join(owner.frame.address.split("/").at(-1), {});
    assert(!session.state.clock.running);
    assert.match(owner.text, /clocks wait/);
    const guest = await open((await linksOf(owner))[0], {});
    assert.equal(session.state.clock.running.player, 0);
    await guest.close();
    await owner.see(/friend is not here/);
    assert.equal(session.state.clock.running.player, 0);
  }, { isOnline: true }));

Deno.test(
  "N-7 a duel's dice are the server's, each seat rolls only its own, and links outlast the server",
  inTemporaryFolder(async (home) => {
    let link, dice;
    await atTable(async ({ owner, guest, watcher, services, seatLink }) => {
      link = pathOf(seatLink);
      for (const tab of [guest, watcher]) await sendEverything(tab, ["step", "step", "mark", "strike"], { value: "0" });
      await sendEverything(owner, ["hint", "coach", "report"]);
      const { game, usedHints, isCoached } = stateIn(services);
      assert.deepEqual([game.last, usedHints, isCoached], [null, false, false]);
      assert.doesNotMatch(owner.text + guest.text, /Seed/);
      await (await owner.command("mark", { value: "1" })).command("step");
      const state = stateIn(services);
      assert.deepEqual([state.game.last.rerolled, state.reseeds.length], [[0], 1]);
      dice = state.game.dice;
    }, { home, form: "/friend/duel", fields: { rounds: "2" } });
    await onServer(async ({ open }) => {
      const guest = await (await open(link, {})).see(/Your friend .* You /);
      assert.deepEqual([...guest.html.matchAll(/showing (\d)/g)].map(([, face]) => Number(face)), dice);
    }, { home, isOnline: true });
  }),
);

Deno.test("N-5 a guest who was shut out of a rematch finds no way back through the first game", () =>
  atTable(async ({ owner, guest, open, seatLink }) => {
    await alternate([owner, guest], [[0, 0], [1, 1]]);
    for (const name of ["resign", "answer", "rematch"]) await owner.command(name);
    await guest.see(/Go to the rematch/);
    const [, link] = /href="(\/join\/[^"]+)"/.exec(guest.html);
    await owner.command("withdraw");
    await owner.see(/Invite a friend/);
    await owner.command("invite", { value: "0" });
    await owner.see(/Links/);
    assert.doesNotMatch((await open(seatLink, {})).html, /\/join\/|Go to the rematch/);
    assert.match((await open(link, {})).text, /opens no game/);
  }));

Deno.test("N-5 a link that another running copy withdraws stops working here too", () =>
  atTable(async ({ owner, guest, services }) => {
    new Sharing(services.store.ledger).keep(owner.frame.address.split("/").at(-1), null);
    await guest.see(/opens no game/);
  }));
