import { isAbsolute, join } from "node:path";
import { Failure } from "../../../failure.ts";
import type { Host } from "../../../host/host.ts";

function exists(host: Host, path: string): boolean {
  try {
    return host.hasFile(path) || host.listFolder(path) !== undefined;
  } catch (error) {
    if (error instanceof Failure) return false;
    throw error;
  }
}

/** A path as it is typed, or as a terminal types a file that is dropped on it: perhaps quoted, or from `~`. */
export function typedPath(host: Host, folder: string, typed: string): string {
  const locate = (path: string): string => {
    if (host.userFolder && /^~($|[/\\])/.test(path)) return join(host.userFolder, path.slice(1));
    // A file called `-` must not be taken for standard input.
    return isAbsolute(path) ? path : join(folder, path).replace(/^-$/, "./-");
  };
  const path = typed.trim().replace(/^(["'])(.*)\1$/, "$2");
  const unescaped = path.replace(/\\([ ()&'])/g, "$1");
  // The key that asks for a path is `/`, so one that is pasted straight in has lost its first character.
  return [path, unescaped, `/${unescaped}`].map(locate).find((path) => exists(host, path)) ?? locate(unescaped);
}
