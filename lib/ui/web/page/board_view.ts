/** The board on the page: the mouse, a finger and the keyboard at it, and when to draw it. */
import type { Point } from "../../../gomoku/board.ts";
import type { BoardWindow } from "../../board.ts";
import type { Frame, WireBoard } from "../wire.ts";
import { Camera, type Spot, SQUARE } from "./camera.ts";
import { isEcho } from "./double_click.ts";
import { listenForGestures } from "./gestures.ts";
import { announce, notify } from "./notices.ts";
import { Painter, type PlacedStone } from "./painter.ts";
import { describe, hasStone, isClosed, isSame, isWithin, squareOn } from "./squares.ts";
import { nameOf, pointNamed, say } from "./words.ts";

export interface BoardRequests {
  /** Gives the command's number in the sequence, if it was sent. */
  play(point: Point): number | undefined;
  want(window: BoardWindow): void;
}

const ARROWS: Readonly<Record<string, readonly [rows: number, columns: number]>> = {
  ArrowUp: [1, 0],
  ArrowDown: [-1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};
const KEY_TOOLS: Readonly<Record<string, string>> = { "+": "zoomIn", "=": "zoomIn", "-": "zoomOut", "/": "goTo" };
const LONG_STEP = 10;
const ZOOM_STEP = 1.4;
const SETTLING_MS = 160;
/** A board with more on it than this is sent only round what is in view. */
const MOST_SENT_WHOLE = 2000;
/** A longer side gives a board no more room. */
const LONGEST_SIDE = 40;

export class BoardView {
  private readonly requests: BoardRequests;
  private readonly parts = [...document.querySelector<HTMLTemplateElement>("#board-parts")!.content.children]
    .map((part) => document.importNode(part, true));
  private readonly canvas = this.parts[0] as HTMLCanvasElement;
  private readonly tools = this.parts[1] as HTMLElement;
  private readonly confirmation = this.parts[2] as HTMLElement;
  private readonly pointField = this.tools.querySelector("input")!;
  private board: WireBoard | undefined;
  private camera = new Camera(1, 1);
  private painter = new Painter(this.canvas, this.camera);
  private version = 0;
  private mouse: Spot | undefined;
  /** The keyboard's. */
  private cursor: Point | undefined;
  /** Where the cursor was last, or the last point that was played here. */
  private resting: Point | undefined;
  /** Tapped once, and waiting to be confirmed. */
  private touched: Point | undefined;
  private pending: PlacedStone & { readonly sequence: number } | undefined;
  private settling: Point & { readonly since: number } | undefined;
  private wanted: BoardWindow | undefined;
  private isPaintDue = false;

  constructor(requests: BoardRequests) {
    this.requests = requests;
    const { canvas } = this;
    listenForGestures(canvas, {
      hover: (spot) => this.change(() => this.mouse = spot),
      tap: (spot, isTouch) => this.change(() => this.tap(spot, isTouch)),
      canPan: () => !this.camera.isWhole || this.camera.isLarge,
      pan: (right, down) => this.change(() => this.camera.pan(right, down)),
      zoom: (factor, spot) => this.change(() => this.camera.zoom(factor, spot)),
    });
    canvas.addEventListener("keyup", ({ key }) => key === "Tab" && this.change(() => this.moveCursor(this.start)));
    canvas.addEventListener("blur", () => this.change(() => this.resting = this.cursor ?? this.resting));
    this.confirmation.addEventListener("click", () => this.change(() => this.touched && this.play(this.touched)));
    document.addEventListener("pointerdown", ({ target }) => {
      if (target !== canvas && target !== this.confirmation && !isEcho()) this.change(() => this.touched = undefined);
    });
    this.tools.addEventListener("click", ({ target }) => {
      this.change(() => this.useTool((target as Element).closest("button")?.dataset.tool));
    });
    this.pointField.addEventListener("blur", () => this.pointField.hidden = true);
    this.pointField.addEventListener("keydown", (event) => {
      if (event.key !== "Enter") return;
      event.preventDefault();
      this.change(() => this.goTo(this.pointField.value));
    });
    new ResizeObserver(() => this.paint()).observe(canvas);
    addEventListener("themechange", () => this.paint());
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => this.paint());
  }

  show(slot: Element | null, { board, answered, version }: Frame, isNewScreen: boolean): void {
    const before = isNewScreen ? undefined : this.board;
    this.board = slot ? board : undefined;
    if (!slot || !board) return this.parts.forEach((part) => part.remove());
    if (this.canvas.parentNode !== slot) slot.replaceChildren(...this.parts);
    const { focus } = board;
    const isSamePart = JSON.stringify(board.closeUp) === JSON.stringify(before?.closeUp);
    if (before?.rows !== board.rows || before.columns !== board.columns || !isSamePart) this.begin(board);
    else if (focus && !isSame(focus, before.focus)) {
      const isNewStone = !hasStone(before, focus) && hasStone(board, focus) && !isSame(focus, this.pending);
      const isStill = matchMedia("(prefers-reduced-motion: reduce)").matches;
      if (isNewStone && !isStill) this.settling = { ...focus, since: performance.now() };
      if (!isSame(focus, this.pending)) this.camera.reveal(focus);
    }
    const cursor = this.shownCursor;
    if (cursor && before && !isWithin(before.window, cursor)) announce(describe(board, cursor));
    // Most frames bring only a clock's tick or a search's progress.
    if (this.pending || this.touched || JSON.stringify(board) !== JSON.stringify(before)) this.paintSoon();
    if (this.pending && answered >= this.pending.sequence) this.pending = undefined;
    if (version !== this.version) this.touched = undefined;
    this.version = version;
  }

  /** Nothing that was asked over a lost connection will be answered. */
  forgetRequests(): void {
    this.change(() => this.pending = this.wanted = this.touched = undefined);
  }

  /** A screen's buttons come first, except that a cursor on a playable board keeps its own keys. */
  key({ key, shiftKey, repeat }: KeyboardEvent, hasButton: boolean): boolean {
    const { board } = this;
    const cursor = this.shownCursor;
    const isCursorKey = key in ARROWS || (cursor && ["Enter", " ", "Escape"].includes(key));
    if (!board || !(isCursorKey || key in KEY_TOOLS)) return false;
    if (hasButton && !(isCursorKey && cursor && board.isPlayable)) return false;
    if (key in KEY_TOOLS) this.useTool(KEY_TOOLS[key]);
    else if (key in ARROWS) {
      const [rows, columns] = ARROWS[key].map((step) => cursor ? step * (shiftKey ? LONG_STEP : 1) : 0);
      const { row, column } = this.start;
      this.moveCursor(this.camera.nearest({ row: row + rows, column: column + columns }));
    } else if (key === "Escape") [this.resting, this.cursor] = [cursor, undefined];
    else if (!repeat) this.play(cursor!);
    this.paintSoon();
    return true;
  }

  private get shownCursor(): Point | undefined {
    return document.activeElement === this.canvas ? this.cursor : undefined;
  }

  /** Where the cursor is, or will appear. */
  private get start(): Point {
    const { window } = this.camera;
    const middle = { row: window.row + (window.rows >> 1), column: window.column + (window.columns >> 1) };
    return this.shownCursor ??
      [this.resting, this.board?.focus].find((point) => point && isWithin(window, point)) ?? middle;
  }

  private begin({ rows, columns, focus, closeUp }: WireBoard): void {
    const shape = Math.min(columns, LONGEST_SIDE) / Math.min(rows, LONGEST_SIDE);
    document.documentElement.style.setProperty("--shape", String(Math.max(0.5, Math.min(2.5, shape))));
    this.canvas.ariaLabel = say("board", { rows, columns });
    this.camera = new Camera(rows, columns);
    this.painter = new Painter(this.canvas, this.camera);
    this.cursor =
      this.resting =
      this.touched =
      this.pending =
      this.settling =
      this.wanted =
        undefined;
    this.fitCanvas();
    if (closeUp) this.camera.closeUpOn(closeUp);
    else if (focus) this.camera.centerOn(focus);
    this.paint();
  }

  private tap(spot: Spot, isTouch: boolean): void {
    const { camera } = this;
    if (isEcho()) return;
    const point = camera.pointAt(spot);
    this.cursor = undefined;
    if (point && camera.size < SQUARE.playable) camera.zoom(SQUARE.usual / camera.size, spot);
    else if (!point || (isTouch && this.board?.isPlayable && !isSame(point, this.touched))) this.touched = point;
    else this.play(point);
  }

  private play(point: Point): void {
    const stone = this.stoneFor(point);
    const sequence = this.requests.play(point);
    if (stone && sequence !== undefined) this.pending = { ...stone, sequence };
    [this.touched, this.resting] = [undefined, point];
  }

  /** The stone that playing on a point would place. */
  private stoneFor(point: Point | undefined): PlacedStone | undefined {
    const { board } = this;
    if (!point || !board?.ghost || this.pending || this.camera.size < SQUARE.playable) return undefined;
    const isRefused = hasStone(board, point) || squareOn(board, point)?.isBanned || isClosed(board, point);
    return isRefused || !isWithin(board.window, point) ? undefined : { ...point, color: board.ghost };
  }

  private moveCursor(point: Point): void {
    const { camera } = this;
    this.canvas.focus({ preventScroll: true });
    [this.cursor, this.mouse, this.touched] = [point, undefined, undefined];
    if (camera.size < SQUARE.playable) camera.zoom(SQUARE.usual / camera.size);
    camera.reveal(point);
    announce(describe(this.board!, point));
  }

  private useTool(name: string | undefined): void {
    const { camera, pointField } = this;
    if (name === "zoomIn" || name === "zoomOut") camera.zoom(name === "zoomIn" ? ZOOM_STEP : 1 / ZOOM_STEP);
    if (name === "latest") {
      camera.zoom(Math.max(1, SQUARE.usual / camera.size));
      camera.centerOn(this.board?.focus ?? { row: camera.rows >> 1, column: camera.columns >> 1 });
    }
    if (name !== "goTo") return;
    [pointField.hidden, pointField.value] = [false, ""];
    pointField.focus();
  }

  private goTo(text: string): void {
    const point = pointNamed(text);
    if (point && isSame(point, this.camera.nearest(point))) return this.moveCursor(point);
    const [first, last] = [0, Infinity].map((line) => nameOf(this.camera.nearest({ row: line, column: line })));
    notify("passing", say("noSuchPoint", { first, last }));
  }

  private change(work: () => unknown): void {
    work();
    this.paintSoon();
  }

  private paintSoon(): void {
    if (this.isPaintDue) return;
    this.isPaintDue = true;
    requestAnimationFrame(() => {
      this.isPaintDue = false;
      this.paint();
    });
  }

  private fitCanvas(): void {
    const { canvas } = this;
    const { width, height } = canvas.getBoundingClientRect();
    const [across, down] = [width, height].map((length) => Math.round(length * devicePixelRatio));
    if (canvas.width !== across || canvas.height !== down) [canvas.width, canvas.height] = [across, down];
    if (width > 0 && height > 0) this.camera.resize(width, height, devicePixelRatio);
  }

  private paint(): void {
    const { board, camera, canvas, pending, touched } = this;
    if (!board) return;
    this.fitCanvas();
    if (camera.size === 0) return;
    const progress = (performance.now() - (this.settling?.since ?? -Infinity)) / SETTLING_MS;
    const settling = progress < 1 ? { ...this.settling!, progress } : undefined;
    const cursor = touched ?? this.shownCursor;
    const pointed = (this.mouse && camera.pointAt(this.mouse)) ?? cursor;
    const ghost = this.stoneFor(pointed);
    this.painter.paint(board, { ghost, pending, cursor, pointed, settling });
    if (settling) this.paintSoon();

    const isMovable = !camera.isWhole || camera.isLarge;
    canvas.classList.toggle("movable", isMovable);
    canvas.classList.toggle("pointing", ghost !== undefined);
    this.tools.classList.toggle("wanted", camera.isLarge);
    this.confirmation.hidden = !touched;
    if (touched) this.confirmation.textContent = say("confirm", { point: nameOf(touched) });
    const { x, y } = camera.spotOf({ row: 0, column: 0 });
    // Tests, which cannot see into a canvas, find the points by this.
    canvas.dataset.grid = `${x} ${y} ${camera.size}`;
    this.askForView(board);
  }

  private askForView(board: WireBoard): void {
    const { camera, wanted } = this;
    const isSentWhole = board.window.rows === board.rows && board.window.columns === board.columns;
    if (!wanted && isSentWhole && board.squares.length <= MOST_SENT_WHOLE) return;
    const { row, column, rows, columns } = camera.window;
    const corners = [{ row, column }, { row: row + rows - 1, column: column + columns - 1 }];
    if (wanted && corners.every((corner) => isWithin(wanted, corner)) && wanted.rows <= 6 * rows) return;
    const low = camera.nearest({ row: row - rows, column: column - columns });
    const high = camera.nearest({ row: row + 2 * rows, column: column + 2 * columns });
    this.wanted = { ...low, rows: high.row - low.row + 1, columns: high.column - low.column + 1 };
    this.requests.want(this.wanted);
  }
}
