import assert from "node:assert/strict";
import { addressOfGame } from "../../../../../lib/features/game/model/live_games.ts";
import { gomokuSession } from "../../../../../lib/features/game/model/session.ts";
import { alternate } from "../../../../support/friends.ts";
import { gomoku, latestSave, memoryStore, movesOf } from "../../../../support/play.ts";
import { fillingFolder } from "../../../../support/stores.ts";
import { onServer } from "../../../../support/web.ts";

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

Deno.test("N-4 a reload finds a game that is unplayed, and the games have a limit", () =>
  onServer(async ({ server, services, open }) => {
    const address = server.games.begin(twoHumans());
    const tab = await open(address);
    assert.throws(() => server.games.begin(twoHumans()), /1 games are open/);
    await tab.go("/none");
    assert.deepEqual(storedMoves(services), []);
    assert.equal((await (await tab.go(address)).click(0, 0)).stones.length, 1);
  }, { limits: { games: 1 } }));

Deno.test("N-4 on a full disk a warning stands, a reload has the moves, and the ended game is written once there is room", () => {
  const folder = fillingFolder();
  const store = memoryStore(folder);
  return onServer(async ({ server, open }) => {
    const address = server.games.begin(twoHumans());
    const [tab, other] = [await (await open(address)).click(0, 0), await open("/scores")];
    const before = latestSave(folder);
    folder.isFull = true;
    for (
      const step of [
        () => tab.click(1, 1),
        () => tab.go("/"),
        () => tab.go(address),
        () => tab.command("resign"),
        () => tab.command("answer"),
      ]
    ) {
      assert.match((await step()).frame.warning, /^Not saved yet/);
    }
    assert.deepEqual([tab.stones.length, latestSave(folder)], [2, before]);
    await other.until(() => other.frame.warning);
    folder.isFull = false;
    for (const each of [tab, other]) await each.until(() => !each.frame.warning);
    assert.equal(JSON.parse(latestSave(folder)).play.resigned, "black");
  }, { services: { store } });
});
