import assert from "node:assert/strict";
import { gameView } from "../../../../../lib/features/game/view/screen.ts";
import { after, names, WHITE_HAS_A_THREE } from "../../../../support/games.ts";
import { gomoku } from "../../../../support/play.ts";
import { fives, onScreen } from "../../../../support/program.ts";

const COMMAND = `gomoku --level 4 --seed 1 --time 50ms --moves '${WHITE_HAS_A_THREE}'`;

Deno.test("H-2 threats are marked and named only with the coach on", () => {
  const viewOf = (isCoached) => gameView(gomoku("human bot", after(WHITE_HAS_A_THREE), { isCoached }));
  assert.equal(viewOf(false).board.threats, undefined);
  const { board, status } = viewOf(true);
  assert.deepEqual([names(board.threats), board.threats[0].whose], ["i10 m10", "opponent"]);
  assert.match(status.text, /Black to move\. White has an open three \(i10 or m10\)\.$/);
});

Deno.test("H-2 in lines: the marks, a reasoned hint, a warning either way, and the moment", async () => {
  const input = ["coach", "hint", "a1", "yes", "a1", "no", "a3", "why", "retry"];
  const { output } = await fives(COMMAND, { input });
  const parts = [
    /10 [. ]+! O O\(O\)!/,
    /Hint: \w+\nIt blocks White's open three/,
    /a1 loses by force: White's \w+ makes an open four\.\nTake it back\? yes or no> \nTook back a1/,
    /White wins!\nwhy, undo/,
    /It went wrong at move 7, a1: White's \w+ makes an open four\. Better: \w+ blocks White's open three/,
    /retry, undo.*\nTook back a1, /,
  ];
  assert.match(output, new RegExp(parts.map(({ source }) => source).join("[^]*")));
});

Deno.test("H-2 on the screen: c, the warning's y and n, then b and t; and c3 is still a point", () =>
  onScreen(COMMAND, async (display) => {
    await display.press("c", /The coach is on/);
    await display.press("a1\r", /a1 loses by force/);
    await display.press("y", /White has an open three/);
    await display.press("c3\r", /c3 loses by force/);
    await display.press("n", /White has an open four/);
    await display.press("a1\r", /White wins![^]*b what went wrong/);
    await display.press("b", /It went wrong at move 7, c3/);
    await display.press("t", /White has an open three/);
  }));
