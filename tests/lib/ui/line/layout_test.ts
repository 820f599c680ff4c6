import assert from "node:assert/strict";
import { layOut, textOf } from "../../../../lib/ui/line/layout.ts";

Deno.test("L-2 a document's lines are each ended, and a balance is filled to its share", () => {
  assert.equal(
    textOf(["a", "", { kind: "balance", left: "L", share: 0.25, right: "R" }]),
    "a\n\nL [#####---------------] R\n",
  );
});

Deno.test("V-1 a detail is indented, and only its paragraph is broken", () => {
  const long = "word ".repeat(20).trim();
  assert.deepEqual(
    layOut([{ kind: "detail", paragraph: long, line: long }]).map((line) => [line.search(/\S/), line.length]),
    [[4, 78], [4, 28], [4, 103]],
  );
});
