import assert from "node:assert/strict";
import { Display, MAIN } from "./program.ts";

export const FIVES = `"${Deno.execPath()}" run -A "${MAIN}"`;
/** `inShell` uses the `script` of util-linux. */
export const ignore = Deno.build.os !== "linux";

/** Runs an interactive shell in a real pseudo-terminal. */
export async function inShell(visit) {
  const home = Deno.makeTempDirSync();
  // The rest, such as DENO_DIR and a proxy's certificate, are passed on.
  const { NO_COLOR: _color, FIVES_STONES: _stones, PROMPT_COMMAND: _prompt, ...inherited } = Deno.env.toObject();
  const own = {
    FIVES_HOME: home,
    TERM: "xterm-256color",
    LC_ALL: "C.UTF-8",
    SHELL: "/bin/sh",
    DENO_NO_UPDATE_CHECK: "1",
  };
  const args = ["-qc", "stty rows 24 cols 80; exec bash --norc --noediting -i", "/dev/null"];
  const child = new Deno.Command("script", {
    args,
    env: { ...inherited, ...own },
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
