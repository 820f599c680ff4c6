import assert from "node:assert/strict";
import { memoryFolder } from "../../../../../bench/fake_host.ts";
import { analysisOf, latestSave, slowAdvisor } from "../../../../support/play.ts";
import { onScreen } from "../../../../support/program.ts";

const TWO_HUMANS = "gomoku --white human";
const BANS = `${TWO_HUMANS} --time 20ms --add-black 'f8 g8 h9 h10 a1 b1 c1 e1 f1' --turn black`;

Deno.test("T-2 a point can be chosen by cursor or typed, even where its letter is a command", () =>
  onScreen(TWO_HUMANS, async (display) => {
    await display.see(/a b c .* s[^]*\n +19 [^]*\n +1 /);
    await display.press("kl\r", /Black played k11/);
    for (const point of ["h8", "s3", "n4", "e5", "g6", "a1", "Q7"]) {
      await display.press(`${point}\r`, new RegExp(`played ${point.toLowerCase()}`));
    }
    await display.press("u", /played a1/);
    await display.press("r2\r", /White played r2/);
  }));

Deno.test("S-2 typing a point in column u is no undo, and so no help", async () => {
  const folder = memoryFolder();
  await onScreen(`${TWO_HUMANS} 25 25`, (display) => display.press("a1\ru2\r", /White played u2/), {
    folder,
  });
  assert.match(latestSave(folder), /"moves":\["a1","u2"\].*"assisted":false/);
});

Deno.test("T-2 resigning is asked about, and then a new game is not", () =>
  onScreen(TWO_HUMANS, async (display) => {
    await display.press("a1\rx", /Resign\? \(y\/n\)/);
    await display.press("n", /White to move/);
    await display.press("xy", /White resigns/);
    await display.press("n", /^ Black to move/m);
  }));

Deno.test("T-3 bans and overlines show, and without color are letters and signs", () =>
  onScreen(BANS, async (display) => {
    await display.see(/ 8 (\. ){5}X X # /);
    await display.press("h8\r", /X!X!#[^]*three-three/);
    await display.press("d1\r", /(X!){6}[^]*overline/);
    assert.doesNotMatch(display.raw, /[34]8;5/);
  }, { hasColor: false }));

Deno.test("T-3 a hint is marked on the board, and brings an evaluation", () =>
  onScreen(BANS, async (display) => {
    await display.press("e", /No evaluation yet/);
    await display.press("t", /\*\*[^]*Hint: /);
    await display.see(/Black [<>]?\d+%, White|wins in/);
  }, { hasColor: false }));

Deno.test("T-3 the # key numbers the stones, and again takes the numbers away", () =>
  onScreen(`${TWO_HUMANS} --moves 'a1 b1 c1'`, async (display) => {
    await display.press("#", /^ +1 {2}1 2 3\./m);
    await display.press("#", /^ +1 X O X<\./m);
  }, { hasColor: false }));

Deno.test("T-2 the game is written to the file that is offered", async () => {
  const files = {};
  await onScreen(TWO_HUMANS, (display) => display.press("d1\rw\r", /Saved to game.sgf/), { files });
  assert.match(files["game.sgf"], /;B\[ds\]/);
});

Deno.test("S-2 a review of a game that goes on is asked about, and stored as help", async () => {
  const folder = memoryFolder();
  await onScreen(TWO_HUMANS, async (display) => {
    await display.press("a1\rv", /It counts as help/);
    await display.press("y", /REVIEW/);
  }, { folder });
  assert.match(latestSave(folder), /"assisted":true/);
});

Deno.test("T-2 m makes the bot move now, and the board scrolls to a move that is far away", () => {
  const hurried = ({ moves }, { signal, onProgress }) =>
    new Promise((answer) => {
      signal.onabort = () => answer(analysisOf("a1"));
      if (moves.length === 1) onProgress(analysisOf("a1", { depth: 7 }));
    });
  return onScreen("gomoku 100 100", async (display) => {
    await display.press("\r", /Thinking: depth 7/);
    await display.press("m", /^ +1 O<[^]*White played a1/m);
    await display.press("b2\r", /Thinking: \d/);
  }, { hasColor: false, bots: { gomoku: () => ({ advise: hurried, close() {} }) } });
});

Deno.test("T-2 in a game and in a study, a point can be typed in every column, whatever its letter does", async () => {
  for (const command of ["gomoku 26 26 --white human", "gomoku study 26 26"]) {
    await onScreen(command, async (display) => {
      const points = [..."abcdefghijklmnopqrstuvwxyz"].map((letter, index) => `${letter}${1 + 3 * (index % 7)}`);
      await display.press(`${points.join("\r")}\r`, new RegExp(`25[. ]${points[24]}[^]*26[. ]${points[25]}`));
    }, { bots: { gomoku: () => ({ advise: slowAdvisor(), close() {} }) } });
  }
});
