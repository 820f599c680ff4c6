import assert from "node:assert/strict";
import { eastAsianWidthType } from "npm:get-east-asian-width@1.4.0";
import { memoryFolder } from "../../bench/fake_host.ts";
import { InputParser } from "../../lib/tui/input.ts";
import { onScreen } from "../support/program.ts";

const TWO_HUMANS = "gomoku --white human";

Deno.test("T-1 keys and mouse reports are read, whole or in pieces, and unknown ones are dropped", () => {
  const bytes = new TextEncoder().encode(
    "a\x1b[A\x1bOB\x1b[1;2C\x1b[6~\x1b[<0;3;4M\x1b[<0;3;4m\x1b[<65;1;1M\x1b[99zé\x1b[M #$\x03",
  );
  const whole = new InputParser().feed(bytes);
  assert.deepEqual(whole.map((event) => event.key ?? Object.values(event).join()), [
    "a",
    "up",
    "down",
    "shift-right",
    "page-down",
    "click,2,3",
    "wheel,0,1",
    "é",
    "click,2,3",
    "ctrl-c",
  ]);
  const parser = new InputParser();
  assert.deepEqual([...bytes].flatMap((byte) => parser.feed(Uint8Array.of(byte))), whole);
  assert.deepEqual([parser.feed(Uint8Array.of(27)), parser.flush()], [[], [{ type: "key", key: "escape" }]]);
});

Deno.test("T-2 a point can be chosen by cursor or typed, even where its letter is a command", () =>
  onScreen(TWO_HUMANS, async (display) => {
    await display.see(/a b c .* s[^]*\n +19 [^]*\n +1 /);
    await display.press("kl\r", /Black played k11/);
    for (const point of ["h8", "s3", "n4", "e5", "g6", "a1", "Q7"]) {
      await display.press(`${point}\r`, new RegExp(`played ${point.toLowerCase()}`));
    }
    await display.press("u", /played a1/);
    await display.press("r2\r", /White played r2/);
    await display.press(":z99\r", /off the board/);
    await display.press("?", /Gomoku keys/);
    await display.press("\x1b", /played r2/);
    await display.press("xy", /Black resigns/);
    await display.press("n", /^ Black to move/m);
  }));

Deno.test("T-3 bans, overlines, hints, numbers and the evaluation show, and without color are letters and signs", async () => {
  const files = {};
  await onScreen(
    `${TWO_HUMANS} --time 20ms --add-black 'f8 g8 h9 h10 a1 b1 c1 e1 f1' --turn black`,
    async (display) => {
      await display.see(/ 8 (\. ){5}X X # /);
      await display.press("h8\r", /X!X!#[^]*three-three/);
      await display.press("d1\r", /overline/);
      await display.press("#et", /\?\?[^]*Hint: /);
      await display.see(/Black [<>]?\d+%, White|wins in/);
      await display.press("w\r", /Saved to game.sgf/);
      assert.doesNotMatch(display.raw, /[34]8;5/);
    },
    { hasColor: false, files },
  );
  assert.match(files["game.sgf"], /;B\[ds\]/);
});

Deno.test("T-4 no screen uses 24-bit color, ambiguous widths before the terminal allows them, or non-ASCII under --ascii", async () => {
  for (
    const command of [
      "",
      "gomoku --moves 'a1 b2'",
      "gomoku 7 7 --moves 'a1 b2'",
      "gomoku 4 4 4 --moves a1",
      "anitroc duel --rounds 2",
      "gomoku puzzle",
    ]
  ) {
    await onScreen(`${command} --ascii`, ({ raw }) => assert.match(raw, /^\p{ASCII}+$/u));
    await onScreen(command, async (display) => {
      assert.doesNotMatch(display.raw, /[34]8;2;/);
      assert(
        ![...display.lines.join("")].some((glyph) => eastAsianWidthType(glyph.codePointAt(0)) === "ambiguous"),
        command,
      );
      await display.press("\x1b[1;2R", /[●▆]/);
    });
  }
});

Deno.test("T-5 dice are marked by key or click, hinted, coached and played to a report", async () => {
  await onScreen("anitroc duel --rounds 1 --seed 4 --coach", async (display) => {
    await display.press("1", /1 reroll/);
    display.clickOn(" 3  ");
    await display.press("h", /Hint: [^]*Enter reroll 2/);
    await display.press("++++\r", /best +yours +Coach: /);
    await display.press("\r", /duel[^]*v report/);
    await display.press("v", /Skill[^]*Luck[^]*Seed 4/);
  });
  await onScreen("anitroc --watch --seed 1", async (display) => {
    await display.press("+p", /2x.*go on/);
    await display.press("e", /XXX[^]*Game over/);
  });
});

Deno.test("T-6 the menu starts, lists and continues games", () =>
  onScreen("", async (display) => {
    await display.press("\r", /Rows/);
    await display.press("2\r", /3 to 1000/);
    await display.press("9j12jjljll\r", /9x12.*[^]*Human/);
    await display.press("c3\r\x1b", /Continue +Gomoku 9x12.*freestyle rules, 1 move/);
    await display.press("\r", /played c3/);
    await display.press("\x1b", /Continue/);
    for (
      const [item, sign] of [["ANITROC! duel", /Opponent/], ["Scores", /Puzzles solved/], ["Finished", /None yet/], [
        "puzzles",
        /PUZZLE 1/,
      ]]
    ) {
      display.clickOn(item);
      await display.see(sign);
      await display.press("\x1b", /Continue/);
    }
  }, { folder: memoryFolder() }));

Deno.test("T-7 a review steps to its marks, plays out the better line, judges a try and plays on", () =>
  onScreen("gomoku review --moves 'h8 h9 i8 i7 j8 a5 a15 o1 k8 g8 l8' --nodes 3000", async (display) => {
    await display.see(/REVIEW/);
    await display.press("\x1b[F[[", /7\. Black a15\. Missed win/);
    await display.press("b", /For move 7: \w+ \w+ \w+/);
    await display.press("t", /Find a better move for Black/);
    await display.press("s19\r", /There is better/);
    await display.press("k8\r", /Yes! k8 is a forced win/);
    await display.press("py", /GOMOKU[^]*White played/);
  }));
