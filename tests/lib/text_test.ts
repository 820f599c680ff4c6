import assert from "node:assert/strict";
import { formatChance, formatNumber, formatSigned, listed, plural, printable, quoted } from "../../lib/text.ts";

Deno.test("R-6 outside text loses its control characters, and a long quotation is cut", () => {
  assert.equal(printable("a\x1b[2J\u202eb\r\nc"), "a[2Jb c");
  assert.equal(quoted("x".repeat(99)), `"${"x".repeat(37)}..."`);
});

Deno.test("C-4 numbers have commas, and no sign once they round to nothing", () => {
  assert.deepEqual([formatNumber(-1234567.89, 1), formatNumber(-0.01), formatSigned(5), formatSigned(0.01)], [
    "-1,234,567.9",
    "0",
    "+5",
    "0",
  ]);
  assert.deepEqual([plural(1, "move"), plural(1000, "move"), listed(["a", "b", "c"], "or")], [
    "1 move",
    "1,000 moves",
    "a, b or c",
  ]);
});

Deno.test("C-4 a chance that is neither none nor certain never shows as either", () => {
  assert.deepEqual([0, 1e-6, 0.5, 1 - 1e-6, 1].map((chance) => formatChance(chance)), [
    "0.0%",
    "<0.1%",
    "50.0%",
    ">99.9%",
    "100.0%",
  ]);
});
