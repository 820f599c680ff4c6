import { Failure } from "../../failure.ts";
import type { GameTree } from "../../gomoku/tree.ts";
import type { Host } from "../../host/host.ts";
import { holdsSeveralGames } from "../../records/read.ts";
import { MAX_RECORD_BYTES } from "../../records/record.ts";
import { printable } from "../../text.ts";
import { type FileFormat, fileFormatOfPath, writeFileContent } from "../../records/write.ts";

export type FileResult =
  | {
    readonly kind: "written";
    readonly path: string;
    readonly replaced: boolean;
    readonly warnings: readonly string[];
    /** It was handed to a browser, which decides where it goes. */
    readonly isDownload?: boolean;
  }
  | { readonly kind: "unnamed" }
  | { readonly kind: "failed"; readonly reason: string };

/** A file's name as it was typed, perhaps in quotes. */
export function unquoted(typedPath: string): string {
  return typedPath.trim().replace(/^(["'])(.*)\1$/, "$2");
}

/** Throws a `Failure` if writing one game to this file would destroy others. */
export function checkMayReplace(host: Host, path: string): void {
  if (!host.hasFile(path, { isPlain: true }) || !holdsSeveralGames(host.readFile(path, MAX_RECORD_BYTES), path)) return;
  throw new Failure(
    "outside",
    `${printable(path)} holds several games, and is unchanged: writing one would destroy the rest. Give another name.`,
  );
}

/** Writes a game in the format that the file's name asks for. The name may be in quotes. */
export function writeRecordFile(host: Host, tree: GameTree, typedPath: string): FileResult {
  const path = unquoted(typedPath);
  if (path === "") return { kind: "unnamed" };
  try {
    const { content, warnings } = writeFileContent(tree, fileFormatOfPath(path));
    const replaced = host.hasFile(path);
    checkMayReplace(host, path);
    host.writeFile(path, content);
    return { kind: "written", path, replaced, warnings };
  } catch (error) {
    if (error instanceof Failure) return { kind: "failed", reason: error.message };
    throw error;
  }
}

export interface Download {
  /** Absent if the format cannot hold the game. */
  readonly file?: { readonly name: string; readonly bytes: Uint8Array };
  readonly result: FileResult;
}

/** A game as a file that is named after a title, with only such characters as every system allows. */
export function downloadOf(tree: GameTree, title: string, format: FileFormat): Download {
  const words = title.replace(/\.[a-z]{3,4}(?= #\d+$|$)/i, "").match(/[\p{L}\p{M}\p{N}_]+/gu) ?? ["game"];
  const name = `${[...words.join("-")].slice(0, 60).join("")}.${format === "moves" ? "txt" : format}`;
  try {
    const { content, warnings } = writeFileContent(tree, format);
    const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
    return {
      file: { name, bytes },
      result: { kind: "written", path: name, replaced: false, warnings, isDownload: true },
    };
  } catch (error) {
    if (error instanceof Failure) return { result: { kind: "failed", reason: error.message } };
    throw error;
  }
}
