/** What a board shows. A front end knows no rules: it is told what is banned and what to light up. */
import { type Color, isPass, type Pass, type Point, type Square, Stone } from "../gomoku/board.ts";
import { formatPoint } from "../gomoku/coordinates.ts";
import { type Game, stonesOf } from "../gomoku/game.ts";
import { isInZone, starLines } from "../gomoku/opening/geometry.ts";
import type { Zone } from "../gomoku/opening/opening_rules.ts";
import { hasBans } from "../gomoku/rules/rule_sets.ts";
import type { Settings } from "../gomoku/settings.ts";
import { survey, surveyPoints } from "../gomoku/survey.ts";
import type { Shape } from "../gomoku/tree.ts";
import { describeRefusal } from "../gomoku/wording.ts";
import type { KeyHint } from "../session/message.ts";

export type Highlight = "lastMove" | "winning" | "alarm" | "hint" | "offer";

/** `black` and `white` are the numbered moves of a line that has not been played; `next` is a move of the tree's. */
export type SignKind =
  | "note"
  | "best"
  | "candidate"
  | "losing"
  | "holding"
  | "delaying"
  | "unsettled"
  | "explored"
  | Color
  | `next-${Color}`;

/** Something written on a point. */
export interface Sign extends Point {
  readonly kind: SignKind;
  readonly text: string;
  /** For a square with room for only two characters. */
  readonly short?: string;
  /** What the text stands for, where that can be drawn. */
  readonly shape?: Shape["shape"];
}

/** An empty point on which a threat would be carried out. */
export interface ThreatMark extends Point {
  /** Seen from the player's side. */
  readonly whose: "own" | "opponent";
  /** A stone there wins at once. */
  readonly isUrgent?: boolean;
}

export interface BoardPicture {
  readonly game: Game;
  /** A human is to move, and so gets the cursor and the banned points. */
  readonly isPlayable: boolean;
  /** The stones that a message is about. */
  readonly alarm?: readonly Point[];
  readonly hint?: Point | null;
  /** The fifth moves that a hint would offer. */
  readonly hintedOffers?: readonly Point[];
  /** Moves to number, from 1. */
  readonly numbered?: readonly (Point | Pass)[];
  /** Where an opening rule lets the next stone go. */
  readonly zone?: Zone;
  readonly offers?: readonly Point[];
  /** Of two on one point, the first is shown. */
  readonly threats?: readonly ThreatMark[];
  /** Where a square has no room for all of its signs, the first are shown. */
  readonly signs?: readonly Sign[];
}

/** A part of a board: its lowest row and first column, and how many of each. */
export interface BoardWindow extends Point {
  readonly rows: number;
  readonly columns: number;
}

export interface SquarePicture extends Point {
  readonly square: Square;
  readonly isBanned: boolean;
  /** An opening rule keeps the next stone off it. */
  readonly isClosed?: boolean;
  readonly isStar: boolean;
  /** The game is won, and everything but the winning line steps back. */
  readonly isDimmed: boolean;
  readonly highlight?: Highlight;
  readonly threat?: ThreatMark;
  /** The number to write on a stone. */
  readonly number?: number;
  readonly signs?: readonly Sign[];
}

export const BOARD_HELP: readonly KeyHint[] = [
  ["click", "play on a square"],
  ["arrows, h j k l", "move the cursor; Enter or Space plays"],
  ["h8 Enter", "type a point"],
  ["wheel, Shift-arrows", "scroll a large board; g goes to a point"],
  ["+ -", "larger or smaller squares"],
  ["Ctrl-T", "other stones, if these look wrong"],
];

export const POINT_QUESTIONS = { play: "Play at:", goTo: "Go to:" } as const;
export const GO_TO_HINT = "g go to a point";

/** Said while letters wait to see whether a row follows them. */
export function describeWaiting(letters: string): string {
  const meaning = letters === "q" ? "quit" : `take ${[...letters].join(" ")} as ${letters[1] ? "keys" : "a key"}`;
  return `${POINT_QUESTIONS.play} ${letters}_   Type the row now, or Enter to ${meaning}.`;
}

/** The squares in a window, by row and then by column. Only they are judged, so a huge board costs no more. */
export function squaresIn(picture: BoardPicture, window: BoardWindow): SquarePicture[] {
  const points = Array.from({ length: window.rows * window.columns }, (_, index) => ({
    row: window.row + Math.floor(index / window.columns),
    column: window.column + index % window.columns,
  }));
  return squaresAt(picture, window, points);
}

/** Those squares in a window that hold a stone, a ban or a mark. A huge window costs no more. */
export function filledSquaresIn(picture: BoardPicture, window: BoardWindow): SquarePicture[] {
  const { game, isPlayable, alarm, hint, hintedOffers, numbered = [], offers, threats, signs } = picture;
  const bans = isPlayable && hasBans(game.settings.rules, game.turn) ? survey(game).forbidden : [];
  const marked = [alarm, hint && [hint], hintedOffers, offers, threats, signs].flatMap((points) => points ?? []);
  const points = [...stonesOf(game), ...bans.map(({ point }) => point), ...marked, ...numbered]
    .filter((point): point is Point => !isPass(point) && isInside(window, point));
  const distinct = new Map(points.map((point) => [point.row * game.settings.columns + point.column, point]));
  return squaresAt(picture, window, [...distinct.values()]);
}

function squaresAt(picture: BoardPicture, window: BoardWindow, points: readonly Point[]): SquarePicture[] {
  const { game, isPlayable, alarm = [], hint, hintedOffers = [], numbered = [], zone, offers = [] } = picture;
  const keyOf = ({ row, column }: Point): number => row * game.settings.columns + column;
  const stars = starLines(game.settings);
  const layers: [Highlight, readonly Point[]][] = [
    ["lastMove", game.moves.slice(-1)],
    ["alarm", alarm],
    ["winning", game.winningLine],
    ["hint", hintedOffers],
    ["offer", offers],
    ["hint", hint ? [hint] : []],
  ];
  const lit = new Map(layers.flatMap(([highlight, points]) => points.map((point) => [keyOf(point), highlight])));
  const bans = isPlayable && hasBans(game.settings.rules, game.turn) ? surveyPoints(game, points).forbidden : [];
  const banned = new Set(bans.map(({ point }) => keyOf(point)));
  const numbers = new Map<number, number>();
  numbered.forEach((point, index) => !isPass(point) && isInside(window, point) && numbers.set(keyOf(point), index + 1));
  const signs = Map.groupBy(picture.signs?.filter((sign) => isInside(window, sign)) ?? [], keyOf);
  const threats = Map.groupBy(picture.threats ?? [], keyOf);
  return points.map((point) => {
    const { row, column } = point;
    const key = keyOf(point);
    const square = game.board[row][column];
    return {
      row,
      column,
      square,
      isBanned: banned.has(key),
      isClosed: zone && !isInZone(point, zone, game.settings),
      isStar: stars.some(({ rows, columns }) => rows.includes(row) && columns.includes(column)),
      isDimmed: game.winningLine.length > 0,
      highlight: lit.get(key),
      threat: threats.get(key)?.[0],
      number: numbers.get(key),
      signs: signs.get(key),
    };
  });
}

export function isInside(window: BoardWindow, { row, column }: Point): boolean {
  return row >= window.row && row < window.row + window.rows && column >= window.column &&
    column < window.column + window.columns;
}

/** The lines of a thumbnail, each way. */
const THUMBNAIL_LINES = 11;

/** The part of a board round the last stone. `x` and `y` count from its top left corner. */
export interface Thumbnail {
  readonly rows: number;
  readonly columns: number;
  readonly stones: readonly { readonly x: number; readonly y: number; readonly color: Color }[];
}

export function thumbnailOf(settings: Settings, stones: readonly Stone[]): Thumbnail {
  const middle = stones.at(-1) ?? { row: 0, column: 0 };
  const [rows, columns] = [settings.rows, settings.columns].map((count) => Math.min(count, THUMBNAIL_LINES));
  const firstOf = (line: number, shown: number, count: number): number =>
    Math.max(0, Math.min(count - shown, line - (shown >> 1)));
  const [row, column] = [firstOf(middle.row, rows, settings.rows), firstOf(middle.column, columns, settings.columns)];
  const shown = stones.filter((stone) => isInside({ row, column, rows, columns }, stone));
  return {
    rows,
    columns,
    stones: shown.map((stone) => ({ x: stone.column - column, y: row + rows - 1 - stone.row, color: stone.color })),
  };
}

/** Says which part of a board is shown, in three pieces that may go on lines of their own. */
export function describeWindow({ row, column, rows, columns }: BoardWindow): string[] {
  const farCorner = { row: row + rows - 1, column: column + columns - 1 };
  return ["Showing", formatPoint({ row, column }), `to ${formatPoint(farCorner)}`];
}

/** Says why a point cannot be looked at, if it cannot. */
export function describeOffBoard(point: Point, settings: Settings): string | undefined {
  if (isInside({ row: 0, column: 0, ...settings }, point)) return undefined;
  return describeRefusal({ code: "off-board", point, stones: [] }, settings);
}
