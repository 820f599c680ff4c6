import { describeNotAPoint } from "../../gomoku/wording.ts";
import type { Point } from "../../gomoku/board.ts";
import { parsePoint } from "../../gomoku/coordinates.ts";
import { describeOffBoard, POINT_QUESTIONS } from "../../present/gomoku/board.ts";
import type { Message } from "../../present/message.ts";
import { type Prompt, promptAfter, promptMessage } from "../prompt.ts";
import type { BoardView } from "./board_view.ts";

/** A screen's own keys. A command may return the way to take itself back, or false if it has no meaning now. */
export type Commands = Readonly<Record<string, () => (() => void) | void | false>>;

/**
 * The keyboard at a board: the cursor, a screen's commands, and typed points. Most letters are both a command and a
 * column, so a letter acts at once, and if a digit follows it is taken back and becomes the start of a point.
 */
export class BoardKeys {
  prompt: Prompt | undefined;
  private complaint: string | undefined;
  private lastLetter: { letter: string; takeBack: () => void } | undefined;

  constructor(
    private readonly view: BoardView,
    private readonly commands: Commands,
    private readonly onPoint: (point: Point) => void,
    /** Takes what is typed in place of one point, such as a list of moves. */
    private readonly onOtherText?: (text: string) => void,
  ) {}

  /** What must be on the message line, if anything. */
  get message(): Message | undefined {
    return this.prompt
      ? promptMessage(this.prompt)
      : this.complaint
      ? { text: this.complaint, tone: "error" }
      : undefined;
  }

  /** Drops a question, as when the player clicks instead of answering. */
  reset(): void {
    this.prompt = this.complaint = this.lastLetter = undefined;
  }

  key(key: string): boolean {
    const { view, lastLetter, prompt } = this;
    this.reset();
    if (lastLetter && /^\d$/.test(key)) {
      lastLetter.takeBack();
      this.askForMove(lastLetter.letter + key);
    } else if (prompt) {
      // An answer may have asked a question of its own.
      this.prompt = promptAfter(prompt, key) ?? this.prompt;
    } else if (key === "q") return false;
    else {
      const { cursor } = view;
      const own = Object.hasOwn(this.commands, key) && this.commands[key]();
      const takeBack = own === false ? this.builtIn(key) : own;
      if (takeBack === false) return false;
      // A question that takes text keeps its digits, unless they may still be the row of a point.
      const isColumn = key.charCodeAt(0) - 97 < view.settings.columns;
      const takesDigits = this.prompt?.text !== undefined && (own === false ? key !== "g" : !isColumn);
      if (/^[a-z]$/.test(key) && !takesDigits) {
        this.lastLetter = {
          letter: key,
          takeBack: typeof takeBack === "function" ? takeBack : () => view.cursor = cursor,
        };
      }
    }
    return true;
  }

  private builtIn(key: string): boolean {
    if (this.view.key(key)) return true;
    if (key === "g") {
      this.prompt = {
        question: POINT_QUESTIONS.goTo,
        text: "",
        onAnswer: (text) => this.withPoint(text, (point) => this.view.goTo(point)),
      };
    } else if (/^[a-z:/]$/i.test(key)) this.askForMove(key.replace(/[:/]/, ""));
    else return false;
    return true;
  }

  private askForMove(text: string): void {
    const onAnswer = (text: string): void => {
      if (this.onOtherText && !parsePoint(text)) return this.onOtherText(text);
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
