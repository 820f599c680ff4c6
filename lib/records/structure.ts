/** Tells formats by their structure. A title, a name or a comment may contain anything, so those never decide. */
import { isTagOrMoves } from "./text/move_list_file.ts";
import { isPsq } from "./text/psq.ts";
import { headOf } from "./text/lines.ts";

const KINDS: readonly (readonly [start: string, kind: string])[] = [
  ["PK\x03\x04", "a zip archive"],
  ["\x1f\x8b", "a gzip archive"],
  ["Rar!\x1a", "a RAR archive"],
  ["7z\xbc\xaf", "a 7z archive"],
  ["\x04\x22\x4d\x18", "an LZ4 archive"],
  ["\x89PNG", "a PNG image"],
  ["\xff\xd8\xff", "a JPEG image"],
  ["GIF87a", "a GIF image"],
  ["GIF89a", "a GIF image"],
  ["%PDF-", "a PDF document"],
  ["SQLite format 3\0", "an SQLite database"],
  ["\x7fELF", "a program"],
];

/** What a file is, if it is of a well-known kind that holds no game. */
export function otherKindOf(bytes: Uint8Array): string | undefined {
  const start = String.fromCharCode(...bytes.subarray(0, 16));
  return KINDS.find(([signature]) => start.startsWith(signature))?.[1];
}

/** Whether it has control characters that no title would. */
export function isBinary(text: string): boolean {
  // deno-lint-ignore no-control-regex -- they are what is looked for.
  return /[\x01-\x06\x0e-\x19\x1c-\x1f]/.test(text.slice(0, 4096));
}

/** An object that begins with a field, or is cut short before one. */
export function isJson(text: string): boolean {
  return /^\s*\{\s*(?:"[^"\n]*(?:"\s*(?::|$)|$)|\}\s*$|$)/.test(text);
}

/** SGF allows text before a game, so one that begins inside a line counts unless the file has another structure. */
export function isSgf(text: string): boolean {
  if (isJson(text) || !/\(\s*;/.test(text)) return false;
  const head = headOf(text);
  const first = head.find(({ start }) => /^\s*\(\s*;[\s;(]*\w+\s*\[/.test(text.slice(start, start + 1000)));
  // A title that quotes a game has it all on its line, and then come the moves.
  const isQuote = first && /\)[^()]*$/.test(first.text.slice(-1000)) && !/\]\s*\)*$/.test(first.text.slice(-1000));
  return (first && !isQuote) || !(isPsq(head) || head.some(isTagOrMoves));
}
