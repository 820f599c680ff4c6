import assert from "node:assert/strict";
import { promptAfter } from "../../../../lib/ui/terminal/prompt.ts";

function answered(prompt, ...keys) {
  let answer;
  const left = keys.reduce(promptAfter, { ...prompt, onAnswer: (text) => answer = text });
  return [answer, left?.text];
}

Deno.test("T-2 a typed answer can be edited, given or called off", () => {
  assert.deepEqual(answered({ text: "ab" }, "backspace", "up", "c", "enter"), ["ac", undefined]);
  assert.deepEqual(answered({ text: "ab" }, "ctrl-u", "c"), [undefined, "c"]);
  assert.deepEqual(answered({ text: "ab" }, "escape"), [undefined, undefined]);
});

Deno.test("T-2 only y is yes", () => {
  assert.deepEqual(["y", "Y", "n", "enter"].map((key) => answered({}, key)[0]), ["y", "Y", undefined, undefined]);
});
