import { Failure } from "../../failure.ts";
import type { GameTree } from "../../gomoku/tree.ts";
import type { Host } from "../../host/host.ts";
import { fileFormatOfPath, writeFileContent } from "../../records/write.ts";

export type FileResult =
  | {
    readonly kind: "written";
    readonly path: string;
    readonly replaced: boolean;
    readonly warnings: readonly string[];
  }
  | { readonly kind: "unnamed" }
  | { readonly kind: "failed"; readonly reason: string };

/** A file's name as it was typed, perhaps in quotes. */
export function unquoted(typedPath: string): string {
  return typedPath.trim().replace(/^(["'])(.*)\1$/, "$2");
}

/** Writes a game in the format that the file's name asks for. The name may be in quotes. */
export function writeRecordFile(host: Host, tree: GameTree, typedPath: string): FileResult {
  const path = unquoted(typedPath);
  if (path === "") return { kind: "unnamed" };
  try {
    const { content, warnings } = writeFileContent(tree, fileFormatOfPath(path));
    const replaced = host.hasFile(path);
    host.writeFile(path, content);
    return { kind: "written", path, replaced, warnings };
  } catch (error) {
    if (error instanceof Failure) return { kind: "failed", reason: error.message };
    throw error;
  }
}
