import { describeMisreading } from "../../../lib/text.ts";
import assert from "node:assert/strict";

Deno.test("L-1 what was misread is quoted safely, and an empty line is called one", () => {
  assert.deepEqual(["x\x1b", ""].map((typed) => describeMisreading(typed, "a move")), [
    '"x" is not a move.',
    "An empty line is not a move.",
  ]);
});
