import assert from "node:assert/strict";
import fc from "npm:fast-check@4.3.0";
import { OutputClosed } from "../../../../lib/failure.ts";
import { linesOf, writeAll } from "../../../../lib/host/deno/streams.ts";

const encode = (text) => new TextEncoder().encode(text);
const linesIn = (chunks) => Array.fromAsync(linesOf(ReadableStream.from(chunks)));

Deno.test("P-3 lines end at LF, CR LF or CR, wherever the stream is cut", async () => {
  const texts = fc.string({ unit: fc.constantFrom("a", "天", "\r", "\n") });
  const property = fc.asyncProperty(texts, fc.integer({ min: 1, max: 4 }), async (text, size) => {
    const bytes = encode(text);
    const chunks = Array.from({ length: bytes.length }, (_, index) => bytes.slice(index * size, (index + 1) * size));
    const expected = text.split(/\r\n|\r|\n/);
    assert.deepEqual(await linesIn(chunks), expected.at(-1) === "" ? expected.slice(0, -1) : expected);
  });
  await fc.assert(property, { seed: 3, numRuns: 300 });
});

Deno.test("P-3 a byte-order mark is not part of the first line", async () => {
  assert.deepEqual(await linesIn([encode("\ufeffSTART 15\n")]), ["START 15"]);
});

Deno.test("P-3 a line is given at its CR, while the stream is still open", async () => {
  let controller;
  const lines = linesOf(new ReadableStream({ start: (given) => controller = given }));
  controller.enqueue(encode("a\r"));
  assert.equal((await lines.next()).value, "a");
  controller.enqueue(encode("\nb"));
  controller.close();
  assert.deepEqual(await Array.fromAsync(lines), ["b"]);
});

Deno.test("P-3 an endless line is cut off, and the lines after it are whole", async () => {
  const chunk = encode("x".repeat(1 << 16));
  const lines = await linesIn([...new Array(200).fill(chunk), encode("\nnext"), chunk, encode("\n")]);
  assert.deepEqual(lines.map(({ length }) => length), [1 << 20, 4 + (1 << 16)]);
});

Deno.test("P-3 a stream that fails is not taken as one that ended", async () => {
  const stream = new ReadableStream({ pull: (controller) => controller.error(new Error("unplugged")) });
  await assert.rejects(Array.fromAsync(linesOf(stream)), /unplugged/);
});

Deno.test("C-5 all of a text is written to a pipe that is slow or non-blocking", () => {
  const written = [];
  let calls = 0;
  const writeSync = ([byte]) => {
    if (calls++ % 2 === 0) throw new Deno.errors.WouldBlock();
    written.push(byte);
    return 1;
  };
  writeAll({ writeSync }, "a天");
  assert.deepEqual(written, [...encode("a天")]);
});

Deno.test("C-5 a broken pipe means that the reader has gone", () => {
  const writeSync = () => {
    throw new Deno.errors.BrokenPipe();
  };
  assert.throws(() => writeAll({ writeSync }, "a"), OutputClosed);
});
