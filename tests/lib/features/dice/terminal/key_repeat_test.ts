import assert from "node:assert/strict";
import { KeyRepeat } from "../../../../../lib/features/dice/terminal/key_repeat.ts";

function presses(times) {
  const key = new KeyRepeat();
  return times.map((time) => key.press(time));
}

Deno.test("D-10 a held key is fresh only once, whatever the keyboard's delay and rate", () => {
  for (const [delay, gap] of [[200, 30], [250, 33], [500, 83], [660, 40]]) {
    const repeats = Array.from({ length: 40 }, (_, count) => delay + count * gap);
    assert.equal(presses([0, ...repeats]).lastIndexOf("fresh"), 0);
  }
});

Deno.test("D-10 a player who taps quickly is never put off twice running", () => {
  assert.deepEqual(presses([0, 300, 600, 900, 2000]), ["fresh", "soon", "fresh", "soon", "fresh"]);
});
