import assert from "node:assert/strict";
import config from "../../deno.json" with { type: "json" };
import { MAIN } from "../support/program.ts";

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

Deno.test("A-1 the library's names are the promised ones", async (context) => {
  const names = {};
  for (const [entry, path] of Object.entries(config.exports)) {
    if (!entry.includes("internal")) names[entry] = Object.keys(await import(`../../${path}`));
  }
  await context.assertSnapshot(names);
});

Deno.test("A-2 every entry of TESTING.md has a test or a manual check, and every test an entry", () => {
  const root = new URL("../../", import.meta.url);
  const filesIn = (folder) =>
    [...Deno.readDirSync(folder)].flatMap(({ name, isDirectory }) =>
      isDirectory ? filesIn(new URL(`${name}/`, folder)) : [new URL(name, folder)]
    );
  const source = filesIn(new URL("tests/", root)).map((file) => Deno.readTextFileSync(file)).join("");
  const cited = new Set([...source.matchAll(/Deno\.test\(\s*"([A-Z]-\d+) /g)].map((match) => match[1]));
  const entries = [...Deno.readTextFileSync(new URL("TESTING.md", root)).matchAll(/\*\*([A-LN-Z]-\d+)\b/g)].map((
    match,
  ) => match[1]);
  assert.deepEqual(entries.sort(), [...cited].sort());
});
