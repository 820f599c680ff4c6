import assert from "node:assert/strict";
import { gomoku, played, scriptedAdvisor, slowAdvisor } from "../../../../support/play.ts";
import { onServer } from "../../../../support/web.ts";
import { clickAll, storedAt } from "../../../../support/web_games.ts";

const MOVES = "j10 j11 a1 k11";
const FINDINGS = [[0.6, "j10"], [0.6, "j11"], [0.6, "k10 l10 i10"], [0.3, "k11"], [0.3, "b2"]];

Deno.test("J-3 a review is walked, tried again, kept for a reload, and played on from", () => {
  const advisor = scriptedAdvisor(MOVES, FINDINGS);
  return onServer(async ({ open, services }) => {
    const tab = await open(`${storedAt(services, played(gomoku("human human"), `${MOVES} resign`))}/review`);
    await tab.see(/3\. Black a1\. The losing move/);
    await (await tab.command("line")).see(/For move 3: k10 l10 i10/);
    await (await tab.command("go", { value: "2" })).see(/2\. White j11/);
    await (await tab.command("go", { value: "x" })).see(/2\. White j11/);
    const questions = advisor.asked.length;
    await (await tab.go(tab.frame.address)).see(/2\. White j11/);
    assert.equal(advisor.asked.length, questions);
    await tab.command("next-mark");
    await tab.command("try");
    await clickAll(tab, "a1");
    await tab.see(/a1 is the move that was played/);
    assert.equal(tab.frame.board.ghost, "black");
    await clickAll(tab, "k10");
    await tab.see(/Yes!/);
    await tab.command("try");
    await (await tab.command("play-on")).see(/You .*Bot, level 4/);
    assert.equal(tab.stones.length, 2);
  }, { services: { advisor } });
});

Deno.test("J-3 a game that goes on is reviewed only once that counts as help", () =>
  onServer(async ({ open, services }) => {
    const address = storedAt(services, played(gomoku("human human"), MOVES));
    const tab = await open(`${address}/review`);
    assert.equal(tab.frame.address, address);
    await (await tab.command("review")).see(/It counts as help/);
    await (await tab.command("answer")).see(/Reviewing 0%/);
    for (const name of ["on", "try", "play-on", "study", "write"]) await tab.command(name);
    await clickAll(tab, "c3");
    assert.equal(tab.frame.address, `${address}/review`);
  }, { services: { advisor: slowAdvisor() } }));

Deno.test("J-3 a pasted game, and one without a move, are reviewed from the analysis board", () =>
  onServer(async ({ open }) => {
    const tab = await open();
    await (await tab.command("paste", { value: MOVES })).see(/Pasted record/);
    await (await tab.command("review")).see(/3\. Black a1\. Mistake/);
    await (await tab.go(tab.frame.address)).see(/3\. Black a1/);
    await (await tab.go("/")).command("paste", { value: "(;GM[4]SZ[15])" });
    await tab.see(/Pasted record/);
    await (await tab.command("review")).see(/The start of the game/);
    for (const name of ["line", "try", "on"]) await tab.command(name);
    assert.doesNotMatch(tab.html, /NaN|undefined/);
  }, { services: { advisor: scriptedAdvisor(MOVES, FINDINGS) } }));
