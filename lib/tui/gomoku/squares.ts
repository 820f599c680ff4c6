import { type Color, EMPTY, type Square } from "../../gomoku/board.ts";
import type { Highlight } from "../../present/gomoku/board.ts";
import { STONE_LETTERS } from "../../present/gomoku/phrases.ts";
import type { Frame } from "../frame.ts";
import { discOf, isGraphic, PALETTE, type Style, STYLES } from "../style.ts";

/** One square of the board, as it is to be drawn. */
export interface SquareLook {
  readonly square: Square;
  readonly isDark: boolean;
  readonly hasCursor: boolean;
  readonly isBanned?: boolean;
  readonly isClosed?: boolean;
  readonly highlight?: Highlight;
  /** The number to write on a stone. */
  readonly number?: number;
}

/** A square of scale N is N rows tall and 2N columns wide, which looks square. `#` is a cell that is all stone. */
export const LARGEST_SCALE = 3;
const QUADRANT_STONES = [["▗##▖", "▝##▘"], ["▗▟##▙▖", "######", "▝▜##▛▘"]];
/** Rounder, but of ambiguous width. Blocks grow only from below, so `▂` is drawn as the ground under the stone. */
const SMOOTH_STONES = [["▗▆▆▖", "▝▂▂▘"], [" ▄▆▆▄ ", "▐####▌", " ▀▂▂▀ "]];

/** Without color, a highlight is a sign beside the letter. */
const SIGNS: Record<Highlight, string> = { lastMove: "<", winning: "*", alarm: "!", hint: "?", offer: "+" };

export function drawSquare(frame: Frame, x: number, y: number, scale: number, look: SquareLook): void {
  const { square, isDark, isClosed, hasCursor, highlight, number } = look;
  const width = 2 * scale;
  const paper = hasCursor && !(highlight && square !== EMPTY)
    ? PALETTE.cursor
    : highlight
    ? PALETTE[highlight]
    : isClosed
    ? isDark ? PALETTE.closedDarkSquare : PALETTE.closedLightSquare
    : isDark
    ? PALETTE.darkSquare
    : PALETTE.lightSquare;
  const ground: Style = { ink: PALETTE.black, paper, standsOut: hasCursor };
  const middle = y + ((scale - 1) >> 1);
  frame.fill({ x, y, width, height: scale }, ground);
  if (square !== EMPTY && isGraphic(frame.look)) drawStone(frame, x, y, scale, square, paper);
  else {
    const [text, style] = symbolOf(frame, look, ground);
    frame.text(x + scale - 1, middle, text, style);
  }
  if (square !== EMPTY && number !== undefined) {
    const digits = String(number).slice(scale === 1 ? -2 : -4).padStart(2);
    const style = {
      ink: PALETTE[square === "black" ? "white" : "black"],
      paper: PALETTE[square],
      bold: Boolean(highlight),
    };
    frame.text(x + ((width - digits.length) >> 1), middle, digits, { ...style, standsOut: square === "black" });
  }
}

function drawStone(frame: Frame, x: number, y: number, scale: number, color: Color, paper: number): void {
  const { look } = frame;
  const [upright, inverse] = [{ ink: PALETTE[color], paper }, { ink: paper, paper: PALETTE[color] }];
  const lines = scale === 1 ? [discOf(look)] : (look.isNarrow ? SMOOTH_STONES : QUADRANT_STONES)[scale - 2];
  lines.forEach((line, row) =>
    [...line].forEach((part, column) =>
      frame.text(x + column, y + row, part.replace("#", " "), "#▂".includes(part) ? inverse : upright)
    )
  );
}

function symbolOf(
  { look }: Frame,
  { square, hasCursor, highlight, isBanned, isClosed }: SquareLook,
  ground: Style,
): [string, Style] {
  const sign = highlight ? SIGNS[highlight] : " ";
  if (square !== EMPTY) return [STONE_LETTERS[square] + sign, { ...ground, ink: PALETTE[square], bold: true }];
  if (isBanned) return [isGraphic(look) ? "><" : "# ", { ...ground, ink: PALETTE.forbidden, bold: true }];
  if (highlight === "hint") return ["??", { ...ground, bold: true }];
  if (highlight === "offer") return ["()", { ...ground, bold: true }];
  return [hasCursor ? "[]" : isGraphic(look) ? "  " : isClosed ? "- " : ". ", ground];
}

/** A small stone, two cells wide, for lists and labels. */
export function drawChip(frame: Frame, x: number, y: number, color: Color): void {
  if (!isGraphic(frame.look)) return void frame.text(x, y, STONE_LETTERS[color], STYLES.strong);
  frame.text(x, y, `${discOf(frame.look)} `, { ink: PALETTE[color], paper: PALETTE.lightSquare });
}
