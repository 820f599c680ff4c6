import { memoryFolder } from "../../../../bench/fake_host.ts";
import { fives, onScreen } from "../../../support/program.ts";

Deno.test("T-6 the menu leads to each screen and back", () =>
  onScreen("", async (display) => {
    const items = [
      ["ANITROC!", /Rounds/],
      ["Scores", /Puzzles solved/],
      ["My games", /No games yet/],
      ["puzzles", /PUZZLE 1/],
      ["My report", /No finished game against the bot/],
      ["Opening book", /kept here, by position/],
    ];
    for (const [item, sign] of items) {
      display.clickOn(item);
      await display.see(sign);
      await display.press("\x1b", /New Gomoku game/);
    }
  }));

Deno.test("T-6 a game that was left can be continued, and an older one is in the list", async () => {
  const folder = memoryFolder();
  await fives("gomoku 7 7 --white human", { folder, input: ["a1", "b2"] });
  await onScreen("", async (display) => {
    await display.press("j\r9jjjjll\rc3\r\x1b", /Continue +Gomoku 9x19.*, 1 move/);
    display.clickOn("My games");
    await display.see(/2 games/);
    await display.press("jc", /White played b2/);
  }, { folder });
});

Deno.test("T-6 the menu is in columns where they fit, and else one list with its notes", () =>
  onScreen("", async (display, terminal) => {
    await display.see(/ANITROC! +five dice/);
    terminal.resize({ columns: 100, rows: 24 });
    await display.see(/PLAY +LEARN +STUDY +KEPT/);
    await display.press("\x1b[C", /> Learn Gomoku/);
    await display.press("l\x1b[F", /> Quit/);
  }));
