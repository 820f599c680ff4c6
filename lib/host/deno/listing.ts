import { attempt } from "./files.ts";
import type { FolderEntry, Listing } from "../host.ts";

/** A link counts as what it leads to, and one that leads nowhere as nothing. Neither do pipes and devices. */
function entryOf(folder: string, name: string): FolderEntry[] {
  try {
    const path = `${folder}/${name}`;
    const { isDirectory, isFile } = attempt("read", path, () => Deno.statSync(path));
    return isDirectory || isFile ? [{ name, isFolder: isDirectory }] : [];
  } catch {
    return [];
  }
}

export function listFolder(path: string): Listing | undefined {
  return attempt("read", path, () =>
    path !== "-" && Deno.statSync(path).isDirectory
      ? {
        realPath: Deno.realPathSync(path),
        entries: [...Deno.readDirSync(path)].flatMap(({ name }) => entryOf(path, name)),
      }
      : undefined);
}
