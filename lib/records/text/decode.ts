import { legacyHookDecode } from "npm:@exodus/bytes@1.16.0/encoding-lite.js";

/** The text of a file: by its byte-order mark, else as UTF-8. A byte that means nothing becomes U+FFFD. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes, "utf-8");
}

const PIECE = 1 << 16;

/** The text with LF for every line end, and without the invisible characters that editors and web pages leave. */
export function tidyText(text: string): string {
  // deno-lint-ignore no-control-regex -- old editors end a file with Ctrl-Z, and some pad it with NULs.
  const visible = replaceInPieces(text, /[\ufeff\u200b\x1a\0]+/g, "");
  return replaceInPieces(visible, /\r\r?\n|\r/g, "\n");
}

/** One replacement holds all its matches at once, and a large file may have too many. A piece never splits CR LF. */
export function replaceInPieces(text: string, pattern: RegExp, replacement: string): string {
  if (text.search(pattern) < 0) return text;
  const pieces: string[] = [];
  for (let start = 0, end; start < text.length; start = end) {
    end = start + PIECE;
    end += /^\r?\n|^[\udc00-\udfff]/.exec(text.slice(end, end + 2))?.[0].length ?? 0;
    pieces.push(text.slice(start, end).replace(pattern, replacement));
  }
  return pieces.join("");
}
