import assert from "node:assert/strict";
import { ratingOf, storedResults } from "../../../../../lib/features/puzzles/model/rating.ts";
import { PUZZLES } from "../../../../../lib/features/puzzles/model/list.ts";
import { inTemporaryFolder } from "../../../../support/temporary_folder.ts";
import { onServer } from "../../../../support/web.ts";

Deno.test("I-3 a solved puzzle is remembered and rated, and the next has its own address", () =>
  onServer(async ({ open, services }) => {
    const tab = await open("/puzzles");
    assert.equal(tab.frame.address, "/puzzles/1");
    for (const point of PUZZLES[0].line.filter((_, ply) => ply % 2 === 0)) {
      await tab.until(() => tab.frame.board.isPlayable);
      await tab.click(point.row, point.column);
    }
    await tab.see(/Solved!.*Your rating: \d+ \(\+\d+\) Solved 1 of/);
    assert.deepEqual([...services.store.notes("puzzles", () => true).keys()], [PUZZLES[0].id]);
    await tab.command("onward");
    assert.match(tab.frame.address, /^\/puzzles\/(?!1$)\d+$/);
    assert(tab.frame.isNewEntry);
    for (const name of ["0", "9999", "own-1"]) assert.equal((await tab.go(`/puzzles/${name}`)).frame.board, undefined);
  }));

Deno.test("I-3 a choice of puzzles survives a reload, and one that has none is refused with the reason", () =>
  onServer(async ({ open }) => {
    const tab = await open("/puzzles?theme=missed");
    assert.equal(tab.frame.address, "/puzzles/1");
    await tab.command("themes");
    await tab.command("answer", { fields: { theme: "ban", rules: "freestyle" } });
    await tab.see(/freestyle rules ban nothing/);
    await tab.command("answer", { fields: { rules: "renju" } });
    const again = await open(tab.frame.address);
    assert.deepEqual(again.stones, tab.stones);
    await again.command("next-puzzle");
    assert.notEqual(again.frame.address, tab.frame.address);
    await again.see(/renju rules.*Theme: exploit a ban/);
    await again.command("previous-puzzle");
    assert.equal(again.frame.address, tab.frame.address);
  }));

Deno.test("I-3 the analysis board is asked about first, and leaving after it or a hint fails the puzzle", () =>
  onServer(async ({ open, services }) => {
    const tab = await open("/puzzles/1");
    await tab.command("hint");
    await tab.see(/Hint: /);
    await tab.go("/puzzles/2");
    const { stones } = tab;
    await tab.command("study");
    await tab.see(/It will show the answer/);
    await tab.command("answer");
    await tab.until(() => !tab.frame.address.startsWith("/puzzles"));
    assert.equal(tab.stones.length, stones.length);
    assert.deepEqual([...storedResults(services.store).values()].map(({ isWon }) => isWon), [false, false]);
  }));

const LONG = PUZZLES.findIndex(({ theme, winIn }) => theme !== "defend" && winIn === 5);
const winsIn = ({ store }) => [...storedResults(store).values()].map(({ isWon }) => isWon);
const settle = (tab) => tab.until(() => !/Thinking/.test(tab.text));

async function play(tab, ...plies) {
  for (const ply of plies) await settle(await tab.command("point", { point: PUZZLES[LONG].line[ply] }));
}

/** Does something in a puzzle, restarts the server, and goes on at the same address, which must show the same board. */
function acrossRestart(before, after) {
  return inTemporaryFolder(async (home) => {
    let frame;
    await onServer(async ({ open }) => {
      const tab = await open(`/puzzles/${LONG + 1}`);
      await before(tab);
      frame = (await settle(tab)).frame;
    }, { home });
    await onServer(async ({ open, services }) => {
      const tab = await settle(await open(frame.address));
      assert.deepEqual([tab.frame.address, tab.frame.board], [frame.address, frame.board]);
      await after(tab, services, open);
    }, { home });
  })();
}

Deno.test("I-3 a puzzle comes back at its position, can still be won, and then comes back solved", () =>
  acrossRestart((tab) => play(tab, 0), async (tab, services, open) => {
    await play(tab, 2, 4);
    await (await open(tab.frame.address)).see(/Solved!/);
    assert.deepEqual(winsIn(services), [true]);
  }));

Deno.test("I-3 a hint comes back without failing the puzzle, and counts even at an address without it", async () => {
  for (const count of [1, 2]) {
    await acrossRestart(async (tab) => {
      await play(tab, 0);
      for (let asked = 0; asked < count; asked++) await settle(await tab.command("hint"));
    }, async (tab, services, open) => {
      assert.match(tab.frame.address, new RegExp(`hints=${count}$`));
      assert.deepEqual(winsIn(services), []);
      await play(await open(`/puzzles/${LONG + 1}`), 0, 2, 4);
      assert.deepEqual(winsIn(services), [false]);
    });
  }
});

Deno.test("I-3 a wrong move comes back with its verdict, and counts once", () =>
  acrossRestart(async (tab) => {
    await play(tab, 0);
    await tab.click(0, 0);
  }, async (tab, services) => {
    assert.match(tab.text, /a1/);
    await play(tab, 2, 4);
    assert.match(tab.text, /Solved!/);
    assert.deepEqual(winsIn(services), [false]);
  }));

Deno.test("I-3 moves in an address that cannot be played leave the puzzle at its start, unrated", () =>
  onServer(async ({ open, services }) => {
    const tab = await open("/puzzles/1");
    for (const query of ["moves=", "moves=x&hints=x", "moves=a1+a1+a2", "moves=zz99", "moves=a1+zz99"]) {
      assert.equal((await tab.go(`/puzzles/1?${query}`)).frame.address, "/puzzles/1");
    }
    assert.deepEqual(winsIn(services), []);
  }));

Deno.test("I-3 puzzles that are solved in two tabs give one rating", () =>
  onServer(async ({ open, services }) => {
    const tabs = [await open("/puzzles/1"), await open("/puzzles/2")];
    for (const [index, tab] of tabs.entries()) {
      for (const point of PUZZLES[index].line.filter((_, ply) => ply % 2 === 0)) {
        await tab.until(() => tab.frame.board.isPlayable);
        await tab.command("point", { point });
      }
      await tab.see(/Solved/);
    }
    const results = storedResults(services.store);
    assert.deepEqual([...results.values()].map(({ order }) => order), [1, 0]);
    for (const tab of tabs) await tab.see(new RegExp(`Your rating: ${ratingOf(results)}`));
  }));
