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

Deno.test("A-1 a role may import an earlier one but not a later one, however the import is written", () => {
  for (const way of WAYS_TO_IMPORT) {
    assert.equal(problems("lib/features/a/view.ts", way("./model/b.ts")), "", way(""));
    assert.match(
      problems("lib/features/a/model/a.ts", way("../view.ts")),
      /model role may not import the view/,
      way(""),
    );
  }
});

Deno.test("A-1 the roles run from the rules to the apps", () => {
  const order = "gomoku records host session features/a/model store features/a/view match features/a/commands apps"
    .split(" ");
  for (const [rank, from] of order.entries()) {
    const up = "../".repeat(from.split("/").length);
    const allowed = order.filter((to) => problems(`lib/${from}/a.ts`, `import "${up}${to}/b.ts";`) === "");
    assert.deepEqual(allowed, order.slice(0, rank + 1));
  }
});

Deno.test("A-1 a view imports no toolkit, a toolkit no feature, and a front end no other", () => {
  assert.match(problems("lib/features/a/view.ts", 'import "../../ui/web/b.ts";'), /may not import the toolkit/);
  assert.match(problems("lib/ui/web/a.ts", 'import "../../features/a/model.ts";'), /knows no feature/);
  assert.match(problems("lib/features/a/web.ts", 'import "../../ui/terminal/b.ts";'), /web never imports terminal/);
  assert.match(problems("lib/common/a.ts", "export const one = 1;"), /has none of the roles/);
});

Deno.test("A-1 an import that closes a circle is refused, be it only of a type", () => {
  for (const way of WAYS_TO_IMPORT) {
    assert.match(problems("lib/gomoku/board.ts", way("./survey.ts")), /circle: lib\/gomoku\/survey.ts > .*board.ts/);
  }
});

Deno.test("A-1 lib never imports ai, directly or through an entry", () => {
  for (const way of WAYS_TO_IMPORT) assert.match(problems("lib/apps/a.ts", way("../../ai/mod.ts")), /never imports ai/);
  assert.match(problems("lib/a.ts", 'import "../ai/mod.ts";'), /never imports ai/);
  assert.match(problems("lib/apps/a.ts", 'import "../../main.ts";'), /never imports main/);
  assert.match(problems("lib/apps/a.ts", 'import "@fives/fives/bots";'), /relative paths/);
});

Deno.test("A-1 ai imports the rules of the games, and no later role", () => {
  assert.equal(problems("ai/gomoku/search/a.ts", 'import "../../../lib/anitroc/b.ts"; import "../../bots.ts";'), "");
  assert.match(problems("ai/gomoku/a.ts", 'import "../../lib/records/b.ts";'), /records role/);
});

Deno.test("A-1 an import whose module is only known at run time is refused", () => {
  assert.match(problems("lib/apps/a.ts", "const load = (name) => import(`./${name}.ts`);"), /in full/);
});

Deno.test("A-1 packages may be imported anywhere, and tests and benchmarks may import anything", () => {
  assert.equal(problems("lib/gomoku/a.ts", 'import "node:util"; import "npm:saxes@6.0.0"; export const a = 1;'), "");
  assert.equal(problems("tests/lib/gomoku/a_test.ts", 'import "../../../ai/mod.ts"; Deno.test();'), "");
  assert.equal(problems("bench/a.ts", 'import "../lib/cli/run.ts";'), "");
});

Deno.test("A-1 in lib, only the host names Deno", () => {
  for (const source of ["Deno.exit();", "const { exit } = Deno;", "globalThis.Deno.exit();"]) {
    assert.match(problems("lib/apps/a.ts", source), /Only lib\/host/, source);
    assert.equal(problems("lib/host/a.ts", source), "");
  }
});
