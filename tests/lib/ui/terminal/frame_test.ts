import assert from "node:assert/strict";
import { blankFrame, rowsOf } from "../../../support/program.ts";

Deno.test("T-4 wide characters are centered and clipped by their columns", () => {
  const frame = blankFrame(10, 2);
  frame.centered(0, "山田\u{20bb7}");
  assert.equal(frame.text(0, 1, "山田太郎", undefined, 5), 4);
  assert.deepEqual(rowsOf(frame), ["  山田\u{20bb7}", "山田"]);
});

Deno.test("T-4 a control character is dropped, and under --ascii any other becomes a question mark", () => {
  const drawn = (isAscii) => {
    const frame = blankFrame(10, 1, { isAscii });
    frame.text(0, 0, "e\u0308\x1b山a");
    return rowsOf(frame)[0];
  };
  assert.deepEqual([drawn(false), drawn(true)], ["ë山a", "??a"]);
});

Deno.test("T-8 a click goes to the topmost target, with its place inside it", () => {
  const frame = blankFrame();
  const clicks = [];
  frame.target({ x: 0, y: 0, width: 9, height: 9 }, (x, y) => clicks.push(`under ${x},${y}`));
  frame.target({ x: 2, y: 3, width: 2, height: 2 }, (x, y) => clicks.push(`over ${x},${y}`));
  for (const x of [3, 4, 9]) frame.click(x, 3);
  assert.deepEqual(clicks, ["over 1,0", "under 4,3"]);
});

Deno.test("T-4 writing over half of a wide character clears the other half", () => {
  const frame = blankFrame(6, 1);
  frame.text(0, 0, "⚫⚪⚫");
  frame.text(1, 0, "ab");
  assert.deepEqual(frame.characters, [" ", "a", "b", " ", "⚫", ""]);
});
