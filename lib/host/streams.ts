import { OutputClosed } from "../failure.ts";

/** No sensible line is this long, and a stream with no line ends must not fill the memory. */
const LONGEST_LINE = 1 << 20;

interface Writer {
  writeSync(bytes: Uint8Array): number;
}

export function writeAll(writer: Writer, text: string): void {
  const bytes = new TextEncoder().encode(text);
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

/** Splits a stream at LF, CR LF or CR. A line is given as soon as it ends, without waiting to see what follows a CR. */
export async function* linesOf(stream: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  const decoder = new TextDecoder();
  let rest = "";
  let wasReturn = false;
  for await (const chunk of stream) {
    const text = decoder.decode(chunk, { stream: true });
    const lines = (rest + (wasReturn ? text.replace(/^\n/, "") : text)).split(/\r\n|\r|\n/);
    wasReturn = text.endsWith("\r");
    rest = lines.pop()!.slice(0, LONGEST_LINE);
    yield* lines;
  }
  if (rest !== "") yield rest;
}
