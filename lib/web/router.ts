import type { Open, Route } from "./screen.ts";

/** The way to open the screen at an address. It gives nothing if no route matches. */
export function openerOf(routes: Readonly<Record<string, Route>>, address: string): Open {
  const [, path, query] = /^([^?#]*)\??([^#]*)/.exec(address)!;
  const given = path.split("/");
  const isAny = (part: string): boolean => part.startsWith(":");
  for (const [pattern, route] of Object.entries(routes)) {
    const wanted = pattern.split("/");
    if (wanted.length !== given.length || !wanted.every((part, index) => isAny(part) || part === given[index])) {
      continue;
    }
    const parts = Object.fromEntries(
      wanted.flatMap((part, index) => isAny(part) ? [[part.slice(1), given[index]]] : []),
    );
    return (tab) => route(tab, { parts, query: new URLSearchParams(query) });
  }
  return () => undefined;
}
