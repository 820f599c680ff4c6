import { type Color, EMPTY, type Square } from "../../gomoku/board.ts";
import type { Highlight, Sign, SignKind, ThreatMark } from "../../present/gomoku/board.ts";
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
  readonly threat?: ThreatMark;
  /** The number to write on a stone. */
  readonly number?: number;
  readonly signs?: readonly Sign[];
}

/** A square of scale N is N rows tall and 2N columns wide, which looks square. `#` is a cell that is all stone. */
export const LARGEST_SCALE = 3;
const QUADRANT_STONES = [["▗##▖", "▝##▘"], ["▗▟##▙▖", "######", "▝▜##▛▘"]];
/** Rounder, but of ambiguous width. Blocks grow only from below, so `▂` is drawn as the ground under the stone. */
const SMOOTH_STONES = [["▗▆▆▖", "▝▂▂▘"], [" ▄▆▆▄ ", "▐####▌", " ▀▂▂▀ "]];

/** Without color, a highlight is a sign beside the letter. */
const SIGNS: Record<Highlight, string> = { lastMove: "<", winning: "*", alarm: "!", hint: "?", offer: "+" };

/** Without paper of its own, a sign is written on the square's. */
const SIGN_STYLES: Record<SignKind, Style> = {
  "note": { ink: PALETTE.black, paper: PALETTE.offer },
  "best": { ink: PALETTE.white, paper: PALETTE.best },
  "candidate": { ink: PALETTE.black, paper: PALETTE.candidate },
  "losing": { ink: PALETTE.white, paper: PALETTE.alarm },
  "holding": { ink: PALETTE.white, paper: PALETTE.best },
  "delaying": { ink: PALETTE.black, paper: PALETTE.offer },
  "unsettled": { ink: PALETTE.text },
  "explored": { ink: PALETTE.black, paper: PALETTE.hint },
  "black": { ink: PALETTE.gold, paper: PALETTE.panel },
  "white": { ink: PALETTE.forbidden, paper: PALETTE.text },
  "next-black": { ink: PALETTE.black },
  "next-white": { ink: PALETTE.white },
};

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
  if (look.signs) drawSigns(frame, x, y, scale, look, ground);
}

/** A sign on an empty point fills its square. One on a stone leaves the stone's color in sight. */
function drawSigns(frame: Frame, x: number, y: number, scale: number, look: SquareLook, ground: Style): void {
  const { square, hasCursor, signs = [] } = look;
  const [width, shown] = [2 * scale, signs.slice(0, scale)];
  const own = SIGN_STYLES[signs[0].kind];
  const style = square !== EMPTY
    ? { ink: PALETTE[square === "black" ? "gold" : "forbidden"], paper: PALETTE[square], standsOut: square === "black" }
    : hasCursor
    ? ground
    : { ...ground, ...own };
  if (square === EMPTY) frame.fill({ x, y, width, height: scale }, style);
  shown.forEach(({ text, short = text }, index) => {
    const fitting = frame.widthOf(text) <= width ? text : short;
    const indent = Math.max(0, (width - frame.widthOf(fitting)) >> 1);
    const top = y + ((scale - shown.length) >> 1) + index;
    frame.text(x + indent, top, scale === 1 ? fitting.padEnd(2) : fitting, { ...style, bold: true }, width - indent);
  });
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
  { square, hasCursor, highlight, isBanned, isClosed, threat }: SquareLook,
  ground: Style,
): [string, Style] {
  const sign = highlight ? SIGNS[highlight] : " ";
  if (square !== EMPTY) return [STONE_LETTERS[square] + sign, { ...ground, ink: PALETTE[square], bold: true }];
  if (isBanned) return [isGraphic(look) ? "><" : "# ", { ...ground, ink: PALETTE.forbidden, bold: true }];
  if (highlight === "hint") return ["??", { ...ground, bold: true }];
  if (highlight === "offer") return ["()", { ...ground, bold: true }];
  if (threat) {
    const [sign, paper] = threat.whose === "own" ? ["+", PALETTE.best] : ["!", PALETTE.alarm];
    const style = hasCursor ? ground : { ink: PALETTE.white, paper };
    return [sign + (threat.isUrgent ? sign : " "), { ...style, bold: true }];
  }
  return [hasCursor ? "[]" : isGraphic(look) ? "  " : isClosed ? "- " : ". ", ground];
}

/** A small stone, two cells wide, for lists and labels. */
export function drawChip(frame: Frame, x: number, y: number, color: Color): void {
  if (!isGraphic(frame.look)) return void frame.text(x, y, STONE_LETTERS[color], STYLES.strong);
  frame.text(x, y, `${discOf(frame.look)} `, { ink: PALETTE[color], paper: PALETTE.lightSquare });
}
