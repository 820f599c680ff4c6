/** Draws the part of a board that is in view. */
import type { Color, Point } from "../../../gomoku/board.ts";
import type { BoardWindow } from "../../board.ts";
import type { WireBoard } from "../wire.ts";
import { Brush, STONE_RADIUS } from "./brush.ts";
import { type Box, type Camera, type Spot, SQUARE } from "./camera.ts";
import { drawCursor, drawMarks } from "./marks.ts";
import { isSame, isWithin } from "./squares.ts";
import { COLUMN_NAMES } from "./words.ts";

export interface PlacedStone extends Point {
  readonly color: Color;
}

/** What the page adds to the server's board. */
export interface Overlay {
  readonly ghost?: PlacedStone;
  /** Played, and not yet answered. */
  readonly pending?: PlacedStone;
  readonly cursor?: Point;
  /** The point whose row and column are picked out. */
  readonly pointed?: Point;
  /** A stone that is settling, and how far it has got, from 0 to 1. */
  readonly settling?: Point & { readonly progress: number };
}

const LINE = "rgb(8 38 20 / 0.55)";
const STAR = "rgb(8 38 20 / 0.85)";
const LABEL = "#011207";
const SHADE = "rgb(5 20 10 / 0.24)";
const VEIL = "rgb(105 155 118 / 0.32)";
const STEPS = [1, 2, 5, 10, 20, 50, 100, 200, 500];

/** Every `step`th of `count` lines from `first`, chosen so that their numbers are round. */
function linesFrom(first: number, count: number, step: number): number[] {
  return Array.from({ length: count }, (_, index) => first + index).filter((line) => (line + 1) % step === 0);
}

export class Painter {
  private readonly context: CanvasRenderingContext2D;
  private readonly camera: Camera;
  private brush: Brush;
  /** The screen's pixels in one of CSS. */
  private ratio = 1;
  private origin: Spot = { x: 0, y: 0 };

  constructor(canvas: HTMLCanvasElement, camera: Camera) {
    [this.context, this.camera] = [canvas.getContext("2d")!, camera];
    this.brush = new Brush(this.context, 0);
  }

  paint(board: WireBoard, overlay: Overlay): void {
    const { context, camera } = this;
    const ratio = this.ratio = devicePixelRatio;
    if (this.brush.size !== camera.size * ratio) this.brush = new Brush(context, camera.size * ratio);
    this.origin = camera.spotOf({ row: 0, column: 0 });
    const { box, window, margins: { left, bottom, right, top } } = camera;
    context.clearRect(0, 0, context.canvas.width, context.canvas.height);
    context.textAlign = "center";
    context.fillStyle = getComputedStyle(context.canvas).color;
    context.beginPath();
    const plate = {
      x: box.x - left,
      y: box.y - top,
      width: box.width + left + right,
      height: box.height + top + bottom,
    };
    const widened = camera.isLarge ? { ...plate, x: 0, width: context.canvas.width / ratio } : plate;
    context.roundRect(...this.pixelsOf(widened), 8 * ratio);
    context.fill();
    this.paintLabels(window, overlay.pointed);

    context.save();
    if (!camera.isWhole) {
      context.beginPath();
      context.rect(...this.pixelsOf(box));
      context.clip();
    }
    this.paintGrid(board, window);
    if (board.zone) this.paintZone(board.zone);
    this.paintSquares(board, window, overlay);
    context.restore();
  }

  private get lineWidth(): number {
    return Math.max(1, Math.floor(this.ratio * (this.camera.size < 24 ? 0.7 : 1)));
  }

  private pixelsOf({ x, y, width, height }: Box): [number, number, number, number] {
    return [x, y, width, height].map((length) => Math.round(length * this.ratio)) as never;
  }

  /** The middle of a square, where it makes the lines fall on whole pixels. */
  private spotOf({ row, column }: Point): Spot {
    const { origin, ratio, camera: { size } } = this;
    const snapped = (length: number): number => Math.round(length * ratio - 0.01) + this.lineWidth % 2 / 2;
    return { x: snapped(origin.x + column * size), y: snapped(origin.y - row * size) };
  }

  private stepFor(leastGap: number): number {
    return STEPS.find((step) => step * this.camera.size >= leastGap) ?? STEPS.at(-1)!;
  }

  private paintLabels(window: BoardWindow, pointed?: Point): void {
    const { context, ratio, camera: { box, margins: { left, bottom }, columns } } = this;
    const height = bottom < 20 ? 10 : 12.5;
    const write = (text: string, x: number, y: number, isPointed: boolean): void => {
      context.fillStyle = isPointed ? "#fff" : LABEL;
      context.fillText(text, x, y + 0.35 * height * ratio);
    };
    const isBetween = (pixel: number, from: number, length: number): boolean =>
      pixel >= (from + 2) * ratio && pixel <= (from + length - 2) * ratio;
    context.font = `500 ${height * ratio}px system-ui, sans-serif`;
    for (const row of linesFrom(window.row, window.rows, this.stepFor(1.25 * height))) {
      const { y } = this.spotOf({ row, column: 0 });
      if (isBetween(y, box.y, box.height)) write(`${row + 1}`, (box.x - 0.46 * left) * ratio, y, row === pointed?.row);
    }
    const step = this.stepFor(height * (0.5 + 0.62 * COLUMN_NAMES[columns - 1].length));
    for (const column of linesFrom(window.column, window.columns, step)) {
      const [{ x }, y] = [this.spotOf({ row: 0, column }), (box.y + box.height + 0.42 * bottom) * ratio];
      if (isBetween(x, box.x, box.width)) write(COLUMN_NAMES[column], x, y, column === pointed?.column);
    }
  }

  private paintGrid({ rows, columns, stars }: WireBoard, window: BoardWindow): void {
    const { context, lineWidth, camera: { size } } = this;
    const [low, high] = [this.spotOf({ row: 0, column: 0 }), this.spotOf({ row: rows - 1, column: columns - 1 })];
    const { width, height } = context.canvas;
    const [left, right] = [Math.max(-9, low.x), Math.min(width + 9, high.x)];
    const [top, bottom] = [Math.max(-9, high.y), Math.min(height + 9, low.y)];
    const step = size >= 6 ? 1 : this.stepFor(24);
    context.fillStyle = size >= SQUARE.playable ? LINE : SHADE;
    for (const row of linesFrom(window.row, window.rows, step)) {
      context.fillRect(left, this.spotOf({ row, column: 0 }).y - lineWidth / 2, right - left, lineWidth);
    }
    for (const column of linesFrom(window.column, window.columns, step)) {
      context.fillRect(this.spotOf({ row: 0, column }).x - lineWidth / 2, top, lineWidth, bottom - top);
    }
    [context.strokeStyle, context.lineWidth, context.lineJoin] = [STAR, lineWidth, "miter"];
    context.strokeRect(left, top, right - left, bottom - top);
    if (size < SQUARE.playable) return;
    for (const lines of stars) {
      const starColumns = lines.columns.filter((column) => isWithin(window, { row: window.row, column }));
      for (const row of lines.rows.filter((row) => isWithin(window, { row, column: window.column }))) {
        for (const column of starColumns) this.brush.disc(this.spotOf({ row, column }), 0.085, STAR);
      }
    }
  }

  /** Shades the squares that an opening rule has closed. */
  private paintZone({ row, column, rows, columns, isInside }: NonNullable<WireBoard["zone"]>): void {
    const { context, camera, brush: { size } } = this;
    const { x, y } = this.spotOf({ row: row + rows - 1, column });
    context.beginPath();
    context.roundRect(x - size / 2, y - size / 2, columns * size, rows * size, size / 6);
    if (isInside) context.roundRect(...this.pixelsOf(camera.box), size / 6);
    context.fillStyle = SHADE;
    context.fill("evenodd");
  }

  private paintSquares(board: WireBoard, window: BoardWindow, { ghost, pending, cursor, settling }: Overlay): void {
    const { brush } = this;
    const squares = board.squares.filter((square) => isWithin(window, square));
    for (const square of squares) {
      if (square.square === "empty") continue;
      const lift = settling && isSame(settling, square) ? (1 - settling.progress) ** 2 : 0;
      brush.stone(this.spotOf(square), square.square, 1 - 0.6 * lift, 1 + 0.18 * lift);
      if (board.isDimmed && square.highlight !== "winning") brush.disc(this.spotOf(square), STONE_RADIUS, VEIL);
    }
    if (ghost) brush.stone(this.spotOf(ghost), ghost.color, 0.55);
    for (const square of squares) {
      if (pending && square.highlight === "lastMove") continue;
      if (this.camera.size >= SQUARE.playable / 2) drawMarks(brush, this.spotOf(square), square);
      else if (square.highlight === "lastMove") this.circleFromAfar(square);
    }
    if (pending) brush.stone(this.spotOf(pending), pending.color);
    if (cursor) drawCursor(brush, this.spotOf(cursor));
  }

  private circleFromAfar(point: Point): void {
    const { size } = this.camera;
    this.brush.ring(this.spotOf(point), 12 / size, "#ffcb3d", 2 / size);
  }
}
