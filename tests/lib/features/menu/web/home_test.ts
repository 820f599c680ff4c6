import assert from "node:assert/strict";
import { NOT_FOUND } from "../../../../../lib/ui/web/notices.ts";
import { after } from "../../../../support/games.ts";
import { gomoku, played } from "../../../../support/play.ts";
import { onServer } from "../../../../support/web.ts";
import { storedAt } from "../../../../support/web_games.ts";

const linksOf = ({ html }) => [...html.matchAll(/href="([^"]+)"/g)].map(([, address]) => address);

Deno.test("J-1 a new player is offered the tutorial, and every link of the home screen leads somewhere", () =>
  onServer(async ({ open }) => {
    const tab = await (await open()).see(/New to the game/);
    const links = linksOf(tab);
    assert(links.length >= 12);
    for (const address of links) assert.notEqual((await tab.go(address)).frame.title, NOT_FOUND.title, address);
  }));

Deno.test("J-1 the home screen continues the terminal's game, and opens a pasted one", () =>
  onServer(async ({ open, services }) => {
    const address = storedAt(services, played(gomoku("human human", after("", { rows: 3, columns: 1000 })), "all3"));
    const tab = await (await open()).see(/3x1000.*White to move\. Continue/);
    assert.equal(linksOf(tab)[0], address);
    await tab.command("paste", { value: "h8 i9" });
    await tab.until(() => tab.frame.address.startsWith("/study/"));
  }));

Deno.test("J-1 stored games are listed with their results, a page at a time", () =>
  onServer(async ({ open, services }) => {
    const tab = await (await open("/games")).see(/No games yet/);
    for (let count = 0; count < 31; count++) storedAt(services, played(gomoku("human human"), "a1 resign"));
    await (await tab.go("/games")).see(/Black.*1 to 30 of 31/);
    await (await tab.go(linksOf(tab).at(-1))).see(/31 to 31 of 31/);
    await (await tab.go("/games?page=9")).see(/31 to 31 of 31/);
  }));
