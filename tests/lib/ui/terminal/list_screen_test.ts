import assert from "node:assert/strict";
import { ListScreen } from "../../../../lib/ui/terminal/list_screen.ts";
import { blankFrame, rowsOf } from "../../../support/program.ts";

function listOf(count) {
  const opened = [];
  const rows = Array.from({ length: count }, (_, index) => ({ label: `row ${index}`, open: () => opened.push(index) }));
  return { opened, screen: new ListScreen({}, { title: "List", rows: () => rows }) };
}

Deno.test("T-6 the selection goes round, and Enter opens its row", () => {
  const { screen, opened } = listOf(3);
  for (const key of ["up", "enter", "down", "j", " "]) screen.key(key);
  assert.deepEqual(opened, [2, 1]);
});

Deno.test("T-6 a long list scrolls to its selection, and a click opens the row that is shown", () => {
  const { screen, opened } = listOf(50);
  const frame = blankFrame();
  screen.key("up");
  screen.draw(frame);
  frame.click(40, rowsOf(frame).findIndex((row) => row.endsWith("> row 49")) - 1);
  assert.deepEqual(opened, [48]);
});
