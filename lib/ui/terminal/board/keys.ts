import { describeNotAPoint } from "../../../gomoku/wording.ts";
import type { Point } from "../../../gomoku/board.ts";
import { parsePoint } from "../../../gomoku/coordinates.ts";
import type { GameTree } from "../../../gomoku/tree.ts";
import { describeOffBoard, describeWaiting, POINT_QUESTIONS } from "../../board.ts";
import type { Message } from "../../../session/message.ts";
import type { App } from "../app.ts";
import { type Prompt, promptAfter, promptMessage, withPasted } from "../prompt.ts";
import type { BoardView } from "./view.ts";

/** How long a letter waits for the rest of a point. */
export const PAUSE_MS = 1500;
/** Quitting, a hint and a yes cannot be taken back. */
const FINAL_LETTERS = "qty";
const CURSOR_LETTERS = "hjkl";

/**
 * The keyboard at a board: the cursor, a screen's commands, and typed points. Most letters are both a command and a
 * column, so a letter acts at once, and if a digit follows it is taken back and becomes the start of a point. A letter
 * that could not be taken back, or that may be the second of a column's name, waits a moment instead.
 */
export class BoardKeys {
  prompt: Prompt | undefined;
  private complaint: string | undefined;
  /** The latest letters, if they may be a column. */
  private letters = "";
  /** One for each of them that has acted. The others are waiting. */
  private takeBacks: (() => void)[] = [];
  private typedAt = 0;
  private stopWaiting = (): void => {};

  constructor(
    private readonly app: Pick<App, "after" | "quit" | "load" | "isKeyClicked">,
    private readonly view: BoardView,
    /** The screen's own keys. Each gives the way to take itself back, or false if it has no meaning now. */
    private readonly press: (key: string) => (() => void) | false,
    private readonly onPoint: (point: Point) => void,
    /** Takes what is typed in place of one point, such as a list of moves. It gives false if it cannot. */
    private readonly onOtherText?: (text: string) => unknown,
  ) {}

  /** What must be on the message line, if anything. */
  get message(): Message | undefined {
    if (this.isWaiting) return { text: describeWaiting(this.letters), tone: "notable" };
    if (this.prompt) return promptMessage(this.prompt);
    return this.complaint ? { text: this.complaint, tone: "error" } : undefined;
  }

  /** Whether the next key belongs to a question or to a point, whatever else it means on the screen. */
  get isTyping(): boolean {
    return this.isWaiting || this.prompt !== undefined;
  }

  /** Drops a question, as when the player clicks instead of answering. */
  reset(): void {
    this.prompt = this.complaint = undefined;
    this.forgetLetters();
  }

  key(key: string): boolean {
    const { letters } = this;
    if (this.app.isKeyClicked) {
      this.forgetLetters();
      return this.act(key) !== false;
    }
    if (letters && /^\d$/.test(key)) {
      for (const takeBack of this.takeBacks.toReversed()) takeBack();
      this.reset();
      this.askForMove(letters + key);
    } else if (this.isWaiting && (key === "escape" || key === "backspace")) this.reset();
    else if (this.continuesColumn(key)) this.addLetter(key, !this.isTyping && CURSOR_LETTERS.includes(key));
    else {
      const endsWait = this.isWaiting && (key === "enter" || key === letters);
      this.release();
      this.forgetLetters();
      if (endsWait) return true;
      if (this.prompt || !/^[a-z]$/.test(key)) return this.act(key) !== false;
      this.addLetter(key, !(FINAL_LETTERS.includes(key) && this.isColumn(key)));
    }
    return true;
  }

  /**
   * Pasted text is part of an answer, or a point to confirm, or moves to offer to `open`. Anything else does nothing.
   */
  paste(text: string, open?: (moves: GameTree, title: string) => void, isHelp = false): void {
    const { prompt, view } = this;
    this.reset();
    if (prompt?.text !== undefined) this.prompt = withPasted(prompt, text);
    else if (parsePoint(text)) this.askForMove(text.trim());
    else if (open) {
      this.app.load(import("./pasted_moves.ts"), ({ offerFor }) => {
        const offer = offerFor(text, view.settings, isHelp);
        if (typeof offer !== "object") this.complaint = offer;
        else this.prompt = { question: offer.question, onAnswer: () => open(offer.tree, offer.title) };
      });
    }
  }

  private get isWaiting(): boolean {
    return this.letters.length > this.takeBacks.length;
  }

  private isColumn(letters: string): boolean {
    return (parsePoint(`${letters}1`)?.column ?? Infinity) < this.view.settings.columns;
  }

  /** After `g` comes a point to go to. */
  private continuesColumn(key: string): boolean {
    return /^[^g]/.test(this.letters) && /^[a-z]$/.test(key) && this.isColumn(this.letters + key) &&
      performance.now() - this.typedAt < PAUSE_MS;
  }

  private addLetter(letter: string, actsNow: boolean): void {
    this.letters += letter;
    this.typedAt = performance.now();
    this.stopWaiting();
    if (actsNow) this.release();
    else this.stopWaiting = this.app.after(PAUSE_MS, () => this.release());
  }

  /** Lets the waiting letters act. */
  private release(): void {
    const { view, letters } = this;
    const takeBacks = [...this.takeBacks];
    for (const letter of letters.slice(takeBacks.length)) {
      const { cursor } = view;
      const takeBack = this.act(letter);
      if (takeBack === false && letter === "q") this.app.quit();
      takeBacks.push(!FINAL_LETTERS.includes(letter) && takeBack || (() => view.cursor = cursor));
    }
    // A question that takes text keeps its digits, unless they may still be the row of a point.
    if (this.prompt?.text !== undefined && !this.isColumn(letters)) this.forgetLetters();
    else [this.letters, this.takeBacks] = [letters, takeBacks];
  }

  private forgetLetters(): void {
    this.stopWaiting();
    [this.letters, this.takeBacks] = ["", []];
  }

  private act(key: string): (() => void) | undefined | false {
    const { prompt } = this;
    this.prompt = this.complaint = undefined;
    // An answer may have asked a question of its own.
    if (prompt) return void (this.prompt = promptAfter(prompt, key) ?? this.prompt);
    return this.press(key) || (this.builtIn(key) && undefined);
  }

  private builtIn(key: string): boolean {
    if (this.view.key(key)) return true;
    if (key === "g") {
      this.prompt = {
        question: POINT_QUESTIONS.goTo,
        text: "",
        onAnswer: (text) => this.withPoint(text, (point) => this.view.goTo(point)),
      };
    } else if (key !== "q" && /^[a-z:/]$/i.test(key)) this.askForMove(key.replace(/[:/]/, ""));
    else return false;
    return true;
  }

  private askForMove(text: string): void {
    const onAnswer = (text: string): void => {
      if (!parsePoint(text) && this.onOtherText?.(text)) return;
      this.withPoint(text, (point) => {
        this.view.cursor = point;
        this.view.show(point);
        this.onPoint(point);
      });
    };
    this.prompt = { question: POINT_QUESTIONS.play, text, isLong: this.onOtherText !== undefined, onAnswer };
  }

  private withPoint(text: string, use: (point: Point) => void): void {
    const point = parsePoint(text);
    this.complaint = point ? describeOffBoard(point, this.view.settings) : describeNotAPoint(text);
    if (point && !this.complaint) use(point);
  }
}
