import assert from "node:assert/strict";
import { COMMANDS } from "../lib/apps/cli/commands.ts";
import { importsOf, loadedBy, programModules } from "./support/module_graph.ts";

const modules = await programModules();
const graph = importsOf(modules);
/** These are fetched at once, but not run. */
const DEFERRED = Deno.readTextFileSync("main.ts").match(/(?<=^import defer .*")npm:[^"]+/gm);
graph.set("main.ts", graph.get("main.ts").filter((module) => !DEFERRED.includes(module)));

/** The search, the weights, the readers and writers of records, imports, studies, migrations, matches, the protocol and the puzzles. */
const HEAVY =
  /^ai\/gomoku\/(search|evaluation)\/|^lib\/(records\/(read|write|sgf\/writer)|store\/(migration|restore|copy)|features\/(collection\/store\/(collection|filing|import)|study\/store|puzzles)|match\/|gomocup\/|ui\/web\/)/;
/** Any other library, and any other module of Node's such as `node:crypto` or `node:http`, waits until it is needed. */
const LIGHT_LIBRARIES = /^(node:(util|sqlite)$|npm:get-east-asian-width@|npm:@exodus\/bytes@.*-lite\.js$)/;

function assertLight(roots, alsoUnwanted) {
  assert.deepEqual(roots.filter((root) => !graph.has(root)), []);
  const isUnwanted = (module) =>
    HEAVY.test(module) || alsoUnwanted.test(module) || (module.includes(":") && !LIGHT_LIBRARIES.test(module));
  const chains = [...loadedBy(graph, ["main.ts", ...roots])].filter(([module]) => isUnwanted(module));
  assert.deepEqual(chains.slice(0, 3).map(([, chain]) => chain), [], `Use import() in: ${chains[0]?.[1]}`);
}

Deno.test("A-4 no command and no front end is loaded before it is chosen", async () => {
  assertLight([], /^lib\/(ui\/terminal|store|features)\/|^node:sqlite/);
  for (const [name, load] of Object.entries(COMMANDS)) assert((await load()).summary, name);
});

Deno.test("A-4 a game's first prompt waits for nothing heavy, and in line mode for no screen", () => {
  assertLight([
    "lib/host/deno/folder.ts",
    "lib/apps/cli/visit.ts",
    "lib/features/game/cli.ts",
    "lib/features/game/line.ts",
  ], /^lib\/ui\/terminal\//);
  assertLight(["lib/features/dice/cli/play.ts", "lib/features/dice/line.ts"], /^lib\/ui\/terminal\//);
  for (const screen of ["lib/features/menu/terminal.ts", "lib/features/game/terminal.ts"]) {
    assertLight(
      ["lib/features/game/cli.ts", "lib/ui/terminal/app.ts", screen],
      /^lib\/(ui\/line\/dialogue|features\/(study|review)\/terminal)/,
    );
  }
});

Deno.test("A-4 no command but web so much as reads the server's modules", () => {
  const scanned = [...loadedBy(importsOf(modules, { withDynamic: true }), ["main.ts"]).keys()];
  assert(scanned.includes("lib/apps/cli/web.ts"));
  assert.deepEqual(scanned.filter((module) => /^lib\/(apps\/server|ui\/web)\/|^npm:(preact|ws|uqr)/.test(module)), []);
});

Deno.test("A-4 the first start fetches every package that a later one may load", () => {
  const packagesIn = (names) => new Set(names.flatMap((name) => /^npm:@?[^@]+@[^/]+/.exec(name) ?? []));
  const reachedIn = (graph) => [...loadedBy(graph, ["main.ts"]).keys()];
  assert.deepEqual(
    packagesIn(reachedIn(importsOf(modules, { withDynamic: true }))),
    packagesIn([...reachedIn(graph), ...DEFERRED]),
  );
});
