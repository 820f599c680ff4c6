import assert from "node:assert/strict";
import { Random } from "../../lib/random.ts";
import { Display, MAIN, pause } from "../support/program.ts";

const FIVES = `"${Deno.execPath()}" run -A "${MAIN}"`;
/** These tests use the `script` of util-linux. */
const ignore = Deno.build.os !== "linux";

/** Runs an interactive shell in a real pseudo-terminal. */
async function inShell(visit) {
  const home = Deno.makeTempDirSync();
  const env = {
    PATH: Deno.env.get("PATH"),
    HOME: Deno.env.get("HOME") ?? home,
    FIVES_HOME: home,
    TERM: "xterm-256color",
    SHELL: "/bin/sh",
    DENO_NO_UPDATE_CHECK: "1",
  };
  const args = ["-qc", "stty rows 24 cols 80; exec bash --norc --noediting -i", "/dev/null"];
  const child = new Deno.Command("script", {
    args,
    env: { ...env, ...Deno.env.has("DENO_COVERAGE_DIR") && { DENO_COVERAGE_DIR: Deno.env.get("DENO_COVERAGE_DIR") } },
    clearEnv: true,
    stdin: "piped",
    stdout: "piped",
  }).spawn();
  const input = child.stdin.getWriter();
  const display = new Display((text) => input.write(new TextEncoder().encode(text)).catch(() => {}));
  display.terminal.onData(display.type);
  const reading = child.stdout.pipeThrough(new TextDecoderStream()).pipeTo(
    new WritableStream({ write: (text) => display.write(text) }),
  );
  try {
    const [, tty, modes] = await display.press(
      'HISTFILE=; echo "is $(tty) $(stty -g | cksum)"\n',
      /is (\/dev\S+) (\d+)/,
    );
    let checks = 0;
    const assertRestored = async () => {
      const [, now] = await display.press(
        `echo "check${++checks} $(stty -g | cksum)"\n`,
        new RegExp(`check${checks} (\\d+)`),
      );
      assert.deepEqual([now, display.terminal.modes.mouseTrackingMode, display.terminal.buffer.active.type], [
        modes,
        "none",
        "normal",
      ]);
      assert(display.raw.lastIndexOf("[?25h") > display.raw.lastIndexOf("[?25l"));
    };
    const resize = (columns, rows) => {
      display.terminal.resize(columns, rows);
      return new Deno.Command("stty", { args: ["-F", tty, "rows", `${rows}`, "cols", `${columns}`] }).output();
    };
    await visit({ display, assertRestored, resize, home });
  } finally {
    child.kill("SIGKILL");
    await Promise.all([child.status, reading]);
    Deno.removeSync(home, { recursive: true });
  }
}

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

Deno.test("S-6 after SIGKILL at 100 random moments, --resume has every move that was shown", async () => {
  const home = Deno.makeTempDirSync();
  const random = new Random(6);
  let [shown, next] = [[], 0];
  for (let run = 0; run <= 100; run++) {
    const args = ["run", "-A", MAIN, "gomoku", ...run === 0 ? ["999", "999", "--white", "human"] : ["--resume"]];
    const child = new Deno.Command(Deno.execPath(), {
      args,
      env: { FIVES_HOME: home },
      stdin: "piped",
      stdout: "piped",
    }).spawn();
    const moves = Array.from({ length: 20 }, () => `${"acegikmoqs"[++next % 10]}${1 + 2 * Math.floor(next / 10)}`);
    const input = child.stdin.getWriter();
    await input.write(new TextEncoder().encode([`save ${home}/moves.txt`, ...moves, ""].join("\n")));
    let [output, killing] = [""];
    for await (const text of child.stdout.pipeThrough(new TextDecoderStream())) {
      if ((output += text).includes("Saved")) killing ??= pause(random.below(20)).then(() => child.kill("SIGKILL"));
    }
    await Promise.all([killing, child.status, input.abort().catch(() => {})]);
    const resumed = new Set(Deno.readTextFileSync(`${home}/moves.txt`).split(/\s/));
    assert.deepEqual([Boolean(killing), shown.filter((move) => !resumed.has(move))], [true, []]);
    shown = [...shown, ...[...output.matchAll(/plays (\w+)\./g)].map((match) => match[1])];
  }
  assert(shown.length > 50);
  Deno.removeSync(home, { recursive: true });
});
