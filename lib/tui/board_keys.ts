import type { Point } from "../gomoku/board.ts";
import type { Settings } from "../gomoku/settings.ts";
import { parsePoint } from "../gomoku/coordinates.ts";
import { describeRefusal } from "../gomoku/wording.ts";
import { quoted } from "../text.ts";
import type { BoardView } from "./board_view.ts";
import { type Prompt, promptAfter, promptMessage } from "./prompt.ts";
import { STYLES } from "./style.ts";
import type { Message } from "./widgets.ts";

/** A screen's own keys. A command may return the way to take itself back. */
export type Commands = Readonly<Record<string, () => (() => void) | void>>;

export const BOARD_KEYS_HELP = [
  ["click", "play on a square"],
  ["arrows, h j k l", "move the cursor; Enter or Space plays"],
  ["h8 Enter", "type a point (begin with a capital for column q or aa)"],
  ["wheel, Shift-arrows", "scroll a large board; g goes to a point"],
  ["+ -", "larger or smaller squares"],
];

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
    private readonly settings: Settings,
    private readonly commands: Commands,
    private readonly onPoint: (point: Point) => void,
  ) {}

  /** What must be on the message line, if anything. */
  get message(): Message | undefined {
    return this.prompt
      ? promptMessage(this.prompt)
      : this.complaint
      ? { text: this.complaint, style: STYLES.error }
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
    } else if (prompt) this.prompt = promptAfter(prompt, key);
    else if (key === "q") return false;
    else {
      const { cursor } = view;
      const takeBack = Object.hasOwn(this.commands, key) ? this.commands[key]() : this.builtIn(key);
      if (takeBack === false) return false;
      if (/^[a-z]$/.test(key) && !this.prompt?.text?.endsWith(key)) {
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
        question: "Go to:",
        text: "",
        onAnswer: (text) => this.withPoint(text, (point) => this.view.goTo(point)),
      };
    } else if (/^[a-z:/]$/i.test(key)) this.askForMove(key.replace(/[:/]/, ""));
    else return false;
    return true;
  }

  private askForMove(text: string): void {
    const onAnswer = (text: string): void =>
      this.withPoint(text, (point) => {
        this.view.cursor = point;
        this.view.show(point);
        this.onPoint(point);
      });
    this.prompt = { question: "Play at:", text, onAnswer };
  }

  private withPoint(text: string, use: (point: Point) => void): void {
    const point = parsePoint(text);
    const { settings } = this;
    if (!point) this.complaint = `${quoted(text)} is not a point like h8.`;
    else if (point.row >= 0 && point.row < settings.rows && point.column < settings.columns) use(point);
    else this.complaint = describeRefusal({ code: "off-board", point, stones: [] }, settings);
  }
}
