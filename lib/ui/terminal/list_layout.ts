/** Where the rows of a menu or a form go in a window. */
import type { Frame } from "./frame.ts";

export interface Entry {
  readonly label: string;
  readonly note?: string;
  /** Where there is room, each group is a column under its name. Rows without one go above the columns. */
  readonly group?: string;
}

/** A row's place, from the top left of the list. */
export interface Slot {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  /** Where its note starts, if there is room for that beside it. */
  readonly noteAt?: number;
}

export interface Layout {
  readonly width: number;
  readonly height: number;
  readonly slots: readonly Slot[];
  readonly headings: readonly (Slot & { readonly text: string })[];
}

const LEAST_WIDTH = 44;
const LEAST_COLUMN_WIDTH = 20;
const GAP = 2;
/** For the pointer before a label, and the space after it. */
const PADDING = 4;

function widestLabel(frame: Frame, entries: readonly Entry[]): number {
  return Math.max(0, ...entries.map(({ label }) => frame.widthOf(label))) + PADDING;
}

function inOneColumn(frame: Frame, entries: readonly Entry[]): Layout {
  const noteAt = widestLabel(frame, entries) + 1;
  const wanted = entries.map(({ note }) => note ? noteAt + frame.widthOf(note) + 2 : noteAt);
  const width = Math.min(frame.columns, Math.max(LEAST_WIDTH, ...wanted));
  return { width, height: entries.length, slots: entries.map((_, y) => ({ x: 0, y, width, noteAt })), headings: [] };
}

function inGroups(frame: Frame, entries: readonly Entry[]): Layout {
  const above = entries.filter(({ group }) => !group);
  const groups = Map.groupBy(entries.filter(({ group }) => group), ({ group }) => group!);
  const columnWidth = Math.max(LEAST_COLUMN_WIDTH, widestLabel(frame, entries));
  const width = groups.size * (columnWidth + GAP) - GAP;
  const top = above.length > 0 ? above.length + 1 : 0;
  const headings = [...groups.keys()].map((text, index) => ({
    text,
    x: index * (columnWidth + GAP),
    y: top,
    width: columnWidth,
  }));
  const slots = entries.map((entry): Slot => {
    const heading = headings.find(({ text }) => text === entry.group);
    return heading
      ? { x: heading.x, y: top + 1 + groups.get(heading.text)!.indexOf(entry), width: columnWidth }
      : { x: 0, y: above.indexOf(entry), width, noteAt: widestLabel(frame, above) };
  });
  return { width, height: Math.max(...slots.map(({ y }) => y + 1)), slots, headings };
}

export function layOutList(frame: Frame, entries: readonly Entry[], room: number): Layout {
  const grouped = entries.some(({ group }) => group) && inGroups(frame, entries);
  return grouped && grouped.width <= frame.columns && grouped.height <= room ? grouped : inOneColumn(frame, entries);
}

/** The nearest row in the column to the left or right of a row, or that row if there is none. */
export function rowBeside({ slots, headings }: Layout, index: number, step: 1 | -1): number {
  const from = slots[index];
  const column = headings[headings.findIndex(({ x }) => x === from?.x) + step];
  if (!column) return index;
  return slots.findLastIndex(({ x, y }) => x === column.x && y > column.y && y <= Math.max(from.y, column.y + 1));
}
