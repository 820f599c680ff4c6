import assert from "node:assert/strict";
import config from "../deno.json" with { type: "json" };
import { Random } from "../lib/random.ts";
import { MAIN, pause } from "./support/program.ts";
import { FIVES, ignore } from "./support/shell.ts";
import { inTemporaryFolder } from "./support/temporary_folder.ts";

/** Runs the real program, and gives its exit status, its output and its errors. */
async function fives(line, input = "", cwd) {
  const [flags, words] = line.split("fives").map((part) => part.split(" ").filter(Boolean));
  const child = new Deno.Command(Deno.execPath(), {
    args: ["run", ...flags, MAIN, ...words],
    cwd,
    ...{ stdin: "piped", stdout: "piped", stderr: "piped" },
  }).spawn();
  await ReadableStream.from([new TextEncoder().encode(input)]).pipeTo(child.stdin).catch(() => {});
  const { code, stdout, stderr } = await child.output();
  return [code, ...[stdout, stderr].map((bytes) => new TextDecoder().decode(bytes))];
}

Deno.test("C-5 with no permissions a game runs and says once that it is not saved", async () => {
  const [code, output, errors] = await fives("fives gomoku --level 8 --time 50ms", "j10\r\nsave a.sgf");
  assert.match(output, /White plays[^]*--allow-write/);
  assert.deepEqual([code, errors.match(/not being saved/g).length], [0, 1]);
});

Deno.test(
  "C-5 files and standard input are read and written, and the exit status tells what failed",
  inTemporaryFolder(async (path) => {
    Deno.writeTextFileSync(`${path}/a`, "old");
    await fives("-A fives gomoku convert - --to sgf --output a", "h8\n", path);
    assert.deepEqual((await fives("-A fives gomoku convert a --to moves", "", path)).slice(0, 2), [0, "h8\n"]);
    const failures = ["fives gomoku 0", "fives gomoku analyze a.sgf", "-A fives gomoku analyze a.sgf"];
    const results = await Promise.all(failures.map((line) => fives(line, "", path)));
    assert.deepEqual(results.map(([code, , errors]) => [code, errors.split("\n").length]), [[2, 2], [1, 2], [1, 2]]);
    assert.deepEqual(await fives("fives --version"), [0, `fives ${config.version}\n`, ""]);
  }),
);

Deno.test(
  "C-5 a closed pipe ends a game quietly, and a file without an end is refused",
  { ignore },
  inTemporaryFolder(async (path) => {
    const script =
      `set -o pipefail; ${FIVES} anitroc --watch --rolls 5 | head -c 7 && ${FIVES} gomoku analyze /dev/zero`;
    const { code, stdout, stderr } = await new Deno.Command("bash", { args: ["-c", script], env: { FIVES_HOME: path } })
      .output();
    assert.deepEqual([code, new TextDecoder().decode(stdout)], [1, "ANITROC"]);
    assert.match(new TextDecoder().decode(stderr), /^fives: .*zero.*\n$/);
  }),
);

Deno.test("S-6 after SIGKILL at 20 random moments, --resume has every move that was shown", async () => {
  const home = Deno.makeTempDirSync();
  const random = new Random(6);
  let [shown, next] = [[], 0];
  for (let run = 0; run <= 20; run++) {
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
  assert(shown.length > 10);
  Deno.removeSync(home, { recursive: true });
});
