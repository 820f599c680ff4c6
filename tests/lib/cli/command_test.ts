import assert from "node:assert/strict";
import { helpFor } from "../../../lib/cli/command.ts";
import { layOut } from "../../../lib/plain/layout.ts";

Deno.test("C-2 help lists a command's options, --help among them, and the commands under it", () => {
  const command = { name: "a", summary: "do it", operands: "FILE", options: { n: ["N", "how many"] } };
  assert.deepEqual(layOut(helpFor(command, [{ name: "a b", summary: "do more" }])).filter(Boolean), [
    "fives a: do it",
    "Usage: fives a FILE [options]",
    "Options:",
    "  --n N    how many",
    "  --help   show this help",
    "Commands:",
    "  a b  do more",
  ]);
});
