/** Parts that several screens share. */
import type { KeyHint, Message } from "../../session/message.ts";
import { wrapped } from "../line/columns.ts";
import type { Frame, Rectangle } from "./frame.ts";
import type { Shell } from "./screen.ts";
import { PALETTE, type Style, styleOf, STYLES } from "./style.ts";

/** In a wide window the footer stays under the middle, where the player is looking. */
const FOOTER_WIDTH = 120;

/** The rows that `drawFooter` takes. */
export function footerHeight({ rows }: Frame): number {
  return rows >= 16 ? 3 : 2;
}

/** A message, and under it the keys, which can be clicked. The last two keys are kept when not all fit. */
export function drawFooter(frame: Frame, app: Shell, message: Message | undefined, keys: readonly KeyHint[]): void {
  const said: Message = app.warning ? { text: app.warning, tone: "error" } : message ?? { text: "" };
  const left = Math.max(1, (frame.columns - FOOTER_WIDTH) >> 1);
  const lines = wrapped(said.text, frame.columns - 2 * left).slice(0, frame.rows >> 1);
  // A long message covers the foot of what is above, rather than be cut.
  const top = frame.rows - 1 - Math.max(lines.length, footerHeight(frame) - 1);
  frame.fill({ x: 0, y: top, width: frame.columns, height: frame.rows - 1 - top }, STYLES.text);
  frame.target({ x: 0, y: top, width: frame.columns, height: frame.rows - top }, () => {});
  lines.forEach((line, index) => frame.text(left, top + index, line, styleOf(said)));

  const y = frame.rows - 1;
  const widthOf = ([key, label]: KeyHint): number => key.length + label.length + 3;
  const shown = [...keys];
  while (shown.length > 2 && shown.reduce((sum, hint) => sum + widthOf(hint), 0) > frame.columns + 1 - left) {
    shown.splice(-3, 1);
  }
  frame.fill({ x: 0, y, width: frame.columns, height: 1 }, STYLES.bar);
  shown.reduce((x, hint) => {
    const [key, label] = hint;
    frame.text(frame.text(x, y, key, STYLES.barKey) + 1, y, label, STYLES.bar);
    const pressed = { Enter: "enter", Esc: "escape", Space: " ", Tab: "tab" }[key] ?? key;
    frame.target(
      { x, y, width: widthOf(hint) - 2, height: 1 },
      () => app.clickKey(pressed),
    );
    return x + widthOf(hint);
  }, left);
}

/** A bar filled from the left to a share of its width. */
export function drawBar(
  frame: Frame,
  { x, y, width }: Omit<Rectangle, "height">,
  share: number,
  colors: readonly number[] = [PALETTE.accent, PALETTE.track],
): void {
  const filled = Math.round(width * share);
  const [full, empty] = frame.look.hasColor ? "  " : "#-";
  frame.text(x, y, full.repeat(filled), { paper: colors[0] });
  frame.text(x + filled, y, empty.repeat(width - filled), { paper: colors[1] });
}

/** Writes wrapped text inside an area, and returns the row after it. */
export function drawParagraph(frame: Frame, { x, y, width, height }: Rectangle, text: string, style: Style): number {
  const lines = wrapped(text, width).slice(0, Math.max(0, height));
  lines.forEach((line, index) => frame.text(x, y + index, line, style, width));
  return y + lines.length;
}

/** Text that is too long for its place ends in dots, so that nobody takes it for the whole. */
export function shortened(frame: Frame, text: string, width: number): string {
  if (frame.widthOf(text) <= width) return text;
  const kept = [...text].slice(0, Math.max(0, width - 2));
  while (kept.length > 0 && frame.widthOf(kept.join("")) > width - 2) kept.pop();
  return `${kept.join("")}..`;
}
