import { Failure } from "../../failure.ts";
import type { Help, KeyHint, Message } from "../../session/message.ts";
import { describeNote } from "../notes.ts";
import type { App } from "./app.ts";
import type { Frame } from "./frame.ts";
import { type Prompt, promptAfter, promptMessage, withPasted } from "./prompt.ts";
import type { Screen } from "./screen.ts";
import { Table, type TableView } from "./table.ts";
import { drawFooter } from "./widgets.ts";

export interface TablePage extends TableView {
  readonly message?: Message;
  readonly keys: readonly KeyHint[];
}

/** A table with a line for questions and for what went wrong. */
export abstract class TableScreen implements Screen {
  protected readonly table = new Table();
  /** Shown until the next key. */
  protected notice: Message | undefined;
  private prompt: Prompt | undefined;
  private isAway = false;

  constructor(protected readonly app: App) {}

  abstract help(): Help;
  protected abstract view(): TablePage;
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
    this.table.wheel(down, this.view().count);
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
    if (this.table.key(key, count)) return true;
    if (key !== "enter") return this.attempt(() => this.command(key)) ?? true;
    if (count > 0) this.attempt(() => this.choose(this.table.selected));
    return true;
  }

  draw(frame: Frame): void {
    const view = this.view();
    this.table.draw(frame, view, 0, () => (this.prompt = undefined, this.key("enter")));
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
}
