import assert from "node:assert/strict";
import { FIVES, ignore, inShell } from "./support/shell.ts";
import { TOURNAMENT } from "./support/tournament.ts";

Deno.test(
  "K-11 in a terminal: import, correct, review, follow the report to a puzzle, delete and bring back",
  { ignore },
  () =>
    inShell(async ({ display, home }) => {
      Deno.writeTextFileSync(`${home}/cup.sgf`, TOURNAMENT);
      await display.press(`${FIVES} gomoku games --browse\n`, /No games yet/);
      await display.press("i", /Import: /);
      await display.press(`/${home}/cup.sgf\r`, /Imported 3 games/);
      await display.press("/ots\r", /"ots": 2 games/);
      await display.press("E", /New name for "ots"/);
      await display.press("Ann Ost\r", /Ann Ost[^]*Corrected 2 games/);
      await display.press("V", /Reviewed 2 games/);
      await display.press("r", /2 games: 1 won, 0 drawn, 1 lost[^]*> Slips +Missed wins +1/);
      await display.press("\r", /Missed wins.*: 1 position[^]*7\.a15/);
      await display.press("\r", /7\. Black a15\. Missed win/);
      await display.press("\x1b", /1 position/);
      await display.press("z", /Black to play and win in 2/);
      await display.press(":k8\r", /k8 wins/);
      const [, block] = await display.see(/The reply is (g8|l8)/);
      await display.press(`:${block === "g8" ? "l8" : "g8"}\r`, /Solved!/);
      for (const sign of [/1 position/, /Missed wins +1/, /My games.*2 games/]) await display.press("\x1b", sign);
      await display.press("f", /Import of/);
      await display.press("\x1b[F\r", /"import:1": 3 games/);
      await display.press("X", /Move 3 games to the bin\?/);
      await display.press("y", /0 games[^]*Moved 3 games/);
      await display.press("u", /: 3 games[^]*Ann Ost/);
      await display.press("r", /My report/);
      await display.press("/\x15ann\r", /All are reviewed/);
      assert.doesNotMatch(display.lines.join(), /Ots/);
    }),
);
