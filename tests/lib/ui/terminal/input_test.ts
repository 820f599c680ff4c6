import assert from "node:assert/strict";
import { InputParser } from "../../../../lib/ui/terminal/input.ts";

const BYTES = new TextEncoder().encode(
  "a\x1b[A\x1bOB\x1b[1;2C\x1b[6~\x1b[<0;3;4M\x1b[<0;3;4m\x1b[<65;1;1M\x1b[99zé\x1b[M #$\x03",
);

Deno.test("T-1 keys and mouse reports are read, and unknown ones are dropped", () => {
  assert.deepEqual(new InputParser().feed(BYTES).map((event) => event.key ?? Object.values(event).join()), [
    "a",
    "up",
    "down",
    "shift-right",
    "page-down",
    "click,2,3",
    "wheel,0,1",
    "é",
    "click,2,3",
    "ctrl-c",
  ]);
});

Deno.test("T-1 input that comes a byte at a time means the same", () => {
  const parser = new InputParser();
  assert.deepEqual([...BYTES].flatMap((byte) => parser.feed(Uint8Array.of(byte))), new InputParser().feed(BYTES));
});

Deno.test("T-1 a lone escape byte is the Escape key only once nothing has followed it", () => {
  const parser = new InputParser();
  assert.deepEqual([parser.feed(Uint8Array.of(27)), parser.flush()], [[], [{ type: "key", key: "escape" }]]);
});

Deno.test("T-1 a mouse's side buttons, and any key with Alt, do nothing", () => {
  const read = (text) => new InputParser().feed(new TextEncoder().encode(text)).map(({ key, type }) => key ?? type);
  assert.deepEqual(read("\x1b[<128;3;4M\x1b[<129;3;4M\x1bq\x1bé\x1b\r\x1b[1;3A\x1b\x1b[Az"), ["z"]);
  assert.deepEqual(read("\x1b\x03\x1b\x1b[<0;3;4M"), ["escape", "ctrl-c", "escape", "click"]);
});
