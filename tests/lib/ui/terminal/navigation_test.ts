import assert from "node:assert/strict";
import { pageKeys } from "../../../../lib/ui/terminal/navigation.ts";

Deno.test("T-6 a page offers scrolling only if it needs it, and help only if it is not help", () => {
  const keys = (options) => pageKeys(options).map(([key]) => key).join(" ");
  assert.deepEqual([keys({ scrolls: true, hasHelp: true }), keys({})], ["j k Esc ? q", "Esc q"]);
});
