import type { Help, Message } from "../present/message.ts";
import { FORM_HELP, FORM_KEYS, LIST_HELP, LIST_KEYS } from "../present/navigation.ts";
import type { App, Screen } from "./app.ts";
import type { Frame } from "./frame.ts";
import { STYLES } from "./style.ts";
import { drawFooter } from "./widgets.ts";

/** A row that does something, or one that holds a value. */
export interface Row {
  readonly label: string;
  readonly note?: string;
  readonly open?: () => void;
  readonly value?: string;
  readonly change?: (step: 1 | -1) => void;
  /** Takes a number as it is typed. */
  readonly type?: (number: number) => void;
}

export interface List {
  readonly title: string;
  /** Asked afresh for every key and picture. */
  readonly rows: () => readonly Row[];
  readonly message?: () => Message | undefined;
  /** Draws above the rows, ending just over `bottom`, and needs `bannerHeight` rows. */
  readonly banner?: (frame: Frame, bottom: number) => void;
  readonly bannerHeight?: number;
  readonly reopen?: () => void;
}

const LEAST_WIDTH = 44;
const VALUE_WIDTH = 18;

/** A menu or a form. */
export class ListScreen implements Screen {
  private selected = 0;
  private digits = "";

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
    const { open, change, type } = rows[this.selected];
    const digits = this.digits;
    this.digits = "";
    if (type && (/^\d$/.test(key) || key === "backspace")) {
      this.digits = key === "backspace" ? digits.slice(0, -1) : (digits + key).slice(-4);
      type(Number(this.digits));
    } else if (["up", "k"].includes(key)) this.selected = (this.selected + rows.length - 1) % rows.length;
    else if (["down", "j", "tab"].includes(key)) this.selected = (this.selected + 1) % rows.length;
    else if (["left", "h", "-"].includes(key)) change?.(-1);
    else if (["right", "l", "+"].includes(key) || (key === " " && change)) change?.(1);
    else if (key === "enter" || key === " ") (open ?? rows.find((row) => row.open)?.open)?.();
    else return false;
    return true;
  }

  draw(frame: Frame): void {
    const { title, banner, bannerHeight = 0, message } = this.list;
    const rows = this.list.rows();
    this.selected = Math.min(this.selected, rows.length - 1);
    const labelWidth = Math.max(...rows.map(({ label }) => frame.widthOf(label)));
    const width = Math.min(
      frame.columns,
      Math.max(LEAST_WIDTH, ...rows.map(({ note }) => labelWidth + (note ? frame.widthOf(note) + 3 : 0) + 4)),
    );
    const room = frame.rows - 4;
    const heading = banner && room >= rows.length + bannerHeight && frame.columns >= 60 ? bannerHeight + 2 : 2;
    const x = (frame.columns - width) >> 1;
    const y = heading + Math.max(0, (frame.rows - 2 - heading - rows.length) >> 1);
    const first = Math.max(0, this.selected - room + 1);

    drawFooter(frame, this.app, message?.(), this.isForm ? FORM_KEYS : LIST_KEYS);
    if (heading > 2) banner!(frame, y - 3);
    frame.centered(y - 2, title, STYLES.accent);
    rows.slice(first, first + room).forEach((row, offset) => {
      const { label, note, value, open, change } = row;
      const isSelected = first + offset === this.selected;
      const style = isSelected ? STYLES.selected : STYLES.text;
      const valueAt = Math.max(labelWidth + 3, width - VALUE_WIDTH - 2);
      frame.fill({ x, y: y + offset, width, height: 1 }, style);
      frame.text(x, y + offset, `${isSelected ? ">" : " "} ${label}`, style);
      if (note) {
        frame.text(x + labelWidth + 5, y + offset, note, isSelected ? style : STYLES.muted, width - labelWidth - 5);
      }
      if (value) frame.text(x + valueAt, y + offset, `< ${value.padEnd(VALUE_WIDTH - 4)} >`, style);
      frame.target({ x, y: y + offset, width, height: 1 }, (column) => {
        [this.selected, this.digits] = [first + offset, ""];
        if (open) open();
        else if (column >= valueAt) change?.(column < valueAt + 2 ? -1 : 1);
      });
    });
  }
}
