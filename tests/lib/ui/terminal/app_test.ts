import assert from "node:assert/strict";
import { FakeTerminal } from "../../../../bench/fake_host.ts";
import { Random } from "../../../../lib/random.ts";
import { slowAdvisor } from "../../../support/play.ts";
import { fives, onScreen, pause } from "../../../support/program.ts";

Deno.test("T-6 every screen lists its keys under ?, and the same key goes back", async () => {
  const screens = [
    ["", "", /New Gomoku/, /Menu keys/],
    ["", "\r", /Win length/, /Form keys/],
    ["", "kk\r", /Puzzles solved/, /Page keys/],
    ["gomoku", "", /GOMOKU/, /Gomoku keys[^]*take your last move back/],
    ["gomoku puzzle", "", /PUZZLE/, /Puzzle keys/],
    ["gomoku review --moves h8", "", /Reviewing 0%/, /Review keys[^]*More keys come/],
    ["anitroc", "", /Combination/, /ANITROC! keys/],
  ];
  const bots = { gomoku: () => ({ advise: slowAdvisor(), close() {} }) };
  for (const [command, keys, screen, help] of screens) {
    await onScreen(command, async (display) => {
      await display.press(keys, screen);
      await display.see(/\? help {2}q quit/);
      await display.press("?", help);
      await display.press("?", screen);
    }, { bots });
  }
});

Deno.test("T-6 going back from the first screen leads to the menu", () =>
  onScreen("anitroc", (display) => display.press("\x1b", /New Gomoku game/)));

Deno.test("T-8 a window that is too small says so, until it grows", () =>
  onScreen("gomoku", async (display, terminal) => {
    terminal.resize({ columns: 20, rows: 5 });
    await display.see(/Window too small/);
    terminal.resize({ columns: 80, rows: 24 });
    await display.see(/GOMOKU/);
  }));

Deno.test("T-9 a bot that fails ends the program, with the terminal given back", async () => {
  const terminal = new FakeTerminal();
  const bots = { gomoku: () => ({ advise: () => Promise.reject(new Error("broken")), close() {} }) };
  const { ending, errors } = await fives("gomoku --black bot", { terminal, bots });
  assert.deepEqual([ending, errors, terminal.listener], [
    "outside",
    "fives: Internal error: Error: broken\n",
    undefined,
  ]);
});

Deno.test("T-6 keys typed while a screen loads reach that screen", () =>
  onScreen("", async (display) => {
    await display.see(/Open a file/);
    display.clickOn("Open a file");
    await display.press("?", /add the file, or all in the folder/);
  }));

const pasted = (text) => `\x1b[200~${text}\x1b[201~`;

Deno.test("T-1 pasted text is never taken for keys", async () => {
  for (const [command, help] of [["", /Menu keys/], ["gomoku", /Gomoku keys/], ["anitroc", /ANITROC! keys/]]) {
    await onScreen(command, (display) => display.press(`${pasted("xy quit\r\r")}?`, help));
  }
});

Deno.test("T-1 at a board a pasted point waits for Enter, and pasted moves are offered", () =>
  onScreen("gomoku --white human", async (display) => {
    await display.press(pasted("q10\r"), /Play at: q10_/);
    await display.press("\r", /Black played q10/);
    await display.press(pasted("h8 h8"), /pasted moves cannot be played/);
    await display.press(pasted("1. h8 2. i9\r3. j10"), /Open the 3 pasted moves/);
    await display.press("y", /Pasted moves[^]*j10/);
  }));

Deno.test("T-9 no key but q and Ctrl-C ends the program, short of the menu's Quit", async () => {
  const random = new Random(16);
  const characters = Array.from({ length: 127 }, (_, code) => String.fromCharCode(code + 1));
  // Ctrl-Z stops the program, and Escape leads to the menu.
  const keys = [...characters.filter((key) => !"q\x03\x1a\x1b".includes(key)), "\r", "\r", "\x1bq", "\x1b[A", "é"];
  const bots = { gomoku: () => ({ advise: slowAdvisor(), close() {} }) };
  for (const command of ["gomoku --white human", "gomoku 40 700 --white human", "anitroc"]) {
    const terminal = new FakeTerminal({ columns: 40, rows: 12 });
    const ended = fives(command, { terminal, bots });
    while (!terminal.listener) await pause(1);
    for (let burst = 0; burst < 30; burst++) {
      terminal.type(Array.from({ length: 30 }, () => random.pick(keys)).join(""));
      await pause(0);
      assert(terminal.listener, command);
    }
    terminal.type("\x03");
    assert.equal((await ended).ending, "done");
  }
});
