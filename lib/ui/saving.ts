/** Writing a record for a player, and what is said of that. */
import { Failure } from "../failure.ts";
import type { GameTree } from "../gomoku/tree.ts";
import type { Host } from "../host/host.ts";
import { holdsSeveralGames } from "../records/read.ts";
import { MAX_RECORD_BYTES } from "../records/record.ts";
import { type FileFormat, formatOfPath, writeFileContent } from "../records/write.ts";
import { printable } from "../text.ts";
import { describeNote, type FrontEnd } from "./notes.ts";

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

/** Writes a game in the format that the file's name asks for, or throws a `Failure`. It gives what to say. */
export function saveRecord(host: Host, tree: GameTree, path: string, frontEnd: FrontEnd): string {
  if (path === "") {
    throw new Failure("usage", "Name a file to save to, like game.sgf, game.psq, game.txt or game.json.");
  }
  const { content, warnings } = writeFileContent(tree, formatOfPath(path));
  const done = `Saved to ${printable(path)}${host.hasFile(path) ? ", replacing the old file" : ""}.`;
  checkMayReplace(host, path);
  host.writeFile(path, content);
  return [done, ...warnings.map((note) => describeNote(note, frontEnd))].join(" ");
}

/** A game as a file that is named after a title, with only such characters as every system allows. */
export function downloadOf(
  tree: GameTree,
  title: string,
  format: FileFormat,
): { name: string; bytes: Uint8Array; said: string } {
  const words = title.replace(/\.[a-z]{3,4}(?= #\d+$|$)/i, "").match(/[\p{L}\p{M}\p{N}_]+/gu) ?? ["game"];
  const name = `${[...words.join("-")].slice(0, 60).join("")}.${format === "moves" ? "txt" : format}`;
  const { content, warnings } = writeFileContent(tree, format);
  const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
  return {
    name,
    bytes,
    said: [`Downloading ${name}.`, ...warnings.map((note) => describeNote(note, "web"))].join(" "),
  };
}
