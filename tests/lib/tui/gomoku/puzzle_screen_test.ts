import { advise } from "../../../support/engine.ts";
import { formatPoint } from "../../../../lib/gomoku/coordinates.ts";
import { gameOf, PUZZLES } from "../../../../lib/play/gomoku/puzzle_list.ts";
import { onScreen } from "../../../support/program.ts";

Deno.test("V-3 a puzzle solved on the screen is counted, and Enter opens the next", async () => {
  const { line } = await advise(gameOf(PUZZLES[0]), { goal: "solve", limits: { nodes: 500_000 } });
  const [first, second, last] = line.filter((_, ply) => ply % 2 === 0).map(formatPoint);
  await onScreen("gomoku puzzle", async (display) => {
    for (const point of [first, second]) await display.press(`:${point}\r`, new RegExp(`${point} wins`));
    await display.press(`:${last}\r`, /Solved 1 of[^]*Solved!/);
    await display.press("\r", /PUZZLE 2 [^]*Solved 1 of/);
  });
});

Deno.test("V-3 the puzzle before the first is the last", () =>
  onScreen("gomoku puzzle", (display) => display.press("<", new RegExp(`PUZZLE ${PUZZLES.length}`))));
