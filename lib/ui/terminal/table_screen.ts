import { Failure } from "../../failure.ts";
import type { Help, KeyHint, Message } from "../../session/message.ts";
import { formatNumber } from "../../text.ts";
import { describeNote } from "../notes.ts";
import type { App } from "./app.ts";
import type { Frame } from "./frame.ts";
import { type Prompt, promptAfter, promptMessage, withPasted } from "./prompt.ts";
import type { Screen } from "./screen.ts";
import { type Style, STYLES } from "./style.ts";
import { drawFooter, footerHeight } from "./widgets.ts";

export type Cells = readonly string[];

/** What a table shows now. */
export interface TableView {
  readonly title: string;
  readonly headings?: Cells;
  /** An `l` or an `r` for each column. In a narrow window the last columns are left out. */
  readonly alignments: string;
  readonly count: number;
  readonly message?: Message;
  readonly keys: readonly KeyHint[];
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

/** A list of any length, a page at a time, with a line for questions and for what went wrong. */
export abstract class TableScreen implements Screen {
  protected selected = 0;
  /** Shown until the next key. */
  protected notice: Message | undefined;
  private prompt: Prompt | undefined;
  private pageLength = 1;
  private isAway = false;

  constructor(protected readonly app: App) {}

  abstract help(): Help;
  protected abstract view(): TableView;
  protected abstract choose(index: number): void;
  /** The table's own keys. */
  protected abstract command(key: string): boolean;

  cover(): void {
    this.isAway = true;
  }

  close(): void {
    this.isAway = true;
  }

  reopen(): void {
    this.isAway = false;
  }

  wheel(_: number, down: number): void {
    this.select(this.selected + WHEEL_ROWS * down);
  }

  paste(text: string): void {
    this.prompt &&= withPasted(this.prompt, text);
  }

  key(key: string): boolean {
    this.notice = undefined;
    if (this.prompt) {
      const { prompt } = this;
      this.prompt = this.attempt(() => promptAfter(prompt, key));
      return true;
    }
    const { count } = this.view();
    const page = this.pageLength;
    const steps = { up: -1, k: -1, down: 1, j: 1, left: -page, right: page, home: -count, end: count };
    const step = new Map([...Object.entries(steps), ["page-up", -page], ["page-down", page]]).get(key);
    if (step !== undefined) this.select(this.selected + step);
    else if (key !== "enter") return this.attempt(() => this.command(key)) ?? true;
    else if (count > 0) this.attempt(() => this.choose(this.selected));
    return true;
  }

  draw(frame: Frame): void {
    const view = this.view();
    const { headings, alignments, count } = view;
    const top = headings ? 3 : 2;
    this.pageLength = Math.max(1, frame.rows - footerHeight(frame) - top);
    this.select(this.selected);
    const first = this.selected - this.selected % this.pageLength;
    const rows = this.attempt(() => view.rows(first, this.pageLength)) ?? [];
    const widths = fittedWidths(frame, [headings ?? [], ...rows], alignments.length);
    const drawRow = (y: number, cells: Cells, style: Style): number =>
      widths.reduce((x, width, column) => {
        const cell = cells[column] ?? "";
        const spare = width - frame.widthOf(cell);
        const end = frame.text(
          x + (alignments[column] === "r" ? Math.max(0, spare) : 0),
          y,
          cell,
          style,
          width - (spare < 0 ? 2 : 0),
        );
        if (spare < 0) frame.text(end, y, "..", style);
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
        [this.selected, this.prompt] = [first + offset, undefined];
        this.key("enter");
      });
    });
    drawFooter(frame, this.app, this.prompt ? promptMessage(this.prompt) : this.notice ?? view.message, view.keys);
  }

  protected ask(question: Omit<Prompt, "onAnswer">, onAnswer: Prompt["onAnswer"]): void {
    this.prompt = { ...question, onAnswer };
  }

  /** Shows a `Failure` rather than end the program by it. */
  protected attempt<Result>(work: () => Result): Result | undefined {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      this.notice = { text: describeNote(error, "terminal"), tone: "error" };
    }
  }

  /** Goes on once something has loaded. `then` is told whether the player is still on this screen. */
  protected whenLoaded<Value>(loading: Promise<Value>, then: (value: Value, isShown: boolean) => void): void {
    const later = (work: () => void): void =>
      this.app.resume(() => {
        this.notice = undefined;
        this.attempt(work);
      });
    loading.then((value) => later(() => then(value, !this.isAway)), (error) =>
      later(() => {
        throw error;
      }));
  }

  private select(index: number): void {
    this.selected = Math.max(0, Math.min(index, this.view().count - 1));
  }
}
