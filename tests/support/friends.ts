import { onServer } from "./web.ts";

/** The friend's link and the onlookers', as the owner's dialog gives them. */
export async function linksOf(owner) {
  const links = [];
  for (const value of ["seat", "watch"]) {
    await owner.command("links", { value });
    links.push(/data-copy="([^"]*)"/.exec(owner.html)[1]);
  }
  await owner.command("close-links");
  return links;
}

/** Starts a game for a friend from its form, and gives the owner's tab at it. */
export async function invite(open, fields = {}, form = "/friend/gomoku") {
  const owner = await open(form);
  await owner.command("start", { fields });
  return await owner.until(() => owner.frame.address.startsWith("/game/"));
}

/** A visit to a server that is online, with the `owner`, a `guest` and a `watcher` at a new game. */
export function atTable(visit, { fields, form, ...options } = {}) {
  return onServer(async (site) => {
    const owner = await invite(site.open, fields, form);
    const [seatLink, watchLink] = await linksOf(owner);
    const [guest, watcher] = [await site.open(seatLink, {}), await site.open(watchLink, {})];
    await owner.see(/1 watching/);
    await visit({ ...site, owner, guest, watcher, seatLink, watchLink });
  }, { isOnline: true, ...options });
}

/** Two tabs take turns, each once it has seen the other's stone. A move is a row and a column. */
export async function alternate(tabs, moves) {
  for (const [index, move] of moves.entries()) {
    const [mover, other] = [tabs[index % 2], tabs[1 - index % 2]];
    await mover.click(...move);
    await other.until(() => other.stones.length === mover.stones.length);
  }
}
