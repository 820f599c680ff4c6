import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { Failure } from "../../../lib/failure.ts";
import { Random } from "../../../lib/random.ts";
import { readRecord } from "../../../lib/records/read.ts";
import { assertFails } from "../../support/assertions.ts";
import { movesOf, read, SAMPLES } from "../../support/sample_records.ts";

Deno.test("R-1 every format is told from its content, in any encoding and line ending", () => {
  for (const sample of Object.values(SAMPLES)) {
    const windows = `\ufeff\n${sample.replaceAll("\n", "\r\n\r\n")}`;
    const wide = Buffer.from(windows, "utf16le");
    const unmarked = wide.subarray(2);
    for (const form of [sample, windows, sample.replaceAll("\n", "\r"), wide, Buffer.from(wide).swap16(), unmarked]) {
      assert.equal(movesOf(form), "h8 i9 j10", sample);
    }
  }
});

Deno.test("R-3 an empty file and a huge one are refused", () => {
  assertFails(() => read(""), /empty/);
  assertFails(() => readRecord(new Uint8Array(256 * 1024 * 1024 + 1)), /256 MB/);
});

Deno.test("R-5 a damaged record is read or refused, and never crashes its reader", () => {
  const random = new Random(5);
  for (let run = 0; run < 6000; run++) {
    const bytes = [...Buffer.from(random.pick(Object.values(SAMPLES)))];
    const anyByte = () => random.pick([random.below(256), random.pick(bytes) ?? 0]);
    for (let edits = 1 + random.below(4); edits > 0; edits--) {
      bytes.splice(random.below(bytes.length), random.below(3), ...Array.from({ length: random.below(3) }, anyByte));
    }
    try {
      assert(read(bytes).game.settings.rows >= 3);
    } catch (error) {
      assert(error instanceof Failure && !/\p{Cc}/u.test(error.message), `${Buffer.from(bytes)}: ${error.stack}`);
    }
  }
});
