/**
 * Imports a module of `lib` that few runs need. At every start Deno reads each module that an `import()` names, and
 * fetches its packages, so the name is worked out here. In a package the sources have become JavaScript. Such a module
 * needs the permission to read, and an entry in deno.json's exports.
 */
export function importLate<Module>(path: string): Promise<Module> {
  // deno-lint-ignore layers/one-way
  return import(new URL(`./${path}.${import.meta.url.endsWith(".js") ? "js" : "ts"}`, import.meta.url).href);
}
