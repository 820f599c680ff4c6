import { memoryFolder } from "../../../../bench/fake_host.ts";
import { rif, rifGame } from "../../../support/collection.ts";
import { fives, onScreen } from "../../../support/program.ts";

const BOARD = /a b c d e f g h/;
const files = {
  "in/many.rif": rif(...[..."abcdefghijklmno"].flatMap((column) => [1, 2].map((row) => rifGame(`h8 ${column}${row}`)))),
  "bad.txt": "h8 h8",
  "one.sgf": "(;GM[4]SZ[15]PB[Cy];B[hh];W[ig])",
};

Deno.test("K-8 My games pages, searches and opens a game", async () => {
  const folder = memoryFolder();
  await fives("gomoku games import in one.sgf", { files, folder });
  await onScreen("", async (display, terminal) => {
    display.clickOn("My games");
    await display.see(/My games: 31 games[^]*> +31 +Cy/);
    await display.press("\x1b[F", /31\/31[^]*> +1 +Ann Öst/);
    await display.press("/h8 h8\r", /Move 2/);
    await display.press("/\x15ost renju h8 o15\r", /"ost renju h8 o15": 2 games/);
    await display.press("\r", BOARD);
    await display.press("\x1b", /2 games/);
    await display.press("/\x15h8\r", /Played next: /);
    await display.press("/\x15nobody\r", /No stored game matches/);
    await display.press("\r\x1b", /My games: 31 games/);
    terminal.resize({ columns: 24, rows: 8 });
    await display.see(/> +31 +Cy +\?\s*\n/);
  }, { folder });
});

Deno.test("K-8 an empty My games leads to an import, and shows its games afterwards", () =>
  onScreen("", async (display) => {
    display.clickOn("My games");
    await display.see(/No games yet/);
    await display.press("i", /Import: /);
    await display.press("i", /Import everything in/);
    await display.press("y", /Imported 31 games. Skipped 1.[^]*bad.txt/);
    await display.press("\r", /one.sgf/);
    await display.press("\x1b", /My games: 31 games/);
  }, { files }));

Deno.test("K-8 Open a file walks folders, names what is wrong, and offers the games of a database", () =>
  onScreen("", async (display) => {
    display.clickOn("Open a file");
    await display.see(/in\/\s+bad.txt/);
    display.clickOn("bad.txt");
    await display.see(/bad.txt: .*Move 2/);
    await display.press("/nowhere\r", /Cannot read nowhere/);
    await display.press("eklingon\r", /is not a charset/);
    await display.press("eGB2312\r", /read as gbk/);
    await display.press("/'one.sgf'\r", BOARD);
    await display.press("\x1b", /Open a file/);
    await display.press("/in\rj\r", /many.rif +1\/30/);
    await display.press("j\r", BOARD);
    await display.press("\x1b", /2\/30/);
    await display.press("\x1b", /> many.rif/);
    await display.press("\x7f", /> in\//);
  }, { files }));
