import assert from "node:assert/strict";
import { PUZZLES } from "../../../../lib/play/gomoku/puzzle_list.ts";
import { storedResults } from "../../../../lib/play/gomoku/puzzle_rating.ts";
import { onServer } from "../../../support/web.ts";

Deno.test("I-3 a solved puzzle is remembered and rated, and the next has its own address", () =>
  onServer(async ({ open, services }) => {
    const tab = await open("/puzzles");
    assert.equal(tab.frame.address, "/puzzles/1");
    for (const point of PUZZLES[0].line.filter((_, ply) => ply % 2 === 0)) {
      await tab.until(() => tab.frame.board.isPlayable);
      await tab.click(point.row, point.column);
    }
    await tab.see(/Solved!.*Your rating: \d+ \(\+\d+\) Solved 1 of/);
    assert.deepEqual([...services.store.solvedPuzzles()], [PUZZLES[0].id]);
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
    await tab.command("choose", { fields: { theme: "ban", rules: "freestyle" } });
    await tab.see(/freestyle rules ban nothing/);
    await tab.command("choose", { fields: { rules: "renju" } });
    const again = await open(tab.frame.address);
    assert.deepEqual(again.stones, tab.stones);
    await again.command("next");
    assert.notEqual(again.frame.address, tab.frame.address);
    await again.see(/renju rules.*Theme: exploit a ban/);
    await again.command("previous");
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
    await tab.command("peek");
    await tab.until(() => !tab.frame.address.startsWith("/puzzles"));
    assert.equal(tab.stones.length, stones.length);
    assert.deepEqual([...storedResults(services.store).values()].map(({ isWon }) => isWon), [false, false]);
  }));
