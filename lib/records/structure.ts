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
  ["MZ\x90\0", "a Windows program"],
  ["\xfd7zXZ", "an xz archive"],
  ["\x28\xb5\x2f\xfd", "a Zstandard archive"],
  ["\xd0\xcf\x11\xe0", "an Office document"],
  ["{\\rtf", "an RTF document"],
];

/** Formats that have no signature, by their extensions. Fives neither reads nor writes them as records. */
const NAMED_KINDS: readonly (readonly [RegExp, string])[] = [
  [/\.db$/, "a database of positions, of Rapfi or Yixin-Board"],
  [/\.(bdt|buf|pdb|rdf|ren|renjs|rnj|wzq)$/, "in the format of an older renju program"],
  [/\.(html?|xml|css|js)$/, "part of a web page"],
  [/\.(jpe?g|gif|bmp|webp|tiff?|avif|heic|ico|eps|png|svg)$/, "a picture"],
  [/\.(pdf|docx?|odt|rtf|xlsx?|ods|pptx?|tex)$/, "a document"],
  [/\.(zip|gz|bz2|xz|7z|rar|tar|lz4)$/, "an archive"],
];

/** What a file's name, in lower case, says that it is, if that is nothing that holds a game. */
export function kindNamed(name: string): string | undefined {
  return NAMED_KINDS.find(([pattern]) => pattern.test(name))?.[1];
}

/** Rapfi's database may be packed, and is then known only by its name. */
export function isPositionDatabase(bytes: Uint8Array, name: string): boolean {
  return name.endsWith(".db") && [undefined, "an LZ4 archive"].includes(otherKindOf(bytes)) &&
    bytes.subarray(0, 64).includes(0);
}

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
