import { formatNumber } from "../../text.ts";
import type { Frame } from "./frame.ts";
import { type Style, STYLES } from "./style.ts";
import { footerHeight } from "./widgets.ts";

export type Cells = readonly string[];

/** What a table shows now. */
export interface TableView {
  readonly title: string;
  readonly headings?: Cells;
  /** An `l` or an `r` for each column. In a narrow window the last columns are left out. */
  readonly alignments: string;
  readonly count: number;
  rows(offset: number, limit: number): readonly Cells[];
}

const GAP = 2;
const MARGIN = 2;
/** A column is cut to this before any is left out. */
const SHORTEST_CUT = 16;
const WHEEL_ROWS = 3;

function fittedWidths(frame: Frame, rows: readonly Cells[], columns: number): number[] {
  const widths = Array.from(
    { length: columns },
    (_, column) => Math.min(frame.columns, Math.max(0, ...rows.map((row) => frame.widthOf(row[column] ?? "")))),
  );
  const excess = (list: number[]): number =>
    list.reduce((sum, width) => sum + width + GAP, MARGIN + 1 - GAP) - frame.columns;
  while (widths.length > 1 && excess(widths.map((width) => Math.min(width, SHORTEST_CUT))) > 0) widths.pop();
  while (excess(widths) > 0) widths[widths.lastIndexOf(Math.max(...widths))]--;
  return widths;
}

/** A list of any length, a page at a time, with one row selected. */
export class Table {
  selected = 0;
  private pageLength = 1;

  wheel(down: number, count: number): void {
    this.select(this.selected + WHEEL_ROWS * down, count);
  }

  /** Gives whether it is a key that moves the selection. */
  key(key: string, count: number): boolean {
    const page = this.pageLength;
    const steps = { up: -1, k: -1, down: 1, j: 1, left: -page, right: page, home: -count, end: count };
    const step = new Map([...Object.entries(steps), ["page-up", -page], ["page-down", page]]).get(key);
    this.select(this.selected + (step ?? 0), count);
    return step !== undefined;
  }

  /** `spare` rows are left free under the title. `onChoice` hears of a click, once its row is selected. */
  draw(frame: Frame, view: TableView, spare: number, onChoice: () => void): void {
    const { headings, alignments, count } = view;
    const top = spare + (headings ? 3 : 2);
    this.pageLength = Math.max(1, frame.rows - footerHeight(frame) - top);
    this.select(this.selected, count);
    const first = this.selected - this.selected % this.pageLength;
    const rows = view.rows(first, this.pageLength);
    const widths = fittedWidths(frame, [headings ?? [], ...rows], alignments.length);
    const drawRow = (y: number, cells: Cells, style: Style): number =>
      widths.reduce((x, width, column) => {
        const cell = cells[column] ?? "";
        const gap = width - frame.widthOf(cell);
        const end = frame.text(
          x + (alignments[column] === "r" ? Math.max(0, gap) : 0),
          y,
          cell,
          style,
          width - (gap < 0 ? 2 : 0),
        );
        if (gap < 0) frame.text(end, y, "..", style);
        return x + width + GAP;
      }, MARGIN);

    const place = count > this.pageLength ? ` ${formatNumber(this.selected + 1)}/${formatNumber(count)}` : "";
    frame.text(MARGIN, 0, view.title, STYLES.accent, frame.columns - MARGIN - place.length - 1);
    frame.text(frame.columns - place.length - 1, 0, place, STYLES.muted);
    if (headings && rows.length > 0) drawRow(top - 1, headings, STYLES.muted);
    rows.forEach((cells, offset) => {
      const isSelected = first + offset === this.selected;
      const style = isSelected ? STYLES.selected : STYLES.text;
      const area = { x: 0, y: top + offset, width: frame.columns, height: 1 };
      frame.fill(area, style);
      if (isSelected) frame.text(0, area.y, ">", style);
      drawRow(area.y, cells, style);
      frame.target(area, () => {
        this.selected = first + offset;
        onChoice();
      });
    });
  }

  private select(index: number, count: number): void {
    this.selected = Math.max(0, Math.min(index, count - 1));
  }
}
