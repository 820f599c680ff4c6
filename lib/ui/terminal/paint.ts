import type { Frame } from "./frame.ts";

/** The text that turns one frame into the next on a terminal. Without a frame before, it draws everything. */
export function paint(frame: Frame, before?: Frame): string {
  const { columns, characters, styles } = frame;
  const shown = before?.columns === columns && before.rows === frame.rows ? before : undefined;
  let output = shown ? "" : "\x1b[0m\x1b[2J";
  let style = "";
  let cursor = -1;
  // Whenever a Worker starts, Deno clears the cursor's row and all below it. So the cursor is left on the last row,
  // and that row is always drawn.
  const lastRow = characters.length - columns;
  for (let index = 0; index < characters.length; index++) {
    const character = characters[index];
    const isShown = index < lastRow && character === shown?.characters[index] && styles[index] === shown.styles[index];
    if (character === "" || isShown) continue;
    if (index !== cursor || index % columns === 0) {
      output += `\x1b[${Math.floor(index / columns) + 1};${index % columns + 1}H`;
    }
    if (styles[index] !== style) output += style = styles[index];
    output += character;
    // Terminals disagree about the width of some letters, so the cursor is placed afresh after one.
    cursor = character <= "~" || (character >= "\u2500" && character <= "\u2bff") ? index + 1 : -1;
  }
  return output;
}
