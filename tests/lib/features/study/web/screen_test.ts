import assert from "node:assert/strict";
import { parsePoint } from "../../../../../lib/gomoku/coordinates.ts";
import { readRecord } from "../../../../../lib/records/read.ts";
import { StudyStore } from "../../../../../lib/features/study/store/studies.ts";
import { rif, rifGame } from "../../../../support/collection.ts";
import { OPEN_THREE } from "../../../../support/study.ts";
import { onServer } from "../../../../support/web.ts";

async function newStudy(open, fields = {}) {
  const tab = await (await open("/study")).command("new");
  await tab.command("answer", { fields: { rows: "15", columns: "15", rules: "renju", ...fields } });
  await tab.see(/Black to move/);
  return await tab.command("engine");
}

const placeOf = (tab) => new URLSearchParams(tab.frame.address.split("?")[1]).get("moves");
const pick = (tab, name) => tab.command("point", { point: parsePoint(name) });
const signsOn = (tab, name) => {
  const { row, column } = parsePoint(name);
  return tab.frame.board.squares.find((square) => square.row === row && square.column === column)?.signs ?? [];
};

async function downloaded(tab, origin, format) {
  await (await tab.command("write")).command("answer", { value: format });
  const response = await fetch(origin + await tab.download());
  return { bytes: await response.bytes(), disposition: response.headers.get("content-disposition") };
}

Deno.test("Y-8 every listed move leads to its position, on a turned board too, and adds nothing", () =>
  onServer(async ({ open, origin }) => {
    const tab = await newStudy(open);
    for (const value of ["h8 i9 j10 k11", "h8 h9 h10 h11", "h8 h9 g7"]) await tab.command("paste", { value });
    await tab.command("turn");
    const before = await downloaded(tab, origin, "sgf");
    const reached = [];
    for (const [, value] of [...tab.html.matchAll(/data-command="go" data-value="([^"]+)"/g)]) {
      await tab.go(tab.frame.address.replace(/moves=.*/, "moves=h8+h9+g7"));
      await tab.command("turn");
      reached.push(placeOf(await tab.command("go", { value })));
    }
    assert.deepEqual(reached, [
      "h8",
      "h8 i9",
      "h8 h9",
      "h8 h9 h10",
      "h8 h9 g7",
      "h8 h9 h10 h11",
      "h8 i9 j10",
      "h8 i9 j10 k11",
    ]);
    assert.deepEqual(await downloaded(tab, origin, "sgf"), before);
  }));

Deno.test("Y-8 a repeated delete is dropped, repeated steps are not, and nonsense changes nothing", () =>
  onServer(async ({ open }) => {
    const tab = await (await newStudy(open)).command("paste", { value: "h8 i9 j10 k11 a1" });
    const { version } = tab.frame;
    for (const name of ["delete", "delete", "back", "back"]) await tab.command(name, { version });
    assert.equal(placeOf(tab), "h8 i9");
    for (const name of ["line", "play", "answer", "download", "game", "side", "color", "paste"]) {
      for (const value of [undefined, "-1 x", "1e99 __proto__"]) await tab.command(name, { value });
    }
    assert.equal(placeOf(await tab.command("end")), "h8 i9 j10 k11");
    assert.equal(placeOf(await tab.go(tab.frame.address.replace(/moves=.*/, "moves=h8+h8+zz99"))), "h8");
  }));

Deno.test("Y-8 notes stay text, are downloaded, and are there for the terminal and for a later server", async () => {
  const home = Deno.makeTempDirSync();
  let address;
  await onServer(async ({ open, origin, services }) => {
    const tab = await pick(await newStudy(open), "h8");
    await tab.command("comment");
    await tab.command("answer", { fields: { text: "<img src=x> 好" } });
    await tab.command("judge", { value: "?!" });
    await tab.command("mark");
    await pick(tab, "a1");
    await tab.command("label");
    await pick(tab, "b1");
    await tab.command("answer", { fields: { text: "A" } });
    assert(!tab.html.includes("<img"));
    const { bytes, disposition } = await downloaded(tab, origin, "sgf");
    const [{ comment, judgment, labels, shapes }] = readRecord(bytes).tree.root.children;
    assert.deepEqual([comment, judgment, labels[0].text, shapes[0].shape], [
      "<img src=x> 好",
      "doubtful",
      "A",
      "triangle",
    ]);
    assert.match(disposition, /h8\.sgf/);
    assert.equal(new StudyStore(services.store).list().length, 1);
    await tab.command("pass");
    await tab.see(/pass/);
    ({ address } = tab.frame);
  }, { home });
  await onServer(async ({ open }) => {
    const tab = await open(address);
    assert.match(tab.text, /h8\?!.*&lt;img src=x> 好/);
    assert.equal(signsOn(tab, "b1")[0].text, "A");
  }, { home });
  Deno.removeSync(home, { recursive: true });
});

Deno.test("Y-8 a format that cannot hold the study says so, and sends no file", () =>
  onServer(async ({ open }) => {
    const tab = await newStudy(open, { rows: "100", columns: "100", rules: "freestyle" });
    await (await tab.command("write")).command("answer", { value: "sgf" });
    await tab.until(() => /^SGF/.test(tab.frame.warning));
    assert(!tab.frames.some(({ download }) => download));
  }));

Deno.test("Y-8 the defences are marked, the editor's chapter has an address, and play goes on against the bot", () =>
  onServer(async ({ open, services }) => {
    const tab = await (await newStudy(open)).command("paste", { value: OPEN_THREE });
    await tab.command("defences");
    await tab.until(() => signsOn(tab, "g8").length + signsOn(tab, "k8").length === 2);
    await tab.command("edit");
    await tab.command("clear");
    await tab.command("color", { value: "black" });
    await pick(tab, "c3");
    await tab.command("done");
    await tab.go(tab.frame.address);
    assert.match(tab.text, /Chapter 2 of 2/);
    await tab.command("play-on");
    await tab.until(() => tab.frame.address.startsWith("/game/"));
    const [{ saved: { state: { cursor: { game } } } }] = services.store.unfinished();
    assert.deepEqual([game.setup, game.turn], [[{ ...parsePoint("c3"), color: "black" }], "white"]);
  }));

Deno.test("K-9 renju.net's games are shown on loopback only: not listed, explored, opened or found as studies", async () => {
  const home = Deno.makeTempDirSync();
  const database = rif(rifGame("h8 i9 j10"), rifGame("h8 h9"));
  let address;
  await onServer(async ({ open, origin }) => {
    const tab = await open("/games");
    await tab.upload(origin, "all.rif", database);
    await tab.see(/Imported 2 games.*Ann Öst/);
    await pick(await tab.go("/games/1"), "a1");
    ({ address } = tab.frame);
    assert.match((await tab.go("/study")).text, /Ann Öst/);
    await (await (await newStudy(open)).command("explorer")).see(/2 games here/);
  }, { home });
  await onServer(async ({ open, origin }) => {
    const tab = await open("/games");
    for (const place of ["/games", "/games?search=h8", "/games/1", "/games/2?search=h8", "/study", address]) {
      assert.doesNotMatch(JSON.stringify((await tab.go(place)).frame), /Öst|j10|"black"/, place);
    }
    await (await (await newStudy(open)).command("explorer")).see(/No renju game/);
    for (const text of [database, rif(rifGame("h8"))]) {
      await (await tab.go("/open")).upload(origin, "all.rif", text);
      await tab.see(/terms forbid/);
    }
  }, { home, isOnline: true });
  Deno.removeSync(home, { recursive: true });
});

Deno.test("Y-9 two tabs see each other's edits, an old address adds nothing, and Undo outlives a reload", () =>
  onServer(async ({ open }) => {
    const first = await pick(await pick(await newStudy(open), "h8"), "i9");
    const { address } = first.frame;
    const second = await open(address);
    await first.command("comment");
    await second.command("judge", { value: "!" });
    await first.see(/i9!/);
    await first.command("answer", { fields: { text: "Solid" } });
    await second.see(/i9!.*Solid/);
    await first.command("delete");
    assert.doesNotMatch((await first.go(address)).text, /2\. ?i9/);
    assert.match((await first.command("undo")).text, /i9!.*Solid/);
  }));

Deno.test("Y-10 a review of a study leads back to that study, by Cancel or with its findings", () =>
  onServer(async ({ open, services }) => {
    const tab = await pick(await pick(await newStudy(open), "h8"), "i9");
    const [path] = tab.frame.address.split("?");
    await tab.command("comment");
    await tab.command("answer", { fields: { text: "Mine" } });
    await tab.command("review");
    assert(tab.frames.some(({ regions }) => regions.main?.includes(`href="${path}"`)));
    await tab.until(() => /move=/.test(tab.frame.address));
    await tab.command("go", { value: "2" });
    await tab.command("study");
    await tab.see(/Mine.*Black's chance/);
    assert(tab.frame.address.startsWith(`${path}?`));
    assert.doesNotMatch((await tab.command("undo")).text, /Black's chance/);
    assert.equal(new StudyStore(services.store).list().length, 1);
  }));
