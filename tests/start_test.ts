import assert from "node:assert/strict";
import { COMMANDS } from "../lib/cli/commands.ts";
import { importsOf, loadedBy, programModules } from "./support/module_graph.ts";

const modules = await programModules();
const graph = importsOf(modules);

/** The search, the weights, the readers and writers of records, imports, studies, migrations, matches, the protocol and the puzzles. */
const HEAVY =
  /^ai\/gomoku\/(search|evaluation)\/|^lib\/(records\/(read|write|sgf_writer)|store\/(collection\/(collection|filing|import)|migration|restore|copy|study)|match\/|gomocup\/|web\/|play\/puzzles)/;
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
  assertLight([], /^lib\/(tui|store|cli\/\w+)\/|^node:sqlite/);
  for (const [name, load] of Object.entries(COMMANDS)) assert.equal((await load()).name, name);
});

Deno.test("A-4 a game's first prompt waits for nothing heavy, and in line mode for no screen", () => {
  assertLight(["lib/host/folder.ts", "lib/cli/gomoku/play.ts", "lib/plain/gomoku/game.ts"], /^lib\/tui\//);
  assertLight(["lib/cli/anitroc/play.ts", "lib/plain/anitroc/game.ts"], /^lib\/tui\//);
  for (const screen of ["lib/tui/menu_screen.ts", "lib/tui/gomoku/game_screen.ts"]) {
    assertLight(
      ["lib/cli/gomoku/play.ts", "lib/tui/app.ts", screen],
      /^lib\/(plain\/dialogue|tui\/gomoku\/(study|review)_screen)/,
    );
  }
});

Deno.test("A-4 no command but web so much as reads the server's modules", () => {
  const scanned = [...loadedBy(importsOf(modules, { withDynamic: true }), ["main.ts"]).keys()];
  assert(scanned.includes("lib/cli/web.ts"));
  assert.deepEqual(scanned.filter((module) => /^lib\/web\/|^npm:(preact|ws|uqr)/.test(module)), []);
});
