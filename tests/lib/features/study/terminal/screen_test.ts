import assert from "node:assert/strict";
import { memoryFolder } from "../../../../../bench/fake_host.ts";
import { fives, onScreen } from "../../../../support/program.ts";
import { OPEN_THREE } from "../../../../support/study.ts";

const STUDY = "gomoku study 15 15 --rules freestyle";
const PLAIN = { hasColor: false };

Deno.test("Y-5 the engine's moves, a threat, its defences and a proved win are on the board", () =>
  onScreen(`${STUDY} --moves '${OPEN_THREE}'`, async (display) => {
    await display.see(/Black \d+%, White \d+%/);
    await display.press("t", / 8 (\. ){5}2 1 X X X<3 [^]*Black threatens to win in 2 moves/);
    await display.press("d", / 8 (\. ){6}okX X X<ok[^]*Holds: g8 k8\. Every/);
    await display.press("a1\r", /Black wins in 2 moves/);
    await display.press("\t.", /The engine's line .*2 of 3/);
    await display.press("\x1b", /After 6\.a1, Black to move/);
    await display.press("\t.i", /After 8\./);
  }, PLAIN));

Deno.test("Y-5 variations are made, noted, clicked, promoted and deleted", () =>
  onScreen(STUDY, async (display) => {
    await display.press("eh8 i9 j10\r,,c3\r", /After 2\.c3 \(a variation\)/);
    await display.press("cA topic\r!", /2\.c3!\+[^]*A topic/);
    await display.press("c4\r", /After 3\.c4/);
    await display.press('*\x1b[C"7\r', / 4 \. \. \/\\7 /);
    await display.press("^,,", /Next: c3! i9/);
    display.clickOn("i9");
    await display.see(/After 2\.i9 \(a variation\)/);
    await display.press("x", /1\.h8 2\.c3! 3\.c4[^]*Deleted/);
    // A command's letter is taken back when it turns out to begin a point.
    await display.press("uo1\r", /After 3\.o1 \(a variation\)/);
    assert.doesNotMatch(display.lines.join(""), /collection/);
  }, PLAIN));

Deno.test("Y-5 the editor, a turned oblong board, copying and pasting", () =>
  onScreen("gomoku study 7 12", async (display) => {
    await display.press("esa1\r\tb1\rt", /Setting up: 2 stones\. White to move/);
    await display.press("s", /Chapter 2 of 2/);
    await display.press("ry", /12x7[^]*black: a12; white: a11; turn: white/);
    assert(display.raw.includes(`]52;c;${btoa("black: a12; white: a11; turn: white")}\x07`));
    await display.press("v1. d4 e5\r", /Chapter 1 of 2[^]*After 2\.e5/);
  }, PLAIN));

Deno.test("Y-5 a file is written over only after a yes", async () => {
  const files = { "study.sgf": "(;GM[4]SZ[15];B[hh])" };
  await onScreen("gomoku study study.sgf", async (display) => {
    await display.press("ea1\rw\r", /"study.sgf" exists\. Replace it\?/);
    await display.press("n", /After 1\.a1/);
    assert.equal(files["study.sgf"], "(;GM[4]SZ[15];B[hh])");
    await display.press("w\ry", /Saved to study\.sgf/);
    assert.match(files["study.sgf"], /B\[hh\][^]*B\[ao\]/);
  }, { files });
});

Deno.test("Y-5 the explorer finds a game under a symmetry, and opens it as the board lies", async () => {
  const options = {
    folder: memoryFolder(),
    files: { "a.sgf": "(;GM[4]SZ[15]RU[freestyle]PB[Ann]PW[Bo]RE[B+R];B[hh];W[ih];B[jf])" },
  };
  await fives("gomoku games import a.sgf", options);
  await onScreen(`${STUDY} --moves 'h8 g8'`, async (display) => {
    const [, move] = await display.press("eo", /1 game here[^]*Black scores[^]* (f10|f6) +1 +100%/);
    await display.press("@", /Ann - Bo +Black won, 3 moves/);
    await display.press("\r", new RegExp(`1\\.h8 2\\.g8 3\\.${move}[^]*After 2\\.g8`));
  }, options);
});

Deno.test("Y-5 a game, a review and a puzzle lead to the board, and it leads to a game", async () => {
  await onScreen("gomoku --white human --moves 'h8 i9'", async (display) => {
    await display.press("a", /It counts as help/);
    await display.press("y", /STUDY[^]*After 2\.i9/);
    await display.press("j10\rpy", /GOMOKU[^]*Black played j10\. White to move/);
    await display.press("\x1b", /STUDY/);
    await display.press("\x1b", /White played i9/);
  });
  await onScreen("gomoku review --moves 'h8 i9' --nodes 100", async (display) => {
    await display.see(/REVIEW/);
    await display.press("\x1b[Fa", /STUDY[^]*2\.i9[^]*Black's chance[^]*findings are now among your notes/);
  });
  await onScreen("gomoku puzzle 1", (display) => display.press("ay", /Puzzle 1[^]* wins in \d/));
});

Deno.test("Y-5 the menu starts a study, and lists it afterwards", () =>
  onScreen("", async (display) => {
    display.clickOn("Analysis board");
    await display.see(/New study[^]*Rules/);
    await display.press("\r", /STUDY/);
    await display.press("h8\r\x1b", /1 study[^]*1 +h8 +house 19x19/);
    await display.press("e\x15Centre\r", /1 +Centre/);
    await display.press("x", /0 studies[^]*Moved study 1 to the bin/);
    await display.press("u", /1 +Centre/);
    await display.press("\r", /1\.h8[^]*earlier changes/);
  }));

Deno.test("Y-5 pasted text is a position or part of a comment, and never a run of commands", () =>
  onScreen(STUDY, async (display) => {
    const pasted = (text) => `\x1b[200~${text}\x1b[201~`;
    await display.press(`e${pasted("h8 i9\rj10\r")}`, /After 3\.j10/);
    for (const character of `c${pasted("5 is exact,\rnext is a quiz")}\r`) display.type(character);
    await display.see(/3\.j10[^]*5 is exact, *\n.*next is a quiz/);
    await display.press(pasted("x quit"), /3\.j10[^]*is not a point/);
  }));

Deno.test("Y-5 a file's comments come through a review to the board", async () => {
  const files = { "a.sgf": "(;GM[4]SZ[15];B[hh]C[Mine\n\nBlack's chance: 1%.])" };
  await onScreen("gomoku review a.sgf --nodes 100", async (display) => {
    await display.see(/REVIEW/);
    await display.press("a", /STUDY[^]*Mine *\n.*Black's chance: \d\d%/);
  }, { files });
});
