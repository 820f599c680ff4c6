import assert from "node:assert/strict";
import { formatPoint } from "../../../../lib/gomoku/coordinates.ts";
import { BoardKeys } from "../../../../lib/tui/gomoku/board_keys.ts";
import { BoardView } from "../../../../lib/tui/gomoku/board_view.ts";
import { after } from "../../../support/games.ts";

function typed(text) {
  const events = [];
  const play = (point) => events.push(formatPoint(point));
  const undo = () => (events.push("undo"), () => events.push("cancel"));
  const keys = new BoardKeys(new BoardView(after("", { rows: 25, columns: 25 }), play), { u: undo }, play);
  for (const key of text) keys.key(key === "\r" ? "enter" : key);
  return [...events, ...keys.message ? [keys.message.text] : []];
}

Deno.test("T-2 a command's letter acts at once, and is cancelled if a digit follows", () => {
  assert.deepEqual([typed("u"), typed("u12\r"), typed("h8\r")], [["undo"], ["undo", "cancel", "u12"], ["h8"]]);
});

Deno.test("T-2 a typed point that is none, or is off the board, is explained and not played", () => {
  assert.deepEqual([typed(":hello\r"), typed("Z99\r")], [['"hello" is not a point like h8.'], [
    "z99 is off the board, which runs from a1 to y25.",
  ]]);
});
