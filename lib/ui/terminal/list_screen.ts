import type { Help, Message } from "../../session/message.ts";
import { capitalized } from "../../text.ts";
import type { App } from "./app.ts";
import type { Frame } from "./frame.ts";
import { type Entry, type Layout, layOutList, rowBeside, type Slot } from "./list_layout.ts";
import { FORM_HELP, FORM_KEYS, LIST_HELP, LIST_KEYS } from "./navigation.ts";
import type { Screen } from "./screen.ts";
import { STYLES } from "./style.ts";
import { drawFooter, footerHeight, shortened } from "./widgets.ts";

/** A row that does something, or one that holds a value. */
export interface Row extends Entry {
  readonly open?: () => void;
  readonly value?: string;
  readonly change?: (step: 1 | -1) => void;
  /** Takes a number as it is typed; or with a placeholder, any text. */
  readonly type?: (text: string) => void;
  readonly placeholder?: string;
}

export interface List {
  readonly title: string;
  /** Asked afresh for every key and picture. */
  readonly rows: () => readonly Row[];
  readonly message?: (selected: number) => Message | undefined;
  /** Stands in for the title. `heightIn` gives the rows that it would take of so many, or 0 if they are too few. */
  readonly banner?: {
    heightIn(frame: Frame, room: number): number;
    draw(frame: Frame, top: number, height: number): void;
  };
  readonly reopen?: () => void;
}

const VALUE_WIDTH = 22;
const PAGE_ROWS = 10;

/** A menu or a form. */
export class ListScreen implements Screen {
  private selected = 0;
  private digits = "";
  private layout: Layout | undefined;

  constructor(private readonly app: App, private readonly list: List) {}

  private get isForm(): boolean {
    return this.list.rows().some(({ change }) => change);
  }

  help(): Help {
    return this.isForm ? FORM_HELP : LIST_HELP;
  }

  reopen(): void {
    this.list.reopen?.();
  }

  wheel(_: number, down: number): void {
    if (down !== 0) this.key(down > 0 ? "down" : "up");
  }

  key(key: string): boolean {
    const rows = this.list.rows();
    this.selected = Math.min(this.selected, rows.length - 1);
    const { open, change, type, placeholder, value = "" } = rows[this.selected];
    const digits = this.digits;
    this.digits = "";
    const sideways = change ??
      ((step: 1 | -1): void => void (this.layout && (this.selected = rowBeside(this.layout, this.selected, step))));
    if (placeholder && ([...key].length === 1 || key === "backspace")) {
      type!(key === "backspace" ? [...value].slice(0, -1).join("") : value + key);
    } else if (type && (/^\d$/.test(key) || key === "backspace")) {
      this.digits = key === "backspace" ? digits.slice(0, -1) : (digits + key).slice(-4);
      type(this.digits);
    } else if (["up", "k"].includes(key)) this.selected = (this.selected + rows.length - 1) % rows.length;
    else if (["down", "j", "tab"].includes(key)) this.selected = (this.selected + 1) % rows.length;
    else if (key === "home" || key === "end") this.selected = key === "home" ? 0 : rows.length - 1;
    else if (key === "page-up") this.selected = Math.max(0, this.selected - PAGE_ROWS);
    else if (key === "page-down") this.selected += PAGE_ROWS;
    else if (["left", "h", "-"].includes(key)) sideways(-1);
    else if (["right", "l", "+", "="].includes(key) || (key === " " && change)) sideways(1);
    else if (key === "enter" || key === " ") (open ?? rows.find((row) => row.open)?.open)?.();
    else return false;
    return true;
  }

  draw(frame: Frame): void {
    const { title, banner, message } = this.list;
    const rows = this.list.rows();
    this.selected = Math.min(this.selected, rows.length - 1);
    const space = frame.rows - footerHeight(frame);
    const room = space - 2;
    const { width, height, slots, headings } = this.layout = layOutList(frame, rows, room);
    const bannerHeight = banner?.heightIn(frame, space - height - 2) ?? 0;
    const heading = (bannerHeight || 1) + 1;
    const top = Math.max(0, (space - heading - height) >> 1);
    const first = Math.max(0, slots[this.selected].y - room + 1);
    const [x, y] = [(frame.columns - width) >> 1, top + heading - first];

    drawFooter(frame, this.app, message?.(this.selected), this.isForm ? FORM_KEYS : LIST_KEYS);
    if (bannerHeight > 0) banner!.draw(frame, top, bannerHeight);
    else frame.centered(top, title, STYLES.accent);
    for (const heading of headings) frame.text(x + heading.x + 2, y + heading.y, heading.text, STYLES.accent);
    slots.forEach((slot, index) => {
      if (slot.y < first || slot.y >= first + room) return;
      this.drawRow(frame, rows[index], index, { ...slot, x: x + slot.x, y: y + slot.y });
    });
    const { note } = rows[this.selected];
    const { noteAt = width } = slots[this.selected];
    if (note && frame.widthOf(note) > width - noteAt) {
      frame.centered(Math.min(y + height + 1, space), shortened(frame, capitalized(note), frame.columns), STYLES.muted);
    }
  }

  private drawRow(
    frame: Frame,
    { label, note, value, open, change, placeholder }: Row,
    index: number,
    slot: Slot,
  ): void {
    const { x, y, width, noteAt } = slot;
    const isSelected = index === this.selected;
    const style = isSelected ? STYLES.selected : STYLES.text;
    const valueAt = Math.max((noteAt ?? 0) - 2, width - VALUE_WIDTH - 2);
    frame.fill({ x, y, width, height: 1 }, style);
    frame.text(x, y, `${isSelected ? ">" : " "} ${label}`, style);
    if (note && noteAt) {
      frame.text(x + noteAt, y, shortened(frame, note, width - noteAt), isSelected ? style : STYLES.muted);
    }
    if (placeholder) {
      const shown = value || (isSelected ? "" : placeholder);
      frame.text(
        x + valueAt + 2,
        y,
        shown + (isSelected ? "_" : ""),
        value || isSelected ? style : STYLES.muted,
        width - valueAt - 2,
      );
    } else if (value) {
      const arrows = isSelected ? style : STYLES.muted;
      const shown = value.padEnd(width - valueAt - 6);
      frame.text(frame.text(frame.text(x + valueAt, y, "< ", arrows), y, shown, style), y, " >", arrows);
    }
    frame.target({ x, y, width, height: 1 }, (column) => {
      [this.selected, this.digits] = [index, ""];
      if (open) open();
      else if (column >= valueAt) change?.(column < valueAt + 2 ? -1 : 1);
    });
  }
}
