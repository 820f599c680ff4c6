import assert from "node:assert/strict";
import { memoryFolder } from "../../../../bench/fake_host.ts";
import { InputParser } from "../../../../lib/ui/terminal/input.ts";
import { lookFrom } from "../../../../lib/ui/terminal/probe.ts";
import { onScreen } from "../../../support/program.ts";

const stonesAfter = (answers, wanted) =>
  lookFrom(new InputParser().feed(new TextEncoder().encode(answers)), wanted).stones;

Deno.test("T-4 wide stones are used only where the terminal has measured them so, or the user asks", () => {
  const [wide, narrow, vte, xterm] = [
    "\x1b[1;2R\x1b[1;3R",
    "\x1b[1;2R\x1b[1;2R",
    "\x1b[>65;7006;1c",
    "\x1b[>41;379;0c",
  ];
  assert.deepEqual(
    [wide + vte, wide + xterm, narrow + vte, wide, ""].map((answers) => stonesAfter(answers)),
    ["emoji", "halves", undefined, undefined, undefined],
  );
  assert.deepEqual(["dots", "toString"].map((wanted) => stonesAfter(wide + vte, wanted)), ["dots", "emoji"]);
});

Deno.test("T-4 a terminal that draws each byte gets ASCII, and Ctrl-T changes the stones for good", async () => {
  const isAscii = (answers) => lookFrom(new InputParser().feed(new TextEncoder().encode(answers))).isAscii;
  assert.deepEqual(["\x1b[1;3R\x1b[1;3R\x1b[1;3R", "\x1b[1;3R\x1b[1;3R\x1b[1;2R"].map(isAscii), [true, false]);
  const folder = memoryFolder();
  await onScreen("gomoku --moves j10 --white human", (display) => display.press("\x14", /10 (\. |, ){9}X</), {
    folder,
  });
  await onScreen("gomoku --resume", async (display) => {
    await display.see(/X</);
    await display.press("\x14\x14\x14", /10 [^・]*◖◗/);
  }, { folder });
});
