/** Which part of a board is in view, and how large. Lengths are in the pixels of CSS, from the top left corner. */
import type { Point } from "../../../gomoku/board.ts";
import type { BoardWindow } from "../../board.ts";

export interface Spot {
  readonly x: number;
  readonly y: number;
}

export interface Box extends Spot {
  readonly width: number;
  readonly height: number;
}

/** The sizes of a square: the least to play on, and to begin with; that of a board that does not fit; the most. */
export const SQUARE = { playable: 11, comfortable: 13, usual: 32, most: 96 } as const;
const BUTTONS_HEIGHT = 46;
/** A close-up is for squares below one size, and goes no further than the other. It keeps a margin, in squares. */
const CLOSE_UP = { below: 21, most: 28, margin: 2 } as const;

const clamp = (value: number, least: number, most: number): number => Math.max(least, Math.min(most, value));

export class Camera {
  readonly rows: number;
  readonly columns: number;
  /** The side of a square. */
  size = 0;
  /** The room for the names of rows and columns, and for a large board's buttons. */
  margins = { left: 0, bottom: 0, right: 0, top: 0 };
  /** The whole board is too small to play on. */
  isLarge = false;
  private room: Box = { x: 0, y: 0, width: 0, height: 0 };
  /** The size at which the whole board fits. */
  private least = 0;
  /** What is in the middle of the view, in squares from the board's top left corner. */
  private middle: Spot;

  constructor(rows: number, columns: number) {
    [this.rows, this.columns] = [rows, columns];
    this.middle = { x: columns / 2, y: rows / 2 };
  }

  get isWhole(): boolean {
    return this.size <= this.least;
  }

  /** Where the squares are drawn. A board that is smaller than its room is at the top, in the middle. */
  get box(): Box {
    const { room, size } = this;
    const width = Math.min(room.width, this.columns * size);
    return { x: room.x + (room.width - width) / 2, y: room.y, width, height: Math.min(room.height, this.rows * size) };
  }

  /** The squares that are in view, wholly or in part. */
  get window(): BoardWindow {
    const { x, y, width, height } = this.box;
    const [low, high] = [{ x, y: y + height }, { x: x + width, y }].map((spot) => this.nearest(this.pointUnder(spot)));
    return { ...low, rows: high.row - low.row + 1, columns: high.column - low.column + 1 };
  }

  resize(width: number, height: number, pixelRatio: number): void {
    const [isFirst, wasWhole] = [this.size === 0, this.isWhole];
    const bottom = Math.min(width, height) < 480 ? 16 : 24;
    const [left, right] = [bottom + 7 * Math.max(0, String(this.rows).length - 2), bottom / 3];
    const across = width - left - right;
    this.isLarge = Math.min(across / this.columns, (height - bottom - right) / this.rows) < SQUARE.comfortable;
    const top = this.isLarge ? BUTTONS_HEIGHT : right;
    this.margins = { left, bottom, right, top };
    this.room = { x: left, y: top, width: across, height: height - bottom - top };
    const fit = Math.max(0.01, Math.min(this.room.width / this.columns, this.room.height / this.rows));
    // Lines look evenly spaced only if they are a whole number of the screen's pixels apart.
    this.least = fit < SQUARE.playable ? fit : Math.floor(fit * pixelRatio) / pixelRatio;
    this.setSize(isFirst && this.isLarge ? SQUARE.usual : wasWhole ? this.least : this.size);
  }

  /** The middle of a square. */
  spotOf({ row, column }: Point): Spot {
    const { box: { x, y, width, height }, middle, size } = this;
    return {
      x: x + width / 2 + (column + 0.5 - middle.x) * size,
      y: y + height / 2 + (this.rows - row - 0.5 - middle.y) * size,
    };
  }

  pointAt(spot: Spot): Point | undefined {
    const { x, y, width, height } = this.box;
    const isInBox = spot.x >= x && spot.x < x + width && spot.y >= y && spot.y < y + height;
    return isInBox ? this.nearest(this.pointUnder(spot)) : undefined;
  }

  nearest({ row, column }: Point): Point {
    return { row: clamp(row, 0, this.rows - 1), column: clamp(column, 0, this.columns - 1) };
  }

  pan(right: number, down: number): void {
    this.moveTo({ x: this.middle.x - right / this.size, y: this.middle.y - down / this.size });
  }

  /** What is under `spot` stays there. */
  zoom(factor: number, spot?: Spot): void {
    const held = spot && this.placeUnder(spot);
    this.setSize(this.size * factor);
    if (!held) return;
    const now = this.placeUnder(spot);
    this.moveTo({ x: this.middle.x + held.x - now.x, y: this.middle.y + held.y - now.y });
  }

  centerOn({ row, column }: Point): void {
    this.moveTo({ x: column + 0.5, y: this.rows - row - 0.5 });
  }

  /** Fills the view with a part of the board and its surroundings, unless the whole board is large enough. */
  closeUpOn({ row, column, rows, columns }: BoardWindow): void {
    const { room, least } = this;
    const around = 2 * CLOSE_UP.margin;
    const fit = Math.min(room.width / (columns + around), room.height / (rows + around), CLOSE_UP.most);
    this.setSize(least < CLOSE_UP.below ? Math.floor(fit) : least);
    this.centerOn({ row: row + (rows - 1) / 2, column: column + (columns - 1) / 2 });
  }

  /** Moves as little as will show a point and its neighbours, or centres on one that is far away. */
  reveal(point: Point): void {
    const [{ x, y, width, height }, spot, margin] = [this.box, this.spotOf(point), 1.5 * this.size];
    const right = clamp(spot.x, x + margin, x + width - margin) - spot.x;
    const down = clamp(spot.y, y + margin, y + height - margin) - spot.y;
    if (Math.hypot(right, down) > 3 * margin) this.centerOn(point);
    else this.pan(right, down);
  }

  private placeUnder(spot: Spot): Spot {
    const { box: { x, y, width, height }, middle, size } = this;
    return { x: middle.x + (spot.x - x - width / 2) / size, y: middle.y + (spot.y - y - height / 2) / size };
  }

  private pointUnder(spot: Spot): Point {
    const { x, y } = this.placeUnder(spot);
    return { row: this.rows - 1 - Math.floor(y), column: Math.floor(x) };
  }

  private setSize(size: number): void {
    this.size = size < 1.01 * this.least ? this.least : clamp(size, this.least, SQUARE.most);
    this.moveTo(this.middle);
  }

  private moveTo({ x, y }: Spot): void {
    const { width, height } = this.box;
    const [across, down] = [width / 2 / this.size, height / 2 / this.size];
    this.middle = { x: clamp(x, across, this.columns - across), y: clamp(y, down, this.rows - down) };
  }
}
