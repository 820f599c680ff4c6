/**
 * The ways that a file's bytes may be meant, the likeliest first, with plain line ends. Valid Unicode has one reading.
 * Otherwise an SGF charset is tried, though it may be false, and then Latin-1, which keeps all ASCII in place.
 */
export function readingsOf(bytes: Uint8Array): string[] {
  const wide = wideEncoding(bytes);
  const unicode = wide ? new TextDecoder(wide).decode(bytes) : strictly("utf-8", bytes);
  if (unicode !== undefined) return [tidy(unicode)];

  const latin = new TextDecoder("latin1").decode(bytes).replace(/^ï»¿/, "");
  const charset = /\bCA\s*\[([\w-]{1,30})\]/.exec(latin)?.[1];
  const declared = charset && !/^(utf|ucs|unicode)/i.test(charset) ? strictly(charset, bytes) : undefined;
  return (declared ? [declared, latin] : [latin]).map(tidy);
}

function tidy(text: string): string {
  // deno-lint-ignore no-control-regex -- old editors end a file with Ctrl-Z, and some pad it with NULs.
  return text.replace(/\r\r?\n|\r/g, "\n").replace(/[\ufeff\u200b\x1a\0]/g, "");
}

/** Tells UTF-16 by its byte-order mark, or by the zero bytes that ASCII has in it. */
function wideEncoding(bytes: Uint8Array): string | undefined {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first > 0 && second === 0)) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || (first === 0 && second > 0)) return "utf-16be";
}

function strictly(encoding: string, bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}
