import assert from "node:assert/strict";
import { formatPoint } from "../../../../../lib/gomoku/coordinates.ts";
import { BoardKeys } from "../../../../../lib/ui/terminal/board/keys.ts";
import { BoardView } from "../../../../../lib/ui/terminal/board/view.ts";
import { after } from "../../../../support/games.ts";

/** `~` is a pause. */
function typed(text, side = 25) {
  const events = [];
  let timer;
  const app = { after: (_, work) => (timer = work, () => timer = undefined), quit: () => events.push("quit") };
  const play = (point) => events.push(formatPoint(point));
  const commands = {
    u: () => (events.push("undo"), () => events.push("cancel")),
    t: () => void events.push("hint"),
    x: () => void (keys.prompt = { question: "Resign?", onAnswer: () => events.push("resign") }),
    w: () => void (keys.prompt = { question: "Write to:", text: "", onAnswer: (path) => events.push(path) }),
  };
  const press = (key) => Object.hasOwn(commands, key) && (commands[key]() ?? (() => {}));
  const keys = new BoardKeys(app, new BoardView(after("", { rows: side, columns: side }), play), press, play);
  for (const key of text) key === "~" ? timer?.() : keys.key({ "\r": "enter", "\x1b": "escape" }[key] ?? key);
  return [...events, ...keys.message ? [keys.message.text] : []];
}

Deno.test("T-2 every column of the widest board can be typed, and nothing else comes of it", () => {
  for (let column = 0; column < 1000; column++) {
    const point = formatPoint({ row: 501, column });
    const events = typed(`${point.replace(/^g(?=[a-z])/, "G")}\r`, 1000);
    assert.deepEqual(events, point[0] === "u" ? ["undo", "cancel", point] : [point]);
  }
});

Deno.test("T-2 a letter that cannot be taken back waits for a row, on a board that has its column", () => {
  const cases = [
    ["q10\r", 19, "q10"],
    ["q~", 19, "quit"],
    ["qq", 19, "quit"],
    ["q\r", 19, "quit"],
    ["q\x1b~", 19, ""],
    ["q", 15, "quit"],
    ["t", 19, "hint"],
    ["tt~", 25, "hint"],
    ["t~", 25, "hint"],
    ["xy", 25, "resign"],
    ["xy~", 1000, "resign"],
    ["uu~", 1000, "undo undo"],
    ["hb~5\r", 1000, "hb5"],
    ["gh8\r\r", 1000, "h8"],
    ["w1.sgf\r", 19, "1.sgf"],
    ["wall.sgf\r", 1000, "all.sgf"],
  ];
  for (const [keys, side, events] of cases) assert.equal(typed(keys, side).join(" "), events, keys);
});

Deno.test("T-2 a command's letter acts at once, and is cancelled if a digit follows", () => {
  assert.deepEqual([typed("u"), typed("u12\r"), typed("h8\r")], [["undo"], ["undo", "cancel", "u12"], ["h8"]]);
});

Deno.test("T-2 a typed point that is none, or is off the board, is explained and not played", () => {
  assert.deepEqual([typed(":hello\r"), typed("Z99\r")], [['"hello" is not a point like h8.'], [
    "z99 is off the board, which runs from a1 to y25.",
  ]]);
});
