/** A square of the board, with its marks. Each mark has a color, and a sign that tells it without color. */
import { type Color, EMPTY } from "../../../gomoku/board.ts";
import type { Highlight, Sign, SignKind, SquarePicture } from "../../board.ts";
import { STONE_LETTERS } from "../../phrases.ts";
import type { Frame } from "../frame.ts";
import { isGraphic, type Look, PALETTE, type Style, STYLES } from "../style.ts";
import { drawDisc, drawPoint, drawStone, type Edges, type Place } from "./stones.ts";

/** One square of the board, as it is to be drawn. */
export interface SquareLook extends Partial<Omit<SquarePicture, "row" | "column">> {
  readonly square: SquarePicture["square"];
  readonly hasCursor?: boolean;
  readonly edges?: Edges;
}

/** Without color, a highlight is a sign beside the letter. */
const SIGNS: Record<Highlight, string> = { lastMove: "<", winning: "*", alarm: "!", hint: "*", offer: "+" };

/** Without paper of its own, a sign is written on the square's. */
const SIGN_STYLES: Record<SignKind, Style> = {
  "note": { ink: PALETTE.black, paper: PALETTE.offer },
  "best": { ink: PALETTE.white, paper: PALETTE.best },
  "candidate": { ink: PALETTE.white, paper: PALETTE.candidate },
  "losing": { ink: PALETTE.white, paper: PALETTE.alarm },
  "holding": { ink: PALETTE.white, paper: PALETTE.best },
  "delaying": { ink: PALETTE.black, paper: PALETTE.offer },
  "unsettled": { ink: PALETTE.black },
  "explored": { ink: PALETTE.black, paper: PALETTE.hint },
  "black": { ink: PALETTE.gold, paper: PALETTE.panel },
  "white": { ink: PALETTE.forbidden, paper: PALETTE.text },
  "next-black": { ink: PALETTE.black },
  "next-white": { ink: PALETTE.white },
};

/** How an empty point is marked. */
interface Mark {
  readonly text: string;
  readonly emoji?: string;
  /** For a square of two rows, which has no middle one. */
  readonly rows?: readonly string[];
  readonly ink: number;
  /** A small square is filled with it, and a larger one gets a disc. */
  readonly fill?: number;
}

function markOf(look: Look, { hasCursor, highlight, isBanned, isClosed, threat }: SquareLook): Mark | undefined {
  if (isBanned) {
    return isGraphic(look)
      ? { text: "><", emoji: "❌", rows: [" \\/", " /\\"], ink: PALETTE.forbidden }
      : { text: "#", ink: PALETTE.forbidden };
  }
  if (highlight === "hint") return { text: "**", emoji: "⭐", rows: [], ink: PALETTE.white, fill: PALETTE.hint };
  if (highlight === "offer") return { text: "()", rows: [], ink: PALETTE.black, fill: PALETTE.offer };
  if (threat) {
    const [sign, emoji, fill] = threat.whose === "own" ? ["+", "＋", PALETTE.best] : ["!", "❕", PALETTE.alarm];
    return { ...threat.isUrgent ? { text: sign + sign } : { text: sign, emoji }, ink: PALETTE.white, fill };
  }
  if (hasCursor) return { text: "[]", rows: look.isNarrow ? ["┌  ┐", "└  ┘"] : undefined, ink: PALETTE.black };
  return isClosed && !isGraphic(look) ? { text: "-", ink: PALETTE.track } : undefined;
}

function drawMark(frame: Frame, place: Place, { text, emoji, rows, ink, fill }: Mark, ground: Style): void {
  const { look } = frame;
  const { x, y, scale } = place;
  const hasDisc = fill !== undefined && scale > 1 && isGraphic(look);
  const isFilled = hasDisc || (fill !== undefined && !ground.standsOut);
  const style = {
    ...ground,
    ...isFilled ? { ink, paper: fill } : { ink: fill === undefined ? ink : PALETTE.black },
    bold: true,
  };
  if (hasDisc) drawDisc(frame, place, fill, ground.paper!);
  else frame.fill({ x, y, width: 2 * scale, height: scale }, style);
  if (scale === 2 && rows && isGraphic(look)) return rows.forEach((row, index) => frame.text(x, y + index, row, style));
  const shown = emoji && isGraphic(look) && look.stones === "emoji" ? emoji : text.padEnd(2);
  frame.text(x + scale - 1, y + ((scale - 1) >> 1), shown, style);
}

function paperOf({ square, hasCursor, highlight, isBanned, isClosed, isDimmed }: SquareLook): number {
  if (hasCursor) return PALETTE.cursor;
  if (highlight && (square !== EMPTY || highlight === "alarm")) return PALETTE[highlight];
  if (isBanned) return PALETTE.banned;
  return isClosed || isDimmed ? PALETTE.dimBoard : PALETTE.board;
}

export function drawSquare(frame: Frame, x: number, y: number, scale: number, look: SquareLook): void {
  const { square, hasCursor, highlight, number, signs } = look;
  const place = { x, y, scale };
  const paper = paperOf(look);
  const ground: Style = { ink: PALETTE.black, paper, standsOut: hasCursor || highlight === "winning" };
  const mark = square === EMPTY ? markOf(frame.look, look) : undefined;
  if (square === EMPTY && !mark && !signs) return drawPoint(frame, place, paper, look.isStar, look.edges);
  frame.fill({ x, y, width: 2 * scale, height: scale }, ground);
  if (square === EMPTY) return signs ? drawSigns(frame, place, signs, ground) : drawMark(frame, place, mark!, ground);
  if (isGraphic(frame.look)) drawStone(frame, place, square, paper);
  else {
    const text = STONE_LETTERS[square] + (highlight ? SIGNS[highlight] : "");
    drawMark(frame, place, { text, ink: PALETTE[highlight || hasCursor ? "black" : square] }, ground);
  }
  const isBlack = square === "black";
  const onStone = { paper: PALETTE[square], standsOut: isBlack };
  if (signs) {
    writeOnStone(frame, place, fitting(frame, signs[0], scale === 1 ? 2 : 2 * scale - 2), {
      ...onStone,
      ink: isBlack ? PALETTE.gold : PALETTE.forbidden,
      bold: true,
    });
  } else if (number !== undefined) {
    const lit = isBlack ? PALETTE.gold : PALETTE.forbidden;
    const ink = highlight || hasCursor ? lit : isBlack ? PALETTE.white : PALETTE.black;
    const digits = String(number).slice(scale === 1 ? -2 : -4).padStart(2);
    writeOnStone(frame, place, digits, { ...onStone, ink, bold: ink === lit });
  }
}

function fitting(frame: Frame, { text, short = text }: Sign, width: number): string {
  return frame.widthOf(text) <= width ? text : short;
}

function writeOnStone(frame: Frame, { x, y, scale }: Place, text: string, style: Style): void {
  const padded = text + " ".repeat(Math.max(0, 2 - frame.widthOf(text)));
  const indent = Math.max(0, scale - ((frame.widthOf(padded) + 1) >> 1));
  frame.text(x + indent, y + ((scale - 1) >> 1), padded, style, 2 * scale - indent);
}

/** Signs on an empty point fill its square, one to a row. One alone is written on a disc, if it fits. */
function drawSigns(frame: Frame, place: Place, signs: readonly Sign[], ground: Style): void {
  const { x, y, scale } = place;
  const [first] = signs;
  const own = SIGN_STYLES[first.kind];
  const isMove = first.kind === "black" || first.kind === "white";
  const [width, shown] = [2 * scale, signs.slice(0, isMove ? 1 : scale)];
  const onDisc = fitting(frame, first, width - 2);
  if (scale > 1 && own.paper && shown.length === 1 && frame.widthOf(onDisc) <= width - 2 && isGraphic(frame.look)) {
    drawDisc(frame, place, own.paper, ground.paper!);
    return writeOnStone(frame, place, onDisc, { ...own, bold: true });
  }
  const style = ground.standsOut ? ground : { ...ground, ...own };
  frame.fill({ x, y, width, height: scale }, style);
  shown.forEach((sign, index) => {
    const text = fitting(frame, sign, width);
    const indent = Math.max(0, (width - frame.widthOf(text)) >> 1);
    frame.text(x + indent, y + ((scale - shown.length) >> 1) + index, text, { ...style, bold: true }, width - indent);
  });
}

/** A small stone, two cells wide, for lists and labels. */
export function drawChip(frame: Frame, x: number, y: number, color: Color): void {
  if (isGraphic(frame.look)) drawStone(frame, { x, y, scale: 1 }, color, PALETTE.board);
  else frame.text(x, y, STONE_LETTERS[color], STYLES.strong);
}
