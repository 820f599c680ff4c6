const ROOT = new URL("../../", import.meta.url).href;

export async function programModules() {
  const { stdout } = await new Deno.Command(Deno.execPath(), { args: ["info", "--json", `${ROOT}main.ts`] }).output();
  return JSON.parse(new TextDecoder().decode(stdout)).modules;
}

/** Each module by its path, with what it loads at once: not its types, and not an `import()` unless `withDynamic`. */
export function importsOf(modules, { withDynamic = false } = {}) {
  return new Map(modules.map(({ specifier, dependencies = [] }) => [
    specifier.replace(ROOT, ""),
    dependencies.filter(({ code, isDynamic }) => code && (withDynamic || !isDynamic)).map(({ code }) =>
      code.specifier.replace(ROOT, "")
    ),
  ]));
}

/** All that these modules load, each with the chain of imports that leads to it. */
export function loadedBy(graph, roots) {
  const chains = new Map(roots.map((root) => [root, root]));
  for (const [module, chain] of chains) {
    for (const next of graph.get(module) ?? []) if (!chains.has(next)) chains.set(next, `${chain} > ${next}`);
  }
  return chains;
}
