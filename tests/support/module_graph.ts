const ROOT = new URL("../../", import.meta.url).href;

/** Each module of the program, by its path, with what it loads at once: not its types, and not an `import()`. */
export async function staticImports() {
  const { stdout } = await new Deno.Command(Deno.execPath(), { args: ["info", "--json", `${ROOT}main.ts`] }).output();
  const { modules } = JSON.parse(new TextDecoder().decode(stdout));
  return new Map(modules.map(({ specifier, dependencies = [] }) => [
    specifier.replace(ROOT, ""),
    dependencies.filter(({ code, isDynamic }) => code && !isDynamic).map(({ code }) =>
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
