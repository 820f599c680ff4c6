import assert from "node:assert/strict";
import config from "../deno.json" with { type: "json" };
import { Random } from "../lib/random.ts";
import { MAIN, pause } from "./support/program.ts";

async function shell(script) {
  const cwd = Deno.makeTempDirSync();
  const prelude = `set -o pipefail; fives() { "${Deno.execPath()}" run $FLAGS "${MAIN}" "$@"; };`;
  const { code, stdout, stderr } = await new Deno.Command("bash", {
    args: ["-c", prelude + script],
    cwd,
    env: { FIVES_HOME: `${cwd}/home` },
  }).output();
  Deno.removeSync(cwd, { recursive: true });
  return [code, ...[stdout, stderr].map((bytes) => new TextDecoder().decode(bytes))];
}

Deno.test("C-5 with no permissions a game runs and says once that it is not saved; a closed pipe ends it quietly", async () => {
  const [code, output, errors] = await shell("printf 'j10\\r\\nsave a.sgf' | fives gomoku --level 8 --time 50ms");
  assert.match(output, /White plays[^]*--allow-write/);
  assert.deepEqual([code, errors.match(/not being saved/g).length], [0, 1]);
  assert.deepEqual(await shell("FLAGS=-A; fives anitroc --watch --rolls 5 | head -c 7"), [0, "ANITROC", ""]);
});

Deno.test("C-5 files and standard input are read and written, and the exit status tells what failed", async () => {
  const [code, output] = await shell(
    "FLAGS=-A; echo old > a; echo h8 | fives gomoku convert - --to sgf --output a && fives gomoku convert a --to moves",
  );
  assert.deepEqual([code, output], [0, "h8\n"]);
  const failures = [
    "fives gomoku 0",
    "fives gomoku analyze a.sgf",
    "FLAGS=-A; fives gomoku analyze a.sgf",
    "FLAGS=-A; fives gomoku analyze /dev/zero",
  ];
  assert.deepEqual(
    (await Promise.all(failures.map(shell))).map(([code, , errors]) => [code, errors.split("\n").length]),
    [[2, 2], [1, 2], [1, 2], [1, 2]],
  );
  assert.deepEqual(await shell("fives --version"), [0, `fives ${config.version}\n`, ""]);
});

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
