import type { Open, Place, Route } from "./screen.ts";

/** The way to open the screen at an address. It gives nothing if no route matches. */
export function openerOf(routes: Readonly<Record<string, Route>>, address: string): Open {
  const { pathname, searchParams: query } = new URL(`http://fives${address}`);
  for (const [pattern, route] of Object.entries(routes)) {
    const match = new RegExp(`^${pattern.replace(/:(\w+)/g, "(?<$1>[^/]+)")}$`).exec(pathname);
    const parts: Place["parts"] | null = match && { ...match.groups };
    if (parts) return (tab) => route(tab, { parts, query });
  }
  return () => undefined;
}
