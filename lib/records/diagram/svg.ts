/** A position as a picture, to print or to send. */
import { EMPTY, isPass, type Point, stoneAt } from "../../gomoku/board.ts";
import { columnName, formatPoint } from "../../gomoku/coordinates.ts";
import { type Game, historyOf, stonesOf } from "../../gomoku/game.ts";
import { starLines } from "../../gomoku/opening/geometry.ts";
import {
  type GameTree,
  type Header,
  mainGame,
  mainLine,
  mainMoves,
  type Notes,
  type Shape,
} from "../../gomoku/history/tree.ts";
import { describeSettings } from "../../gomoku/wording.ts";
import { capitalized, printable } from "../../text.ts";

const CELL = 36;
const MARGIN = 42;
const CAPTION_LINE = 22;
/** A board with a longer side is cropped to its stones, with some lines to spare. */
const LONGEST_WHOLE = 26;
const SPARE_LINES = 2;
const LEAST_LINES = 9;
const FONT = "Noto Sans Medium, Noto Sans, Helvetica, Arial, sans-serif";

const LOOKS = {
  screen: {
    paper: "#7fb08a",
    line: "#2f4a37",
    ink: "#14231a",
    black: "#17191a",
    white: "#f7f7f2",
    rim: "#2f4a37",
    lit: "#d2402f",
  },
  print: { paper: "#fff", line: "#000", ink: "#000", black: "#000", white: "#fff", rim: "#000", lit: "#000" },
};

const SHAPE_PATHS: Record<Shape["shape"], string> = {
  triangle: "m0-10 9 16h-18z",
  circle: "m-9 0a9 9 0 1 0 18 0a9 9 0 1 0-18 0",
  square: "m-8-8h16v16h-16z",
  cross: "m-8-8 16 16m0-16-16 16",
};

/** A position, and what is written on it. */
export interface Shown {
  readonly game: Game;
  readonly notes?: Pick<Notes, "labels" | "shapes">;
}

const escaped = (text: string): string =>
  printable(text).toWellFormed().replace(/[\ufffe\uffff]/g, "").replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** The first line that is shown, and how many are. */
function spanOf(lines: readonly number[], count: number, isCropped: boolean): [first: number, shown: number] {
  if (!isCropped) return [0, count];
  const [low, high] = [Math.min, Math.max].map((pick) =>
    lines.reduce((one, other) => pick(one, other), lines[0] ?? count >> 1)
  );
  const shown = Math.min(count, Math.max(LEAST_LINES, high - low + 1 + 2 * SPARE_LINES));
  return [Math.max(0, Math.min(count - shown, (low + high + 1 - shown) >> 1)), shown];
}

function captionOf({ names, event, date, result }: Header, game: Game, isEnd: boolean): string[] {
  const outcome = game.outcome ?? (isEnd ? result : undefined);
  const passes = historyOf(game).flatMap((move, index) => isPass(move) ? [`${index + 1}`] : []);
  return [
    names?.black || names?.white ? `Black: ${names.black ?? "?"}. White: ${names.white ?? "?"}` : "",
    [event, date].filter(Boolean).join(", "),
    `${outcome === "draw" ? "Drawn" : outcome ? `${capitalized(outcome)} won` : `${capitalized(game.turn)} to move`}. ${
      describeSettings(game.settings)
    }.`,
    passes.length > 0 ? `Passed: ${passes.join(", ")}` : "",
  ].filter(Boolean);
}

/** Without a position to show, it is the end of the main line. */
export function diagramOf(
  tree: GameTree,
  look: keyof typeof LOOKS,
  shown?: Shown,
): { svg: string; width: number; height: number } {
  const { game, notes = {} }: Shown = shown ??
    { game: mainGame(tree), notes: [tree.root, ...mainLine(tree.root)].at(-1) };
  const { settings } = game;
  const { labels = [], shapes = [] } = notes;
  const { paper, line, ink, rim, lit, ...stones } = LOOKS[look];
  const points = [...stonesOf(game), ...labels, ...shapes];
  const isCropped = Math.max(settings.rows, settings.columns) > LONGEST_WHOLE;
  const [bottom, rows] = spanOf(points.map(({ row }) => row), settings.rows, isCropped);
  const [left, columns] = spanOf(points.map(({ column }) => column), settings.columns, isCropped);
  const [xOf, yOf] = [
    (column: number) => MARGIN + CELL * (column - left),
    (row: number) => MARGIN + CELL * (bottom + rows - 1 - row),
  ];
  const caption = captionOf(tree.header, game, historyOf(game).length === mainMoves(tree.root).length);
  const [width, foot] = [Math.max(9 * CELL, xOf(left + columns - 1) + MARGIN), yOf(bottom) + MARGIN];
  const height = foot + CAPTION_LINE * caption.length + 8;
  const text = (x: number, y: number, words: string, size: number, fill: string): string =>
    `<text x="${x}" y="${(y + 0.36 * size).toFixed(1)}" font-size="${size.toFixed(1)}" fill="${fill}">${
      escaped(words)
    }</text>`;
  const disc = ({ row, column }: Point, radius: number, rest: string): string =>
    `<circle cx="${xOf(column)}" cy="${yOf(row)}" r="${radius}" ${rest}/>`;
  const inkOn = (point: Point): string => stoneAt(game.board, point) === "black" ? "#fff" : ink;
  const write = (point: Point, words: string, fill = inkOn(point)): string =>
    text(xOf(point.column), yOf(point.row), words, Math.min(18, 48 / textLength(words)), fill);
  // A line that the crop cuts runs on past the last point.
  const beyond = (isCut: boolean): number => isCut ? CELL / 2 : 0;
  const [west, east] = [
    xOf(left) - beyond(left > 0),
    xOf(left + columns - 1) + beyond(left + columns < settings.columns),
  ];
  const [south, north] = [
    yOf(bottom) + beyond(bottom > 0),
    yOf(bottom + rows - 1) - beyond(bottom + rows < settings.rows),
  ];
  const [rowList, columnList] = [[bottom, rows], [left, columns]].map(([first, count]) =>
    Array.from({ length: count }, (_, index) => first + index)
  );
  const stars = starLines(settings).flatMap((star) =>
    star.rows.filter((row) => rowList.includes(row)).flatMap((row) =>
      star.columns.filter((column) => columnList.includes(column)).map((column) => ({ row, column }))
    )
  );
  const noted = new Set([...labels, ...shapes].map(formatPoint));
  const last = game.moves.at(-1);
  const parts = [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" font-family="${FONT}" text-anchor="middle">`,
    `<title>${escaped(caption.join(" "))}</title>`,
    `<rect width="${width}" height="${height}" fill="${paper}"/>`,
    `<path stroke="${line}" stroke-linecap="square" d="${
      rowList.map((row) => `M${west} ${yOf(row)}H${east}`).join("")
    }${columnList.map((column) => `M${xOf(column)} ${north}V${south}`).join("")}"/>`,
    ...stars.map((star) => disc(star, 3.5, `fill="${line}"`)),
    ...rowList.map((row) => text(MARGIN - 30, yOf(row), `${row + 1}`, row > 98 ? 10 : 13, ink)),
    ...columnList.map((column) => text(xOf(column), yOf(bottom) + 29, columnName(column), 13, ink)),
    ...stonesOf(game).map((stone) =>
      disc(stone, 16.5, `fill="${stones[stone.color]}" stroke="${rim}" stroke-width="1.2"`)
    ),
    ...(game.winningLine.length > 0 ? game.winningLine : last ? [last] : []).map((point) =>
      disc(point, 16.5, `fill="none" stroke="${lit}" stroke-width="3"`)
    ),
    ...historyOf(game).flatMap((move, index) =>
      isPass(move) || noted.has(formatPoint(move)) ? [] : write(move, `${index + 1}`)
    ),
    ...[...labels, ...shapes].filter((point) => stoneAt(game.board, point) === EMPTY).map((point) =>
      disc(point, 14, `fill="${paper}"`)
    ),
    ...shapes.map((mark) =>
      `<path d="M${xOf(mark.column)} ${yOf(mark.row)}${SHAPE_PATHS[mark.shape]}" fill="none" stroke="${
        inkOn(mark)
      }" stroke-width="2"/>`
    ),
    ...labels.map((label) => write(label, label.text)),
    ...caption.map((words, index) =>
      text(width / 2, foot + CAPTION_LINE * (index + 0.5), words, Math.min(14, 1.75 * width / textLength(words)), ink)
    ),
    "</svg>\n",
  ];
  return { svg: parts.join("\n"), width, height };
}

/** In narrow letters. Those of East Asia count as two. */
function textLength(text: string): number {
  return text.length + (text.match(/[\u2e80-\ud7ff]/g)?.length ?? 0);
}
