import type { Point } from "../../../gomoku/board.ts";
import type { Settings } from "../../../gomoku/settings.ts";
import { type BoardWindow, isInside } from "../../board.ts";

/** Squares that are kept in sight beyond a point that the view follows. */
const MARGIN = 2;

/** The part of a board that is on the screen. */
export class Viewport implements BoardWindow {
  row = 0;
  column = 0;
  rows = 0;
  columns = 0;

  constructor(private readonly board: Pick<Settings, "rows" | "columns">) {}

  get isPartial(): boolean {
    return this.rows < this.board.rows || this.columns < this.board.columns;
  }

  /** Shows at most so many squares. If that changes the view, it is centered on the point. */
  resize(rows: number, columns: number, focus: Point): void {
    [rows, columns] = [
      Math.max(1, Math.min(rows, this.board.rows)),
      Math.max(1, Math.min(columns, this.board.columns)),
    ];
    if (rows === this.rows && columns === this.columns) return;
    [this.rows, this.columns] = [rows, columns];
    this.center(focus);
  }

  has(point: Point): boolean {
    return isInside(this, point);
  }

  center({ row, column }: Point): void {
    this.scroll(row - (this.rows >> 1) - this.row, column - (this.columns >> 1) - this.column);
  }

  scroll(rows: number, columns: number): void {
    this.row = Math.max(0, Math.min(this.board.rows - this.rows, this.row + rows));
    this.column = Math.max(0, Math.min(this.board.columns - this.columns, this.column + columns));
  }

  /** Scrolls as little as shows a point with some room round it. A point far away is centered. */
  follow(point: Point): void {
    const overshoot = (position: number, first: number, count: number): number => {
      const margin = Math.min(MARGIN, (count - 1) >> 1);
      return Math.min(0, position - margin - first) + Math.max(0, position + margin - (first + count - 1));
    };
    const [rows, columns] = [
      overshoot(point.row, this.row, this.rows),
      overshoot(point.column, this.column, this.columns),
    ];
    if (Math.max(Math.abs(rows), Math.abs(columns)) > 2 * MARGIN) this.center(point);
    else this.scroll(rows, columns);
  }

  /** The point in view that is nearest to a point. */
  nearest({ row, column }: Point): Point {
    return {
      row: Math.max(this.row, Math.min(this.row + this.rows - 1, row)),
      column: Math.max(this.column, Math.min(this.column + this.columns - 1, column)),
    };
  }
}
