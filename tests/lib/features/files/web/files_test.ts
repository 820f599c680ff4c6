import assert from "node:assert/strict";
import { rif, rifGame, save } from "../../../../support/collection.ts";
import { atTable } from "../../../../support/friends.ts";
import { gomoku } from "../../../../support/play.ts";
import { onServer } from "../../../../support/web.ts";
import { storedAt } from "../../../../support/web_games.ts";

const bytesOf = (...parts) =>
  Uint8Array.from(parts.flatMap((part) => typeof part === "string" ? [...new TextEncoder().encode(part)] : part));
const GBK_GAME = bytesOf("(;GM[4]SZ[15]PB[", [0xba, 0xc3], "]C[", [0xba, 0xc3], "];B[hh])");
const pointAt = (index) => `${"abcdefghijklmno"[index % 15]}${1 + Math.floor(index / 15)}`;

Deno.test("K-9 a bad file names its cause, a name is never a path, and a charset mends the text", () =>
  onServer(async ({ open, origin }) => {
    const tab = await open("/open");
    await tab.upload(origin, "/etc/hostname", "");
    await tab.see(/hostname: It is empty/);
    await tab.upload(origin, "<b>.sgf", "(;GM[4]SZ[15];B[hh];W[hh])");
    await tab.see(/&lt;b>\.sgf: .*h8/);
    await tab.upload(origin, "old.sgf", GBK_GAME);
    await tab.see(/Name its charset on the page where the file is chosen/);
    await (await tab.go("/open")).command("reading", { fields: { charset: "gbk", rules: "caro" } });
    await tab.upload(origin, "old.sgf", GBK_GAME);
    await tab.see(/caro rules.*好/);
  }));

Deno.test("K-9 a pasted record opens as it reads, whatever charset it names; pasted moves stay in the study", () =>
  onServer(async ({ open }) => {
    const tab = await open("/open");
    await tab.command("text", { fields: { text: " " } });
    await tab.see(/It is empty/);
    await tab.command("paste", { value: "(;GM[4]CA[gbk]SZ[15]C[好];B[hh])" });
    await (await tab.until(() => tab.frame.address.startsWith("/study/"))).command("start");
    await tab.see(/好/);
    const [path] = tab.frame.address.split("?");
    await tab.command("paste", { value: "H8, I9" });
    assert.equal(tab.frame.address, `${path}?moves=h8+i9`);
    await tab.command("paste", { value: save("a1 b2 c3") });
    await tab.see(/3\. ?c3/);
    assert(!tab.frame.address.startsWith(path));
  }));

Deno.test("K-9 a file of several games is a list to come back to, whose bad game gives its reason", () =>
  onServer(async ({ open, origin }) => {
    const tab = await open("/open");
    await tab.upload(origin, "cup.rif", rif(rifGame("h8 i9"), rifGame("h8 h8")));
    const { address } = (await tab.see(/Ann Öst.*unreadable/)).frame;
    assert.match((await tab.go(`${address}/1`)).text, /cup\.rif #1/);
    assert.match((await tab.go(`${address}/2`)).text, /h8/);
    await (await tab.go(address)).command("import");
    await tab.see(/Imported 1 game\. Skipped 1\./);
    assert.match((await tab.go("/open/0")).text, /no longer open/);
  }));

Deno.test("K-9 My games adds up several files, turns pages, and opens a game at the position searched for", () =>
  onServer(async ({ open, origin }) => {
    const tab = await open("/games");
    assert.match(tab.text, /No games yet/);
    await tab.upload(
      origin,
      "a.rif",
      rif(...Array.from({ length: 60 }, (_, index) => rifGame(`h8 i9 ${pointAt(index)}`))),
      0,
      3,
    );
    await tab.upload(origin, "b.json", save("h8 h9 a1", { names: { black: "<i>Cy" } }), 1, 3);
    await tab.upload(origin, "c.txt", "no game", 2, 3);
    await tab.see(/Imported 61 games\. Skipped 1\..*&lt;i>Cy.*1 to 30 of 61/);
    assert.match((await tab.go("/games?page=9")).text, /61 to 61 of 61/);
    await tab.command("find", { fields: { search: "h8 h8" } });
    assert.match(tab.html, /status error/);
    await tab.command("find", { fields: { search: "h8 g8" } });
    assert.equal(tab.frame.address, "/games?search=h8+g8");
    await tab.command("pick", { value: "61" });
    await tab.until(() => tab.frame.address.startsWith("/study/"));
    assert.match(tab.frame.address, /^\/study\/\w+\?moves=h8\+h9&turned=\d$/);
    assert.match((await tab.go(tab.frame.address)).text, /After 2\.g8/);
  }));

Deno.test("K-9 a stopped import goes no further, drops the files that wait, and lets another begin", () =>
  onServer(async ({ open, origin }) => {
    const tab = await open("/games");
    // Far more games than can be read before the answer to a command.
    const games = Array.from(
      { length: 40_000 },
      (_, index) => rifGame(`o15 ${pointAt(index % 100)} ${pointAt(100 + Math.floor(index / 100) % 100)}`),
    );
    const sending = tab.upload(origin, "big.rif", rif(games.join("\n")), 0, 2);
    await (await tab.see(/Importing.*Stop/)).command("stop");
    assert.equal(await sending, 205);
    await tab.upload(origin, "waiting.json", save("h8 h9 a1", { names: { black: "Waiting" } }), 1, 2);
    await tab.see(/The import was stopped/);
    assert.doesNotMatch(tab.html, /<progress|data-command="stop"/);
    const total = () => Number(/My games ([\d,]+) game/.exec(tab.text)[1].replaceAll(",", ""));
    const kept = total();
    assert(kept < 10_000);
    await tab.upload(origin, "next.json", save("h8 h9 a2"));
    await tab.see(/Imported 1 game\./);
    assert.equal(total(), kept + 1);
    assert.doesNotMatch(tab.text, /Waiting/);
  }));

Deno.test("K-9 a record dropped or pasted on a game opens, a bad one names its cause, and the game is kept", () =>
  onServer(async ({ open, origin, services }) => {
    const tab = await open(storedAt(services, gomoku("human human")));
    await tab.click(0, 0);
    const { address } = tab.frame;
    await (await tab.command("paste", { value: " " })).until(() => /It is empty/.test(tab.frame.warning));
    assert.equal(tab.frame.address, address);
    await (await tab.command("paste", { value: save("a1 b2 c3") })).see(/3\. ?c3/);
    assert.match(tab.frame.address, /^\/study\//);
    for (const game of [address, "/dice/watch", "/study"]) {
      await (await tab.go(game)).upload(origin, "dropped.json", save("a1 b2 d4"));
      await tab.see(/3\. ?d4/);
    }
    assert.equal((await tab.go(address)).stones[0].square, "black");
  }));

Deno.test("K-9 in a game with a friend a record opens only for the owner, and only after the end", () =>
  atTable(async ({ owner, guest, watcher, origin }) => {
    const value = save("a1 b2 c3");
    await owner.click(0, 0);
    assert.match((await owner.command("paste", { value })).frame.warning, /help is off/);
    await owner.command("help");
    await owner.upload(origin, "dropped.json", value);
    await owner.until(() => /help is off/.test(owner.frame.warning));
    await (await owner.command("resign")).command("answer");
    for (const tab of [guest, watcher, owner]) await tab.command("paste", { value });
    await owner.until(() => owner.frame.address.startsWith("/study/"));
    for (const { frame } of [guest, watcher]) {
      assert.deepEqual([frame.address.startsWith("/join/"), frame.uploadAddress], [true, undefined]);
    }
  }));

Deno.test("K-9 what is said of a file that comes or goes names no flag of the command line", () =>
  onServer(async ({ open }) => {
    const tab = await open("/open");
    await tab.command("paste", { value: "h8 i9" });
    await tab.see(/taken as freestyle/);
    await (await tab.command("write")).command("answer", { value: "moves" });
    await tab.see(/Downloading Pasted-record\.txt\. A move list cannot hold the board size or the rules\./);
    assert.doesNotMatch(tab.text, /--/);
  }));
