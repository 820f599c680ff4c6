import { fileURLToPath } from "node:url";
import assert from "node:assert/strict";
import { hostileFile } from "../../../bench/large_records.ts";
import { readRecord } from "../../../lib/records/read.ts";
import { assertFails } from "../../support/assertions.ts";

Deno.test("R-5 every reader reads or refuses damaged and hostile files, in a small heap and in good time", async () => {
  const script = fileURLToPath(new URL("../../support/fuzz_records.ts", import.meta.url));
  const { success, stdout, stderr } = await new Deno.Command(Deno.execPath(), {
    args: ["run", "-A", "--v8-flags=--max-old-space-size=128", script],
    signal: AbortSignal.timeout(90_000),
  }).output();
  assert(success, new TextDecoder().decode(stderr));
  const [read, refused] = JSON.parse(new TextDecoder().decode(stdout));
  assert(read > 500 && refused > 500, `${read} read and ${refused} refused`);
});

Deno.test("R-3 too many nodes are refused by the name of the limit", () => {
  for (const shape of ["sgf: empty nodes", "list: joined moves", "list: line ends"]) {
    assertFails(() => readRecord(hostileFile(shape, 15e6)), /five million nodes/);
  }
  assertFails(() => readRecord(hostileFile("lib: one line", 100_000_100)), /50 million nodes/);
});
