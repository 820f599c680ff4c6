import assert from "node:assert/strict";
import { createGame, decisionsOf } from "../../../../../lib/anitroc/game.ts";
import { getScore } from "../../../../../lib/anitroc/scoring.ts";
import { ROUTES } from "../../../../../lib/apps/web/routes.ts";
import { DiceScreen } from "../../../../../lib/features/dice/web/screen.tsx";
import { joinGame } from "../../../../../lib/features/game/web.tsx";
import { dice, rerolled } from "../../../../support/play.ts";
import { onServer } from "../../../../support/web.ts";

const seedOf = (isWanted) =>
  Array.from({ length: 99 }, (_, seed) => seed).find((seed) => isWanted(getScore(createGame({ seed }).dice)));
const [SCORING, STRIKING] = [seedOf((score) => score > 0), seedOf((score) => score === 0)];

const stored = ({ store }) => store.latest().saved.state;
const decisions = (services) => decisionsOf(stored(services).game).length;
const facesOn = (tab) => [...tab.html.matchAll(/Die \d, showing (\d)/g)].map(([, face]) => Number(face));
const isTumbling = (tab) => tab.html.includes('class="cube"');
const settle = (tab) => tab.until(() => !isTumbling(tab));

/** `/stored` leads to a game that is put in the store, and `/seat/ACTOR` shows it as over a friend's link. */
function routesFor(state) {
  let address;
  const begun = (tab) => address ??= tab.games.begin({ kind: "anitroc", state });
  const seat = (tab, { parts: { actor } }) =>
    new DiceScreen(tab, joinGame(tab, begun(tab).split("/").at(-1)).session, {
      actor: actor === "onlooker" ? actor : Number(actor),
    });
  return { routes: { ...ROUTES, "/stored": (tab) => void tab.go(begun(tab)), "/seat/:actor": seat } };
}

Deno.test("I-1 dice are marked and rerolled once, however often it is sent, and a reload finds them", () =>
  onServer(async ({ open, services }) => {
    const tab = await (await open("/dice?game=endless")).command("start");
    await tab.until(() => tab.frame.address.startsWith("/game/"));
    assert.doesNotMatch(tab.text, /Take the|points/);
    await tab.command("mark", { value: "1" });
    const before = facesOn(tab);
    for (const value of ["4", "7", "x"]) await tab.command("mark", { value });
    await tab.see(/Reroll 2/);
    const { version } = tab.frame;
    await tab.command("step");
    await tab.until(() => !isTumbling(tab));
    await tab.command("step", { version });
    const { game } = stored(services);
    assert.deepEqual([decisions(services), game.last.rerolled, game.last.before.dice], [1, [0, 3], before]);
    assert.deepEqual([game.rounds, facesOn(tab)], [null, game.dice]);
    assert.deepEqual(facesOn(await open(tab.frame.address)), game.dice);
  }));

Deno.test("I-1 a needless strike is asked about, and the end offers the report, the scores and a new game", async () =>
  onServer(async ({ open, services }) => {
    const tab = await settle(await open("/stored"));
    await tab.command("strike");
    await tab.command("step");
    await tab.see(/Take a strike\? Take the strike y Play on/);
    await tab.command("step");
    await tab.command("resume");
    assert.equal(decisions(services), 0);
    await tab.command("hint");
    await tab.see(/Hint: /);
    await tab.command("coach");
    await tab.command("step");
    await tab.command("strike");
    await tab.see(/Game over: 0 points in 1 round\. Best play averages \d+\. (?!Press)/);
    await tab.command("report");
    await tab.see(/Skill and luck.*0 of 1 decision best/);
    await (await open("/scores")).see(/high scores \(1 round\) 1\. 0 1 round with hints/);
    const { address } = tab.frame;
    await tab.command("again");
    await tab.see(/Round 1\/1.*The coach will rate/);
    assert.notEqual(tab.frame.address, address);
  }, routesFor(await dice(["human"], { seed: STRIKING, rounds: 1 }))));

Deno.test("I-1 the duel's form refuses rounds out of range", () =>
  onServer(async ({ open, services }) => {
    const tab = await open("/dice?game=duel");
    await tab.command("start", { fields: { opponent: "casual", rounds: "21" } });
    await tab.see(/rounds is 1 to 20, not 21/);
    await tab.command("start", { fields: { rounds: "1" } });
    await tab.see(/You 0.*Round 1\/1 Casual bot 0 [\d.]+% [\d.]+%/);
    assert.deepEqual(stored(services).seats, ["human", "casual"]);
  }));

Deno.test("I-1 two tabs see the same dice fall, and the bot plays on when the first has gone", async () =>
  onServer(async ({ open }) => {
    const [first, second] = [await open("/stored"), await open("/stored")];
    await first.see(/[\d.]+% [\d.]+%/);
    for (let count = 0; count < 5; count++) await first.command("faster");
    await second.see(/Faster \(64x\)/);
    await first.close();
    await second.see(/the duel|The duel/);
  }, routesFor(rerolled(await dice(["human", "greedy"], { rounds: 1 })))));

Deno.test("I-1 a watched game pauses, skips to its end, is not stored, and is the same at the same address", () =>
  onServer(async ({ open, services }) => {
    const tab = await open("/dice/watch");
    await tab.command("pause");
    await tab.see(/Go on.*Optimal bot (keeps|stops|rerolls)/);
    const again = await open(tab.frame.address);
    for (const each of [tab, again]) await (await each.command("skip")).see(/Game over/);
    assert.equal(again.text, tab.text);
    assert.deepEqual([...services.store.unfinished(), ...services.store.finished()], []);
    for (const seed of ["", "x", "-1", "4294967296"]) {
      assert.deepEqual(facesOn(await tab.go(`/dice/watch?seed=${seed}`)), []);
    }
  }));

Deno.test("I-1 a watched game comes back at the same dice, result and pace", () =>
  onServer(async ({ open }) => {
    const [tab, again] = [await open("/dice/watch?seed=7&speed=16"), await open("/")];
    const assertReloads = async () => {
      await again.go(tab.frame.address);
      assert.deepEqual([again.frame.address, again.text], [tab.frame.address, tab.text]);
    };
    await tab.until(() => tab.frame.address.includes("result"));
    await (await tab.command("pause")).see(/Go on.*16x/);
    assert.match(tab.frame.address, /decisions=[1-9]/);
    await assertReloads();
    await (await tab.command("skip")).see(/Game over/);
    await assertReloads();
    await (await tab.go("/dice/watch?seed=7&decisions=1e99")).see(/Game over/);
    await tab.go("/dice/watch?seed=7&decisions=x&result=1&speed=-3&paused=1");
    assert.equal(tab.frame.address, "/dice/watch?seed=7&paused=1");
  }));

Deno.test("I-1 between devices only the seat to play can act, and nobody has help or the seed before the end", async () =>
  onServer(async ({ open, services }) => {
    const tabs = [await open("/seat/0"), await open("/seat/1"), await open("/seat/onlooker")];
    const [first, second, watcher] = tabs;
    await settle(first);
    await second.see(/ You .*It is your friend's turn/);
    for (const tab of tabs) for (const name of ["hint", "coach", "report", "again", "skip"]) await tab.command(name);
    for (const tab of [second, watcher]) {
      for (const name of ["mark", "step", "strike"]) await tab.command(name, { value: "0" });
    }
    for (const tab of tabs) assert.doesNotMatch(tab.text, /Hint|coach|Seed|%|reroll \d/i);
    assert.deepEqual([decisions(services), stored(services).usedHints], [0, false]);

    await first.command("step");
    await second.see(/Roll when you are ready/);
    await first.command("step");
    assert(!isTumbling(first));
    await second.command("step");
    await watcher.until(() => isTumbling(watcher));
    await settle(second);
    await second.command("step");
    await second.command("strike");
    await watcher.see(/the duel|The duel/);
    await watcher.until(() => /%/.test(watcher.text));
    await watcher.command("report");
    await watcher.see(/Skill and luck: Player 1.*Seed.*Skill and luck: Player 2/);
  }, routesFor(await dice(["human", "human"], { seed: SCORING, rounds: 1 }, true))));
