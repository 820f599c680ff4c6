/** The page's own files, from `lib/web/page`. */
import { readFileSync } from "node:fs";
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

/** The file that is served as `/page/NAME`, if there is one. A script loses its types. */
export function assetAt(path: string): Asset | undefined {
  const [, name, extension] = /^\/page\/(\w+\.(ts|css|svg))$/.exec(path) ?? [];
  if (!name) return undefined;
  try {
    const text = readFileSync(new URL(`./page/${name}`, import.meta.url), "utf8");
    return { type: TYPES[extension], text: extension === "ts" ? stripTypeScriptTypes(text) : text };
  } catch (error) {
    if ((error as { code?: string }).code === "ENOENT") return undefined;
    throw error;
  }
}
