import assert from "node:assert/strict";
import { PUZZLES } from "../../../../../lib/features/puzzles/model/list.ts";
import { IN_BROWSER, onPhone } from "../../../../support/browser.ts";
import { onServer } from "../../../../support/web.ts";

const TWO_PLAYERS = { side: "both (no bot)" };

Deno.test(
  "X-6 the largest board, help from its first line, a large puzzle, and the lesser screens",
  IN_BROWSER,
  () =>
    onServer(({ origin, key }) =>
      onPhone(
        `${origin}/gomoku?${new URLSearchParams({ ...TWO_PLAYERS, rows: 1000, columns: 1000, key })}`,
        async (tab) => {
          await tab.fill({ win: 99 });
          await tab.picture("form-problem");
          await tab.fill({ win: 5 });
          await tab.press("Start");
          await tab.play("sg501", "sh502");
          await tab.picture("largest");
          await tab.press("Help");
          assert.equal(await tab.page.locator("dialog").evaluate((dialog) => dialog.scrollTop), 0);
          await tab.picture("help");
          await tab.press("Close");
          await tab.press("Resign");
          await tab.picture("question");
          await tab.go("/games?search=is:unfinished");
          await tab.see("1000");
          await tab.picture("unfinished");
          await tab.go(`/puzzles/${PUZZLES.findIndex((puzzle) => puzzle.game().settings.rows === 20) + 1}`);
          assert((await tab.spotOf("k10")).size >= 22);
          await tab.go("/friend");
          await tab.see("cannot reach Fives");
          await tab.picture("friend-not-online");
          await tab.go("/dice?game=endless");
          await tab.press("Start");
          await tab.see("Pick the dice");
          await tab.picture("dice-endless");
          await tab.go("/game/none");
          await tab.picture("notice");
        },
      )
    ),
);
