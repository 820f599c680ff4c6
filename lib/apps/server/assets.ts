/** The page's own files, from `lib/ui/web/page`. */
import { stripTypeScriptTypes } from "node:module";

export interface Asset {
  readonly type: string;
  readonly text: string;
}

const TYPES: Readonly<Record<string, string>> = {
  ts: "text/javascript; charset=utf-8",
  css: "text/css; charset=utf-8",
  svg: "image/svg+xml",
};

const loaded = new Map<string, Asset>();

/** The file that is served as `/page/NAME`, if there is one. A script loses its types. */
export async function assetAt(path: string): Promise<Asset | undefined> {
  const [, name, extension] = /^\/page\/((?:styles\/)?\w+\.(ts|css|svg))$/.exec(path) ?? [];
  if (!name || loaded.has(name)) return loaded.get(name);
  // `fetch` reads from beside the program, whether that is run from files or from a URL.
  const response = await fetch(new URL(`../../ui/web/page/${name}`, import.meta.url)).catch(() => undefined);
  const text = await response?.text();
  if (!response?.ok) return undefined;
  loaded.set(name, { type: TYPES[extension], text: extension === "ts" ? stripTypeScriptTypes(text!) : text! });
  return loaded.get(name);
}
