import assert from "node:assert/strict";
import { layOut } from "../../../lib/plain/layout.ts";
import { helpPage, pageKeys } from "../../../lib/present/navigation.ts";

Deno.test("T-6 a page offers scrolling only if it needs it, and help only if it is not help", () => {
  const keys = (options) => pageKeys(options).map(([key]) => key).join(" ");
  assert.deepEqual([keys({ scrolls: true, hasHelp: true }), keys({})], ["j k Esc ? q", "Esc q"]);
});

Deno.test("T-6 a page of help has its keys in columns, and then its note", () => {
  assert.deepEqual(layOut(helpPage({ title: "", keys: [["a", "one"], ["Esc", "two"]], note: "Note." }).blocks), [
    "a    one",
    "Esc  two",
    "",
    "Note.",
  ]);
});
