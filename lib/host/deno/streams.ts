import { OutputClosed } from "../../failure.ts";

/** No sensible line is this long, and a stream with no line ends must not fill the memory. */
const LONGEST_LINE = 1 << 20;

interface Writer {
  writeSync(bytes: Uint8Array): number;
}

export function bytesOf(content: string | Uint8Array): Uint8Array {
  return typeof content === "string" ? new TextEncoder().encode(content) : content;
}

export function writeAll(writer: Writer, content: string | Uint8Array): void {
  const bytes = bytesOf(content);
  for (let written = 0; written < bytes.length;) {
    try {
      written += writer.writeSync(bytes.subarray(written));
    } catch (error) {
      // Another program can leave a shared pipe or terminal non-blocking.
      if (error instanceof Deno.errors.WouldBlock) continue;
      throw error instanceof Deno.errors.BrokenPipe ? new OutputClosed() : error;
    }
  }
}

/** The stream's text, with each line cut off a chunk past `LONGEST_LINE`. `node:readline` has no limit of its own. */
async function* boundedText(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  const decoder = new TextDecoder();
  let sinceLineEnd = 0;
  for await (const chunk of chunks) {
    const text = decoder.decode(chunk, { stream: true });
    const lastEnd = Math.max(text.lastIndexOf("\n"), text.lastIndexOf("\r"));
    if (lastEnd >= 0 || sinceLineEnd < LONGEST_LINE) yield text;
    sinceLineEnd = lastEnd >= 0 ? text.length - lastEnd - 1 : sinceLineEnd + text.length;
  }
}

/** Splits a stream at LF, CR LF or CR. A line is given as soon as it ends, without waiting to see what follows a CR. */
export async function* linesOf(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  // Loading these takes 14 ms, which commands that read no lines need not wait for.
  const [{ createInterface }, { Readable }] = await Promise.all([import("node:readline"), import("node:stream")]);
  const input = Readable.from(boundedText(chunks), { objectMode: false });
  try {
    yield* createInterface({ input, crlfDelay: Infinity });
  } finally {
    input.destroy();
  }
}

/** Deno's own stream reads a Windows console in its code page, and takes Ctrl-Z for the end. Node's does neither. */
export function standardInput(): { readonly chunks: AsyncIterable<Uint8Array>; setRaw(isRaw: boolean): void } {
  return Deno.build.os === "windows" && Deno.stdin.isTerminal()
    ? { chunks: globalThis.process.stdin, setRaw: (isRaw) => globalThis.process.stdin.setRawMode(isRaw) }
    : { chunks: Deno.stdin.readable, setRaw: (isRaw) => Deno.stdin.setRaw(isRaw) };
}
