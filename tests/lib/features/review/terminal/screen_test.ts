import assert from "node:assert/strict";
import { BLUNDERS } from "../../../../support/play.ts";
import { onScreen } from "../../../../support/program.ts";

const atMissedWin = (visit, options) =>
  onScreen(`gomoku review --moves '${BLUNDERS}' --nodes 3000`, async (display) => {
    await display.see(/REVIEW/);
    await display.press("\x1b[F[[", /7\. Black a15\. Missed win/);
    await visit(display);
  }, options);

Deno.test("T-7 the better line is played out, and Escape returns to the game", () =>
  atMissedWin(async (display) => {
    await display.press("b", /For move 7: \w+ \w+ \w+/);
    await display.press("\x1b", /7\. Black a15/);
  }));

Deno.test("T-7 a bad and a good try are judged, and the game is played on from the try", () =>
  atMissedWin(async (display) => {
    await display.press("t", /Find a better move for Black/);
    await display.press("s19\r", /There is better/);
    await display.press("k8\r", /Yes! k8 is a forced win/);
    await display.press("py", /GOMOKU[^]*7 k8[^]*White played/);
  }));

Deno.test("T-7 the review is written with its notes", async () => {
  const files = {};
  await atMissedWin((display) => display.press("w\r", /Saved to review\.sgf/), { files });
  assert.match(files["review.sgf"], /BM\[1\]C\[Missed win/);
});

Deno.test("T-3 the # key numbers the stones of a reviewed game", () =>
  atMissedWin((display) => display.press("#", /^ +8 (\. ){6}.. 1 3 5/m), { hasColor: false }));

Deno.test("T-7 a finished review lists its keys", () =>
  atMissedWin((display) => display.press("?", /play out the better line/)));

Deno.test("T-7 a point typed in the game is a try at that move, though its letter walks or quits", () =>
  atMissedWin(async (display) => {
    await display.press("k8\r", /Yes! k8 is a forced win/);
    await display.press("\x1b", /7\. Black a15/);
    await display.press("q19\r", /q19 .*There is better/);
  }));
