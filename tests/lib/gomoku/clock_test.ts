import assert from "node:assert/strict";
import {
  addIncrement,
  createClock,
  flagFallen,
  formatTimeControl,
  formatTimeLeft,
  parseTimeControl,
  runClock,
  timeLeft,
} from "../../../lib/gomoku/clock.ts";

Deno.test("G-10 a time control is read with its units, and written back in the shortest", () => {
  assert.deepEqual(parseTimeControl("5m+3s"), { base: 300_000, increment: 3000 });
  const typed = ["5m", "5s+50ms", " 1.5M + 0 ", "1h+0.5s"];
  assert.deepEqual(typed.map(parseTimeControl).map(formatTimeControl), ["5m", "5s+50ms", "90s", "60m+500ms"]);
  for (const text of ["", "5", "5+3", "5m+3", "5m+", "0s", "-1m", "25h", "1m+25h", "1m+1s+1s", "+3s"]) {
    assert.equal(parseTimeControl(text), undefined, text);
  }
});

Deno.test("G-10 only the running clock loses time, and a stopped one none", () => {
  const first = runClock(createClock({ base: 1000, increment: 50 }), 0, 7000);
  const second = addIncrement(runClock(first, 1, 7300), 0);
  assert.deepEqual([0, 1].map((player) => timeLeft(second, player, 7400)), [750, 900]);
  assert.deepEqual([8299, 8300].map((now) => flagFallen(second, now)), [undefined, 1]);
  const stopped = runClock(second, undefined, 7400);
  assert.deepEqual([timeLeft(stopped, 1, 99_000), flagFallen(stopped, 99_000)], [900, undefined]);
});

Deno.test("G-10 the face shows tenths near the end, and zero only when no time is left", () => {
  assert.equal(
    [0, 1, 9400, 9950, 59_001, 247_000, 3_900_000].map(formatTimeLeft).join(" "),
    "0:00.0 0:00.1 0:09.4 0:10 1:00 4:07 1:05:00",
  );
});
