import assert from "node:assert/strict";
import { Failure } from "../../../lib/failure.ts";
import { gomokuSession } from "../../../lib/play/gomoku/game_session.ts";
import { Store } from "../../../lib/store/store.ts";
import { addressOfGame } from "../../../lib/web/live_games.ts";
import { alternate } from "../../support/friends.ts";
import { gomoku, movesOf } from "../../support/play.ts";
import { pause } from "../../support/program.ts";
import { onServer } from "../../support/web.ts";

const twoHumans = () => ({ kind: "gomoku", state: gomoku("human human") });
const storedMoves = ({ store }) => [...store.unfinished()].map(({ saved }) => movesOf(saved.state));

/** What `--resume` does, with one move. */
function playInTerminal(services, point) {
  const { saved, autosave } = services.store.resume([...services.store.unfinished()][0]);
  const session = gomokuSession(services, saved.state, { autosave });
  session.dispatch({ type: "move", actor: saved.state.cursor.game.moves.length % 2, point });
  session.close();
}

Deno.test("N-4 two tabs share one game, and a stale or repeated move is dropped", () =>
  onServer(async ({ server, services, open }) => {
    const address = server.games.begin(twoHumans());
    const [first, second] = [await open(address), await open(address)];
    const [seen, seenBySecond] = [first.frame.version, second.frame.version];
    await first.click(0, 0);
    await first.command("point", { point: { row: 1, column: 1 }, version: seen });
    await second.command("point", { point: { row: 2, column: 2 }, version: seenBySecond });
    for (const point of [{ row: -1, column: 0 }, { row: 0, column: 1e9 }]) await first.command("point", { point });
    await alternate([second, first], [[3, 3]]);
    assert.deepEqual(storedMoves(services), ["a1 d4"]);
    await Promise.all([first.go("/none"), second.go("/none")]);
    assert.equal(server.games.count, 0);
  }));

Deno.test("N-4 a game goes from the browser to the terminal and back under one address", () =>
  onServer(async ({ server, services, open }) => {
    const address = server.games.begin(twoHumans());
    const tab = await (await open(address)).click(0, 0);
    playInTerminal(services, { row: 1, column: 1 });
    assert.equal(addressOfGame([...services.store.unfinished()][0]), address);
    await tab.see(/gone on elsewhere/);
    await (await tab.go(address)).click(2, 2);
    assert.deepEqual(storedMoves(services), ["a1 b2 c3"]);

    playInTerminal(services, { row: 3, column: 3 });
    await tab.click(4, 4);
    const lines = storedMoves(services);
    assert(lines.includes("a1 b2 c3 d4"));
    assert.equal(lines.includes("a1 b2 c3 e5"), !/elsewhere/.test(tab.text));
  }));

Deno.test("N-4 a reload finds a game that is unplayed or cannot be saved, and the games have a limit", async () => {
  await onServer(async ({ server, services, open }) => {
    const address = server.games.begin(twoHumans());
    const tab = await open(address);
    assert.throws(() => server.games.begin(twoHumans()), /1 games are open/);
    await tab.go("/none");
    assert.deepEqual(storedMoves(services), []);
    assert.equal((await (await tab.go(address)).click(0, 0)).stones.length, 1);
  }, { limits: { games: 1 } });
  const store = new Store(() => {
    throw new Failure("outside", "The disk is full.");
  }, () => {});
  await onServer(async ({ server, open }) => {
    const tab = await open("/none");
    const address = server.games.begin(twoHumans());
    await tab.until(() => /not being saved/.test(tab.frame.warning));
    await (await tab.go(address)).click(0, 0);
    assert.equal((await tab.go(address)).stones.length, 1);
  }, { services: { store } });
});

Deno.test("N-8 no move is shown until it is on the disk", () => {
  let disk;
  return onServer(async ({ server, services, open }) => {
    const tab = await open(server.games.begin(twoHumans()));
    disk = Promise.withResolvers();
    const click = tab.click(0, 0);
    while (storedMoves(services)[0] !== "a1") await pause(5);
    await pause(50);
    assert.equal(tab.stones.length, 0);
    disk.resolve();
    assert.equal((await click).stones.length, 1);
  }, { flushed: () => disk?.promise });
});
