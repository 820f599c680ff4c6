import { EMPTY, type Point, samePoint } from "../../../gomoku/board.ts";
import { columnName } from "../../../gomoku/coordinates.ts";
import { type Game, stonesOf } from "../../../gomoku/game.ts";
import type { Settings } from "../../../gomoku/settings.ts";
import { type BoardPicture, squaresIn } from "../../board.ts";
import type { Frame, Rectangle } from "../frame.ts";
import { PALETTE, STYLES } from "../style.ts";
import { footerHeight } from "../widgets.ts";
import { drawSquare } from "./squares.ts";
import { edgesOf, LARGEST_SCALE } from "./stones.ts";
import { Viewport } from "./viewport.ts";

const PANEL_WIDTH = { least: 30, most: 40 };
const LEAST_COLUMNS_FOR_PANEL = 64;
const PANEL_GAP = 3;

const STEPS: Record<string, readonly [rows: number, columns: number]> = {
  up: [1, 0],
  down: [-1, 0],
  left: [0, -1],
  right: [0, 1],
  k: [1, 0],
  j: [-1, 0],
  h: [0, -1],
  l: [0, 1],
};
const PAGE_KEYS: Record<string, string> = { "page-up": "up", "page-down": "down", "home": "left", "end": "right" };
const SQUARES_PER_WHEEL_STEP = 3;

/** A board on the screen, with its labels, cursor and scrolling, and room for a panel beside it. */
export class BoardView {
  settings: Settings;
  viewport: Viewport;
  cursor: Point;
  /** The scale that the user has asked for. Otherwise it is the largest at which the whole board fits. */
  private zoom: number | undefined;
  private scale = 1;
  private focus: Point;
  /** Where the keys have put the cursor. Anywhere else it is only resting, and gives way to a stone's highlight. */
  private steeredTo: Point | undefined;

  /** The cursor starts on the game's last stone, or in the middle. */
  constructor(game: Game, private readonly onPick: (point: Point) => void) {
    const settings = this.settings = game.settings;
    this.viewport = new Viewport(settings);
    this.focus = this.cursor = stonesOf(game).at(-1) ?? { row: settings.rows >> 1, column: settings.columns >> 1 };
  }

  /** For a board that has been turned, and may have other sides now. */
  turnTo(settings: Settings, cursor: Point): void {
    [this.settings, this.viewport] = [settings, new Viewport(settings)];
    this.focus = this.cursor = cursor;
  }

  /** Scrolls to show a point, and brings the cursor along if it would be left behind. */
  show(point: Point): void {
    this.focus = point;
    this.viewport.follow(point);
    if (!this.viewport.has(this.cursor)) this.cursor = point;
  }

  goTo(point: Point): void {
    this.focus = this.cursor = point;
    this.viewport.center(point);
  }

  wheel(right: number, down: number): void {
    this.scroll(-down * SQUARES_PER_WHEEL_STEP, right * SQUARES_PER_WHEEL_STEP);
  }

  key(key: string): boolean {
    const { viewport, cursor, settings } = this;
    const page = Object.hasOwn(PAGE_KEYS, key) ? PAGE_KEYS[key] : key.replace(/^shift-/, "");
    if (Object.hasOwn(STEPS, key)) {
      const within = (value: number, count: number): number => Math.max(0, Math.min(count - 1, value));
      this.steeredTo = this.cursor = {
        row: within(cursor.row + STEPS[key][0], settings.rows),
        column: within(cursor.column + STEPS[key][1], settings.columns),
      };
      this.show(this.cursor);
    } else if (Object.hasOwn(STEPS, page)) {
      this.scroll(STEPS[page][0] * (viewport.rows >> 1), STEPS[page][1] * (viewport.columns >> 1));
    } else if (key === "enter" || key === " ") {
      this.steeredTo = undefined;
      this.onPick(cursor);
    } else if (["+", "=", "-"].includes(key)) {
      this.zoom = Math.max(1, Math.min(LARGEST_SCALE, this.scale + (key === "-" ? -1 : 1)));
    } else return false;
    return true;
  }

  private scroll(rows: number, columns: number): void {
    this.viewport.scroll(rows, columns);
    this.focus = this.cursor = this.viewport.nearest(this.cursor);
  }

  /** Draws the board above the footer, and returns the area beside it if there is room for a panel. */
  draw(frame: Frame, picture: BoardPicture): Rectangle | undefined {
    const { settings, viewport } = this;
    const panelSpace = frame.columns >= LEAST_COLUMNS_FOR_PANEL ? PANEL_WIDTH.least + PANEL_GAP : 0;
    const gutter = String(settings.rows).length + 1;
    const [width, height] = [frame.columns - panelSpace - gutter, frame.rows - footerHeight(frame)];
    const headerAt = (scale: number): number => scale === 1 ? columnName(settings.columns - 1).length : 1;
    const fits = (scale: number): boolean =>
      2 * scale * settings.columns <= width && scale * settings.rows + headerAt(scale) <= height;
    const scale = this.scale = this.zoom ?? [3, 2].find(fits) ?? 1;
    const header = headerAt(scale);
    const bars = fits(scale) ? 0 : 1;
    viewport.resize(Math.floor((height - header - bars) / scale), Math.floor((width - bars) / (2 * scale)), this.focus);

    const size = { width: 2 * scale * viewport.columns, height: scale * viewport.rows };
    const spare = width - size.width - bars;
    const wider = panelSpace ? Math.max(0, Math.min(spare - 2, PANEL_WIDTH.most - PANEL_WIDTH.least)) : 0;
    const area = {
      x: gutter + ((spare - wider) >> 1),
      y: header + Math.max(0, (height - header - size.height - bars) >> 1),
      ...size,
    };
    this.drawLabels(frame, area, header, picture.isPlayable);
    this.drawSquares(frame, area, picture);
    if (viewport.isPartial) this.drawScrollBars(frame, area);
    const top = viewport.row + viewport.rows - 1;
    const left = viewport.column;
    frame.target(area, (x, y) => {
      this.cursor = { row: top - Math.floor(y / scale), column: left + Math.floor(x / (2 * scale)) };
      this.onPick(this.cursor);
    });
    const panelTop = Math.max(0, Math.min(area.y - header, height - 20));
    return panelSpace
      ? { x: area.x + area.width + PANEL_GAP, y: panelTop, width: PANEL_WIDTH.least + wider, height: height - panelTop }
      : undefined;
  }

  /** Names too long for a small square are written downwards. */
  private drawLabels(frame: Frame, area: Rectangle, header: number, hasCursor: boolean): void {
    const { viewport, scale, cursor } = this;
    for (let index = 0; index < viewport.columns; index++) {
      const name = columnName(viewport.column + index);
      const style = hasCursor && viewport.column + index === cursor.column ? STYLES.cursor : STYLES.muted;
      const x = area.x + 2 * scale * index + Math.max(0, scale - ((name.length + 1) >> 1));
      (header > 1 ? [...name] : [name]).forEach((part, row, parts) =>
        frame.text(x, area.y - parts.length + row, part, style)
      );
    }
    for (let index = 0; index < viewport.rows; index++) {
      const number = viewport.row + viewport.rows - index;
      const style = hasCursor && number - 1 === cursor.row ? STYLES.cursor : STYLES.muted;
      frame.text(
        area.x - 1 - String(number).length,
        area.y + scale * index + ((scale - 1) >> 1),
        String(number),
        style,
      );
    }
  }

  private drawSquares(frame: Frame, area: Rectangle, picture: BoardPicture): void {
    const { viewport, scale, cursor, settings } = this;
    for (const { row, column, ...look } of squaresIn(picture, viewport)) {
      const x = area.x + 2 * scale * (column - viewport.column);
      const y = area.y + area.height - scale * (row - viewport.row + 1);
      const givesWay = look.highlight && look.square !== EMPTY && cursor !== this.steeredTo;
      const hasCursor = picture.isPlayable && samePoint({ row, column }, cursor) && !givesWay;
      drawSquare(frame, x, y, scale, { ...look, hasCursor, edges: edgesOf({ row, column }, settings) });
    }
  }

  private drawScrollBars(frame: Frame, { x, y, width, height }: Rectangle): void {
    const { viewport, settings } = this;
    const thumb = (first: number, shown: number, total: number, length: number): [start: number, size: number] => {
      const size = Math.max(1, Math.round(length * shown / total));
      return [total > shown ? Math.round((length - size) * first / (total - shown)) : 0, size];
    };
    const [left, across] = thumb(viewport.column, viewport.columns, settings.columns, width);
    const [top, down] = thumb(settings.rows - viewport.rows - viewport.row, viewport.rows, settings.rows, height);
    const [track, grip] = [{ ink: PALETTE.muted, paper: PALETTE.panel }, { paper: PALETTE.muted, standsOut: true }];
    frame.fill({ x, y: y + height, width, height: 1 }, track, frame.look.hasColor ? " " : "-");
    frame.fill({ x: x + width, y, width: 1, height }, track, frame.look.hasColor ? " " : "|");
    frame.fill({ x: x + left, y: y + height, width: across, height: 1 }, grip);
    frame.fill({ x: x + width, y: y + top, width: 1, height: down }, grip);
  }
}
