import assert from "node:assert/strict";
import { RULE_SET_NAMES } from "../../../../lib/gomoku/rules/rule_sets.ts";
import { wrapped } from "../../../../lib/ui/line/columns.ts";
import { lessonsFor } from "../../../../lib/features/tutorial/model/lessons.ts";
import { textOf } from "../../../../lib/features/tutorial/view/lessons.ts";
import { onScreen } from "../../../support/program.ts";

Deno.test("U-3 the menu points a new player to the tutorial, until they have finished it", () =>
  onScreen("", async (display) => {
    await display.see(/New to the game\?/);
    await display.press("jj\r", /Five in a row[^]*Make five/);
    await display.press(":g5\r", /That is five/);
    await display.press("\r", /Lesson 2 of 13/);
    await display.press("\t", /Lesson 2 of 10[^]*freestyle rules/);
    await display.press(">>>>>>>>:e5\r", /An overline wins[^]*That is all of it/);
    await display.press("\r", /New Gomoku game/);
    assert.doesNotMatch(display.lines.join("\n"), /New to the game/);
  }));

Deno.test("U-3 every lesson's words fit beside the board at 80x24", () => {
  for (const lesson of RULE_SET_NAMES.flatMap(lessonsFor)) {
    const { teaching, moral } = textOf(lesson);
    assert(wrapped(teaching, 30).length + wrapped(moral, 27).length <= 15, lesson.name);
  }
});
