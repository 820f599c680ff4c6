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
    await display.see(
      /1 abd695 +2 [^]*White played[^]*u undo {2}t hint {2}c coach {2}s sides {2}x resign/,
    );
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

Deno.test(
  "Y-7 a commented variation added to a RenLib file is found again after a kill",
  { ignore },
  () =>
    inShell(async ({ display, home }) => {
      // The header of version 3.0, and then h8 and i9, each a point and its flags.
      const library = Uint8Array.of(
        255,
        ...new TextEncoder().encode("RenLib"),
        255,
        3,
        0,
        ...Array(10).fill(255),
        0x78,
        0,
        0x69,
        0x40,
      );
      Deno.writeFileSync(`${home}/opening.lib`, library);
      const open = `sh -c 'echo $$ > ${home}/pid; exec ${FIVES} gomoku study ${home}/opening.lib'\n`;
      await display.press(open, /1\.h8 2\.i9[^]*q quit/);
      await display.press(".h9\rcThe direct way\r", /The direct way[^]*After 2\.h9 \(a variation\)/);
      Deno.kill(Number(Deno.readTextFileSync(`${home}/pid`)), "SIGKILL");
      await display.see(/^bash/m);
      await display.press(`stty sane\n${open}`, /2\.h9\+[^]*The direct way[^]*Your earlier changes/);
      await display.press(",", /Next: i9 h9/);
      assert.deepEqual(Deno.readFileSync(`${home}/opening.lib`), library);
      await display.press("q", /^bash\S+ *$/m);
    }),
);
