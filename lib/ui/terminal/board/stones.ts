/** The shapes of stones and of empty points, at each scale. */
import type { Color, Point } from "../../../gomoku/board.ts";
import type { Settings } from "../../../gomoku/settings.ts";
import type { Frame } from "../frame.ts";
import { discOf, isGraphic, type Look, PALETTE, STONE_SETS, type Style } from "../style.ts";

/** Where a square is drawn. One of scale N is N rows tall and 2N columns wide, which looks square. */
export interface Place {
  readonly x: number;
  readonly y: number;
  readonly scale: number;
}

export const LARGEST_SCALE = 3;

/** `#` is a cell that is all stone. */
const QUADRANT_STONES = [["▗##▖", "▝##▘"], ["▗▟##▙▖", "######", "▝▜##▛▘"]];
/** Rounder, but of ambiguous width. Blocks grow only from below, so under a stone it is the ground that is drawn. */
const SMOOTH_STONES = [["▗▆▆▖", "▝▂▂▘"], [" ▄▆▆▄ ", "▐####▌", " ▀▂▂▀ "]];

function smallStone(look: Look, color: Color): string {
  return STONE_SETS[look.stones ?? "dots"]?.[color] ?? `${discOf(look)} `;
}

export function drawStone(frame: Frame, place: Place, color: Color, paper: number): void {
  if (place.scale > 1) drawDisc(frame, place, PALETTE[color], paper);
  else frame.text(place.x, place.y, smallStone(frame.look, color), { ink: PALETTE[color], paper });
}

/** A stone's shape in any color, at a scale above 1. */
export function drawDisc(frame: Frame, { x, y, scale }: Place, ink: number, paper: number): void {
  const [upright, inverse] = [{ ink, paper }, { ink: paper, paper: ink }];
  (frame.look.isNarrow ? SMOOTH_STONES : QUADRANT_STONES)[scale - 2].forEach((line, row) =>
    [...line].forEach((part, column) =>
      frame.text(x + column, y + row, part.replace("#", " "), "#▂".includes(part) ? inverse : upright)
    )
  );
}

/** The sides of a point on which the board ends. */
export interface Edges {
  readonly top?: boolean;
  readonly bottom?: boolean;
  readonly left?: boolean;
  readonly right?: boolean;
}

export function edgesOf({ row, column }: Point, { rows, columns }: Pick<Settings, "rows" | "columns">): Edges {
  return { top: row === rows - 1, bottom: row === 0, left: column === 0, right: column === columns - 1 };
}

/** A plain point and a star point, each two cells wide. */
function pointGlyphs(look: Look): readonly [string, string] {
  // Only a terminal with emoji is sure to have a font for these two.
  if (isGraphic(look) && (look.stones === "emoji" || look.stones === "moons")) return ["・", "＋"];
  return isGraphic(look) && look.isNarrow ? ["· ", "◇ "] : [". ", ", "];
}

/** An empty point: crossing lines where there is room for them, and otherwise a dot under the middle of a stone. */
export function drawPoint(frame: Frame, place: Place, paper: number, isStar = false, edges: Edges = {}): void {
  const { look } = frame;
  const { x, y, scale } = place;
  const hasLines = scale > 1 && isGraphic(look) && look.isNarrow;
  const [plain, star] = hasLines ? [PALETTE.line, PALETTE.point] : [PALETTE.point, PALETTE.star];
  const ink = paper === PALETTE.board ? isStar ? star : plain : isStar ? PALETTE.star : PALETTE.track;
  const style = { ink, paper, bold: isStar && !hasLines };
  if (hasLines) return drawCrossing(frame, place, style, edges);
  if (scale > 1) frame.fill({ x, y, width: 2 * scale, height: scale }, style);
  frame.text(x + scale - 1, y + ((scale - 1) >> 1), pointGlyphs(look)[Number(isStar)], style);
}

/** The middle of a square lies between cells, where only a cell's edge or an underline can reach. */
function drawCrossing(frame: Frame, { x, y, scale }: Place, style: Style, edges: Edges): void {
  const across: Style = { ...style, line: scale === 2 ? "under" : "through" };
  for (let row = 0; row < scale; row++) {
    const isOutside = 2 * row < scale - 1 ? edges.top : 2 * row > scale - 1 && edges.bottom;
    const isMiddle = row === (scale - 1) >> 1;
    frame.text(x, y + row, (isOutside ? "" : "▕").padStart(scale), isMiddle && !edges.left ? across : style);
    frame.text(x + scale, y + row, " ".repeat(scale), isMiddle && !edges.right ? across : style);
  }
}
