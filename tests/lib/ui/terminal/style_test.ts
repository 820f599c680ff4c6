import assert from "node:assert/strict";
import { eastAsianWidthType } from "npm:get-east-asian-width@1.4.0";
import { sgrOf, styleOf, STYLES } from "../../../../lib/ui/terminal/style.ts";
import { onScreen } from "../../../support/program.ts";

const SCREENS = [
  "",
  "gomoku --moves 'a1 b2'",
  "gomoku 7 7 --moves 'a1 b2'",
  "gomoku 4 4 4 --moves a1",
  "anitroc duel --rounds 2",
  "gomoku puzzle",
];

Deno.test("T-4 under --ascii no screen writes anything else", async () => {
  for (const command of SCREENS) await onScreen(`${command} --ascii`, ({ raw }) => assert.match(raw, /^\p{ASCII}+$/u));
});

Deno.test("T-4 no screen uses 24-bit color, or ambiguous widths before the terminal allows them", async () => {
  for (const command of SCREENS) {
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

Deno.test("T-4 without color, what stands out is reversed, and each tone otherwise has its own ink", () => {
  assert.equal(sgrOf(STYLES.selected, { hasColor: false }), "\x1b[0;1;7m");
  assert.equal(new Set(["plain", "muted", "good", "notable", "error"].map((tone) => styleOf({ tone }).ink)).size, 5);
});
