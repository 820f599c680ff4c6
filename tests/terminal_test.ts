import assert from "node:assert/strict";
import { FIVES, ignore, inShell } from "./support/shell.ts";

Deno.test(
  "T-8 clicks play a game to a win, through a resize and Ctrl-Z",
  { ignore },
  () =>
    inShell(async ({ display, assertRestored, resize }) => {
      await display.press(`${FIVES} gomoku --white human\n`, /q quit/);
      for (const point of ["a1", "s19", "b2", "a19", "c3", "s1", "d4", "j9"]) {
        display.clickSquare(point);
        await display.see(new RegExp(`played ${point}`));
      }
      const before = display.lines;
      await resize(40, 10);
      await display.see(/^.{0,40}played j9.*\n.*q quit *$/m);
      await resize(80, 24);
      await display.see(/GOMOKU[^]*q quit/);
      assert.deepEqual(display.lines, before);
      await display.press("\x1a", /Stopped/);
      await assertRestored();
      await display.press("fg\n", /played j9[^]*q quit/);
      display.clickSquare("e5");
      await display.see(/Black wins/);
    }),
);

Deno.test("T-8 a click lands on the right square of a scrolled board, and the key bar survives a Worker's start", {
  ignore,
}, () =>
  inShell(async ({ display }) => {
    await display.press(`${FIVES} gomoku 1000 1000\n`, /Showing[^]*q quit/);
    await display.press("gabc700\r\x1b[<65;9;9M", /\n +697 /);
    await display.see(/to \w+70[0-6]/);
    display.clickSquare("abd695");
    await display.see(/1 abd695 +2 [^]*White played[^]*u undo {2}r redo {2}t hint {2}s swap {2}x resign {2}n new/);
  }));

Deno.test(
  "T-9 the terminal is as it was after q, Ctrl-C, SIGTERM and a thrown error",
  { ignore },
  () =>
    inShell(async ({ display, assertRestored, home }) => {
      Deno.writeTextFileSync(
        `${home}/fail.js`,
        'Deno.addSignalListener("SIGUSR2", () => { throw new Error("thrown"); });',
      );
      for (const ending of ["q", "\x03", "SIGTERM", "SIGUSR2"]) {
        await display.press(
          `sh -c 'echo $$ > ${home}/pid; exec ${FIVES.replace(" -A", ` -A --preload ${home}/fail.js`)} anitroc'\n`,
          /q quit/,
        );
        if (ending.startsWith("SIG")) Deno.kill(Number(Deno.readTextFileSync(`${home}/pid`)), ending);
        else display.type(ending);
        await display.see(/^bash\S+ *(\n *)*$(?![^])/m);
        await assertRestored();
      }
    }),
);
