import type { Controller, Port } from "../../../features/controller.ts";
import { type Point, samePoint } from "../../../gomoku/board.ts";
import type { Game } from "../../../gomoku/game.ts";
import type { Help, KeyHint, Message } from "../../../session/message.ts";
import { BOARD_HELP, type BoardPicture } from "../../board.ts";
import type { Heading } from "../../phrases.ts";
import type { App } from "../app.ts";
import { ControlScreen } from "../control_screen.ts";
import type { Frame, Rectangle } from "../frame.ts";
import { STYLES } from "../style.ts";
import { BoardKeys } from "./keys.ts";
import { BoardView } from "./view.ts";

/** What an activity shows round its board. */
export interface BoardLook {
  readonly board: BoardPicture;
  /** A point to bring into view whenever it changes. Usually it is the hint, or else the last move. */
  readonly focus?: Point;
  readonly status: Message;
  /** The status for a window that has no room for the panel. */
  readonly statusAlone?: Message;
  drawPanel(area: Rectangle): void;
}

const ARROWS: Readonly<Record<string, string>> = { h: "left", j: "down", k: "up", l: "right" };

/** An activity at a board, with a panel beside it where there is room. */
export abstract class BoardScreen<Own extends Controller> extends ControlScreen<Own> {
  protected readonly board: BoardView;
  protected readonly keys: BoardKeys;
  /** The arrows move the cursor, even where a command has them. */
  protected readonly keepsArrows: boolean = false;
  private focus: Point | undefined;

  constructor(app: App, make: (port: Port) => Own, gameOf: (controller: Own) => Game) {
    super(app, make);
    const { controller } = this;
    this.board = new BoardView(gameOf(controller), (point) => this.act(() => controller.pick!(point)));
    const press = (key: string): (() => void) | false =>
      this.keepsArrows && /^(left|right)$/.test(ARROWS[key] ?? key) ? false : this.press(ARROWS[key] ?? key);
    const onText = controller.typed?.bind(controller);
    this.asker = this.keys = new BoardKeys(app, this.board, press, (point) => controller.pick!(point, true), onText);
  }

  protected abstract look(frame: Frame): BoardLook;

  override help(): Help {
    const help = super.help();
    const keys = help.keys.map((
      [key, text],
    ): KeyHint => [this.keepsArrows ? key.replace(/ +(Left|Right)/, "") : key, text]);
    return { ...help, keys: [...BOARD_HELP, ...keys] };
  }

  override key(key: string): boolean {
    this.said = undefined;
    return this.keys.key(key);
  }

  /** A list of moves is offered to the analysis board. */
  paste(text: string): void {
    this.keys.paste(text, (source, title) => this.open({ to: "study", source, title, at: Infinity }));
  }

  wheel(right: number, down: number): void {
    this.board.wheel(right, down);
  }

  override point(_: string, onPoint: (point: Point) => unknown): void {
    onPoint(this.board.cursor);
  }

  draw(frame: Frame): void {
    const { board, status, statusAlone = status, drawPanel, focus = board.hint ?? board.game.moves.at(-1) } = this.look(
      frame,
    );
    const isNew = focus && this.focus !== undefined && !samePoint(focus, this.focus);
    // A human's own move is in view already, and scrolling under the pointer would send the next click astray.
    if (isNew && !this.board.viewport.has(focus)) this.board.show(focus);
    this.focus = focus ?? { row: -1, column: -1 };
    const panel = this.board.draw(frame, board);
    if (panel) drawPanel(panel);
    this.drawFooter(frame, panel ? status : statusAlone, this.keys.message);
  }

  /** For a click, which drops whatever was being asked or said. */
  protected act(work: () => unknown): void {
    this.keys.reset();
    this.said = undefined;
    work();
  }
}

export function drawHeading(frame: Frame, { x, y, width }: Rectangle, { title, board, rules }: Heading): void {
  frame.text(x, y, title, STYLES.accent, width);
  frame.text(x, y + 1, board, STYLES.muted, width);
  frame.text(x + width - rules.length - 1, y, rules, STYLES.muted);
}
