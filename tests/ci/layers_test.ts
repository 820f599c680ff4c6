import assert from "node:assert/strict";
import plugin from "../../.ci/layers.ts";

const problems = (path, source) => Deno.lint.runPlugin(plugin, path, source).map(({ message }) => message).join("\n");

const WAYS_TO_IMPORT = [
  (module) => `import { name } from "${module}";`,
  (module) => `import type { Name } from "${module}";`,
  (module) => `import "${module}";`,
  (module) => `export { name } from "${module}";`,
  (module) => `export * from "${module}";`,
  (module) => `export * as name from "${module}";`,
  (module) => `const load = () => import("${module}");`,
  (module) => `const load = () => import(\`${module}\`);`,
  (module) => `type Name = import("${module}").Name;`,
];

Deno.test("A-1 a layer may import an earlier one but not a later one, however the import is written", () => {
  for (const way of WAYS_TO_IMPORT) {
    assert.equal(problems("lib/play/a.ts", way("../gomoku/b.ts")), "", way(""));
    assert.match(problems("lib/play/a.ts", way("../tui/b.ts")), /lib\/tui.*against the layers/, way(""));
  }
});

Deno.test("A-1 the layers run from the rules to the command line", () => {
  const order = "gomoku anitroc records host play store present match gomocup plain tui cli".split(" ");
  for (const [rank, from] of order.entries()) {
    const allowed = order.filter((to) => problems(`lib/${from}/a.ts`, `import "../${to}/b.ts";`) === "");
    assert.deepEqual(allowed, order.slice(0, rank + 1));
  }
});

Deno.test("A-1 a nested folder belongs to the layer that holds it, whatever its own name", () => {
  assert.equal(problems("lib/play/gomoku/a.ts", 'import "../../records/b.ts";'), "");
  assert.match(problems("lib/records/a.ts", 'import "../play/gomoku/b.ts";'), /lib\/play/);
});

Deno.test("A-1 a folder of lib that is no layer is an error, and so is importing it", () => {
  assert.match(problems("lib/common/a.ts", "export const one = 1;"), /lib\/common has no place/);
  assert.match(problems("lib/cli/a.ts", 'import "../common/a.ts";'), /lib\/common/);
});

Deno.test("A-1 lib never imports ai, directly or through an entry", () => {
  for (const way of WAYS_TO_IMPORT) assert.match(problems("lib/cli/a.ts", way("../../ai/mod.ts")), /never imports ai/);
  assert.match(problems("lib/a.ts", 'import "../ai/mod.ts";'), /never imports ai/);
  assert.match(problems("lib/cli/a.ts", 'import "../../main.ts";'), /never imports main/);
  assert.match(problems("lib/cli/a.ts", 'import "@fives/fives/bots";'), /relative paths/);
});

Deno.test("A-1 ai imports the rules of the games, and no later layer", () => {
  assert.equal(problems("ai/gomoku/search/a.ts", 'import "../../../lib/anitroc/b.ts"; import "../../bots.ts";'), "");
  assert.match(problems("ai/gomoku/a.ts", 'import "../../lib/records/b.ts";'), /lib\/records/);
});

Deno.test("A-1 an import whose module is only known at run time is refused", () => {
  assert.match(problems("lib/cli/a.ts", "const load = (name) => import(`./${name}.ts`);"), /in full/);
});

Deno.test("A-1 packages may be imported anywhere, and tests and benchmarks may import anything", () => {
  assert.equal(problems("lib/gomoku/a.ts", 'import "node:util"; import "npm:saxes@6.0.0"; export const a = 1;'), "");
  assert.equal(problems("tests/lib/gomoku/a_test.ts", 'import "../../../ai/mod.ts"; Deno.test();'), "");
  assert.equal(problems("bench/a.ts", 'import "../lib/cli/run.ts";'), "");
});

Deno.test("A-1 in lib, only the host names Deno", () => {
  for (const source of ["Deno.exit();", "const { exit } = Deno;", "globalThis.Deno.exit();"]) {
    assert.match(problems("lib/cli/a.ts", source), /Only lib\/host/, source);
    assert.equal(problems("lib/host/a.ts", source), "");
  }
});
