import assert from "node:assert/strict";
import { parsePoint } from "../../../../../lib/gomoku/coordinates.ts";
import { after } from "../../../../support/games.ts";
import { analysisOf, gomoku, played, slowAdvisor, underRule } from "../../../../support/play.ts";
import { onServer } from "../../../../support/web.ts";
import { clickAll, offered, storedAt } from "../../../../support/web_games.ts";

const atGame = (state, visit, options) =>
  onServer(async (server) => visit(await server.open(storedAt(server.services, state)), server), options);

Deno.test("J-2 a game is played to a win, taken back, and begun again at a new address", () =>
  atGame(gomoku("human human"), async (tab) => {
    await clickAll(tab, "a1 a2 a2");
    await tab.see(/a2 is .*taken/);
    await clickAll(tab, "b1 b2 c1 c2 d1 d2 e1");
    await tab.see(/Black wins/);
    assert.equal(tab.frame.board.isPlayable, false);
    await tab.command("undo");
    assert.equal(tab.stones.length, 8);
    await tab.command("redo");
    const { address } = tab.frame;
    await tab.command("new");
    await tab.until(() => tab.frame.address !== address);
    assert.equal(tab.stones.length, 0);
    await (await tab.go(address)).see(/Black wins/);
  }));

Deno.test("J-2 resigning and a draw are asked about, and what has no button does nothing", () =>
  atGame(gomoku("human human"), async (tab) => {
    for (const name of ["confirm", "accept", "swap", "declare", "level", "retry", "pass", "download"]) {
      await tab.command(name, { value: "sgf" });
    }
    assert.match(tab.text, /Black to move\. Undo/);
    await (await tab.command("resign")).see(/Resign\?/);
    await tab.command("close");
    await tab.command("answer");
    await tab.command("draw");
    await (await tab.command("answer")).see(/Black offers a draw/);
    await tab.command("answer");
    await (await tab.command("decline")).see(/White declines the draw/);
    await tab.command("resign");
    await (await tab.command("answer")).see(/Black resigns/);
  }));

Deno.test("J-2 each decision of an opening has its buttons, and an offer has no ghost stone", () =>
  atGame(underRule("yamaguchi"), async (tab) => {
    assert.equal(tab.frame.board.zone.rows, 1);
    await clickAll(tab, "h8 h9 j10");
    assert.equal(offered(tab).filter((name) => name === "declare").length, 12);
    await (await tab.command("declare", { value: "many" })).see(/fifth moves is 1 to 12/);
    await (await tab.command("declare", { value: "2" })).see(/Swap to Black y Stay White n/);
    await tab.command("swap");
    await clickAll(tab, "g7 a1");
    assert.equal(tab.frame.board.ghost, undefined);
    await clickAll(tab, "a3");
    await tab.see(/keep one of Black's fifth moves: a1 or a3/);
    await clickAll(tab, "a3");
    assert.equal(tab.stones.length, 5);
    assert(offered(tab).includes("pass"));
  }));

Deno.test("J-2 a hint gives its reason and an evaluation, and its point is brought into view", () =>
  atGame(gomoku("human bot", after("b2 k10 c2 k12 d2 k14 e2 a2")), async (tab) => {
    await (await tab.command("evaluation")).see(/No evaluation yet/);
    await (await tab.command("hint")).see(/Hint: f2\. It .*Black wins in 1 move/);
    assert.deepEqual(tab.frame.board.focus, parsePoint("f2"));
  }));

Deno.test("J-2 the coach warns of a losing move, and shows where a game went wrong", () =>
  atGame(gomoku("human bot", after("a1 h8 a5 i8 a9 j8"), { isCoached: true }), async (tab) => {
    await tab.see(/White has an open three/);
    await clickAll(tab, "a13");
    await tab.see(/a13 loses by force.* Take it back y Play on n/);
    await (await tab.command("play-on")).see(/White played/);
    await tab.command("resign");
    await tab.command("answer");
    await (await tab.command("why")).see(/It went wrong at move 7, a13/);
    await tab.command("retry");
    assert.equal(tab.stones.length, 6);
  }));

Deno.test("J-2 a long thought is shown, and can be cut short", () => {
  const advisor = (_, { signal }) => new Promise((answer) => signal.onabort = () => answer(analysisOf("a1")));
  return atGame(gomoku("bot human"), async (tab) => {
    assert.equal(tab.frame.board.isPlayable, false);
    await tab.see(/Thinking: .*Move now/);
    await (await tab.command("hurry")).see(/Black played a1/);
  }, { services: { advisor } });
});

Deno.test("J-2 a clock runs out with nobody touching the page", () =>
  atGame(gomoku("human human", after(""), { control: { base: 300, increment: 0 } }), async (tab) => {
    await tab.see(/0:00\.0.*White wins/);
    assert(!offered(tab).includes("undo"));
  }));

Deno.test("J-2 a name stays text, and a game is downloaded with it", () =>
  atGame(played(gomoku("human human", after(""), { names: ["<b>Ann", "Bo"] }), "d1"), async (tab, { origin }) => {
    assert.match(tab.html, /&lt;b>Ann/);
    await tab.command("write");
    await tab.command("answer", { value: "sgf" });
    assert.match(await (await fetch(origin + await tab.download())).text(), /PB\[<b>Ann\][^]*;B\[ds\]/);
  }));

Deno.test("J-2 the analysis board, in a game that goes on, is asked about and counts as help", () =>
  atGame(played(gomoku("human human"), "d1"), async (tab, { services }) => {
    await (await tab.command("study")).see(/It counts as help/);
    await tab.command("answer");
    await tab.until(() => tab.frame.address.startsWith("/study/"));
    assert.equal(tab.stones.length, 1);
    assert.equal([...services.store.unfinished()][0].saved.state.isAssisted, true);
  }, { services: { advisor: slowAdvisor() } }));
