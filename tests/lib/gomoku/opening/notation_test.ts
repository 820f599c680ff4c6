import assert from "node:assert/strict";
import { formatStep, parseStep } from "../../../../lib/gomoku/opening/notation.ts";

Deno.test("O-5 a step is read however it is typed, and nonsense is none", () => {
  const typed = ["H8", " Swap ", "stay", "more", "declare  12", "offer g7,J9; k10l11"];
  assert.equal(typed.map(parseStep).map(formatStep).join("/"), "h8/swap/stay/more/declare 12/offer g7 j9 k10 l11");
  for (const text of ["", "swap now", "declare", "declare 2 3", "declare 1.5", "offer g7 x", "h8 i9"]) {
    assert.equal(parseStep(text), undefined, text);
  }
});
