import { formatPoint } from "../../../../lib/gomoku/coordinates.ts";
import { PUZZLES } from "../../../../lib/features/puzzles/model/list.ts";
import { onScreen } from "../../../support/program.ts";

Deno.test("V-3 a puzzle solved on the screen is counted, and Enter opens the next", async () => {
  const { line } = PUZZLES[0];
  const [first, second, last] = line.filter((_, ply) => ply % 2 === 0).map(formatPoint);
  await onScreen("gomoku puzzle 1", async (display) => {
    for (const point of [first, second]) await display.press(`:${point}\r`, new RegExp(`${point} wins`));
    await display.press(`:${last}\r`, /Solved 1 of[^]*Solved!/);
    await display.press("\r", /PUZZLE 2 [^]*Solved 1 of/);
  });
});

Deno.test("V-3 the puzzle before the first is the last", () =>
  onScreen("gomoku puzzle", (display) => display.press("<", new RegExp(`PUZZLE ${PUZZLES.length}`))));

Deno.test("V-3 Tab chooses a theme and rules, and refuses a choice that has no puzzles", () =>
  onScreen("gomoku puzzle", async (display) => {
    await display.press("\thhhjll\r", /freestyle rules ban nothing/);
    await display.press("ll\r", /renju rules[^]*Theme: exploit a ban/);
  }));
