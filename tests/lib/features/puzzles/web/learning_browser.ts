import assert from "node:assert/strict";
import { formatPoint } from "../../../../../lib/gomoku/coordinates.ts";
import { PUZZLES } from "../../../../../lib/features/puzzles/model/list.ts";
import { IN_BROWSER, onPhone } from "../../../../support/browser.ts";
import { onServer } from "../../../../support/web.ts";

Deno.test(
  "I-4 a lesson is played on the board, and a reload stays at the next",
  IN_BROWSER,
  () =>
    onServer(({ origin, key }) =>
      onPhone(`${origin}/tutorial?rules=house&lesson=1&key=${key}`, async (tab) => {
        await tab.picture("tutorial");
        await tab.play("g5");
        await tab.see("That is five");
        await tab.picture("tutorial-done");
        await (tab.isPhone ? tab.press("Next lesson") : tab.keys("Enter"));
        await tab.fill({ rules: "freestyle" });
        await tab.reload();
        await tab.see("Lesson 2 of 10");
      })
    ),
);

Deno.test(
  "I-4 a puzzle is solved on the board, a theme is chosen, and Back returns",
  IN_BROWSER,
  () =>
    onServer(({ origin, key }) =>
      onPhone(`${origin}/puzzles/1?key=${key}`, async (tab) => {
        await tab.picture("puzzle");
        for (const point of PUZZLES[0].line.filter((_, ply) => ply % 2 === 0)) {
          await tab.until(() => !document.body.innerText.includes("Thinking"));
          await tab.play(formatPoint(point));
        }
        await tab.see("Solved!");
        await tab.picture("puzzle-solved");
        await tab.press("Themes");
        await tab.fill({ theme: "defend" });
        await tab.picture("puzzle-themes");
        await tab.press("Start");
        await tab.see("to play and hold");
        assert.match(tab.path, /theme=defend/);
        await tab.page.goBack();
        await tab.see("PUZZLE 1 ");
      })
    ),
);
