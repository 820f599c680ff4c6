/**
 * Times the start of `deno task play gomoku`, or with `--plain` of `deno run`, until its board is shown, in each
 * checkout named. They take turns, so that the ratio holds on a busy machine. The full screen needs the `script` of util-linux.
 *
 *     deno run -A bench/measure/first_prompt.ts OTHER_CHECKOUT . [--plain]
 */
import { parseArgs } from "node:util";

const { values, positionals: checkouts } = parseArgs({
  allowPositionals: true,
  options: { plain: { type: "boolean" } },
});
const RUNS = 21;
const FIVES = `exec "${Deno.execPath()}" ${values.plain ? "run -A main.ts" : "task --quiet play"} gomoku`;
const MODES = { "line mode": ["sh", "-c", FIVES], "full screen": ["script", "-qc", FIVES, "/dev/null"] };

async function msToBoard([program, ...args]: string[], cwd: string, home: string): Promise<number> {
  const env = { FIVES_HOME: home, TERM: "xterm-256color", SHELL: "/bin/sh" };
  const start = performance.now();
  const child = new Deno.Command(program, { args, cwd, env, stdin: "piped", stdout: "piped" }).spawn();
  const input = child.stdin.getWriter();
  let ms: number | undefined;
  for await (const text of child.stdout.pipeThrough(new TextDecoderStream())) {
    if (ms !== undefined || !text.includes("Black")) continue;
    ms = performance.now() - start;
    await input.write(new TextEncoder().encode(program === "sh" ? "quit\n" : "\x03"));
  }
  await Promise.all([child.status, input.close()]);
  if (ms === undefined) throw new Error(`No board was shown in ${cwd}.`);
  return ms;
}

const home = Deno.makeTempDirSync();
for (const [mode, command] of Object.entries(MODES)) {
  const times = checkouts.map((): number[] => []);
  for (let run = 0; run < RUNS; run++) {
    for (const [index, checkout] of checkouts.entries()) times[index].push(await msToBoard(command, checkout, home));
  }
  const medians = times.map((list) => list.sort((first, second) => first - second)[RUNS >> 1]);
  medians.forEach((ms, index) =>
    console.log(`${mode}, ${checkouts[index]}: ${ms.toFixed(0)} ms, ratio ${(ms / medians[0]).toFixed(2)}`)
  );
}
Deno.removeSync(home, { recursive: true });
