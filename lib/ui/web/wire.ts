/**
 * What the page and the server say to each other: JSON, over one connection for each tab. There are only
 * types here, so that the page can import them.
 */
import type { Point } from "../../gomoku/board.ts";
import type { BoardWindow, SquarePicture } from "../board.ts";

/** The first message on a connection, and the one for a link, back and forward. An address is a path and a query. */
export interface OpenMessage {
  readonly type: "open";
  readonly address: string;
}

/** What goes with a command: a button's value or pasted text, a point of the board, or a form's fields. */
export interface Input {
  readonly value?: string;
  readonly point?: Point;
  readonly fields?: Readonly<Record<string, string>>;
}

/** A click on the board is the command `point`, and pasted text is `paste`. */
export interface CommandMessage extends Input {
  readonly type: "command";
  readonly name: string;
  /** That of the frame that the player saw. */
  readonly version: number;
  /** Counts the page's commands. A frame says which was the last to be dealt with. */
  readonly sequence?: number;
}

/** The part of the board that is wanted. Until one is asked for, a screen's board is sent whole. */
export interface WindowMessage {
  readonly type: "window";
  readonly window: BoardWindow;
}

/** A `ping` is answered with an empty text. */
export type PageMessage = OpenMessage | CommandMessage | WindowMessage | { readonly type: "ping" };

/** A file's place among those that were picked or dropped together. */
export interface Batch {
  readonly index: number;
  readonly count: number;
}

/** A square that holds something. */
export interface WireSquare extends Omit<SquarePicture, "isBanned" | "isClosed" | "isStar" | "isDimmed"> {
  readonly isBanned?: true;
}

export interface WireBoard {
  readonly rows: number;
  readonly columns: number;
  /** What `squares` covers. Row 0 is the lowest. */
  readonly window: BoardWindow;
  readonly squares: readonly WireSquare[];
  /** Each of these has a star wherever one of its rows crosses one of its columns. */
  readonly stars: readonly { readonly rows: readonly number[]; readonly columns: readonly number[] }[];
  /** An opening rule keeps the next stone inside this part, or outside it. */
  readonly zone?: BoardWindow & { readonly isInside: boolean };
  /** The game is won, and everything but the winning line steps back. */
  readonly isDimmed: boolean;
  readonly isPlayable: boolean;
  /** The stone that a click would place: the ghost, and the one shown before the server has answered. */
  readonly ghost?: "black" | "white";
  /** A point to bring into view whenever it changes. */
  readonly focus?: Point;
  /** Where the whole board would be small, the view begins close round this part, and again whenever it changes. */
  readonly closeUp?: BoardWindow;
}

export interface Frame {
  /** Goes up with each new screen, and each new position of a screen that has moves. */
  readonly version: number;
  /** Counts the screens of this connection. A new one has no use for what was typed in the last, or for its zoom. */
  readonly screen: number;
  /** The `sequence` of the last command that was taken or refused. */
  readonly answered: number;
  readonly title: string;
  readonly address: string;
  /** The address is a new entry in the history. Otherwise it replaces the current one. */
  readonly isNewEntry: boolean;
  /** HTML by the region's name. A region that is not named is empty. */
  readonly regions: Readonly<Record<string, string>>;
  readonly board?: WireBoard;
  /** For a screen reader. It is sent once. */
  readonly announcement?: string;
  /** Trouble with a file or a limit, until the next command; and with saving, for as long as it lasts. It is text. */
  readonly warning?: string;
  /** Where to POST a file's bytes, with its `name`, `index` and `count` added. Absent where no file is taken. */
  readonly uploadAddress?: string;
  /** A file to fetch as a download. It is sent once. */
  readonly download?: { readonly address: string; readonly name: string };
  /** The owner's key, for a page that was let in to keep. It is sent once. */
  readonly key?: string;
  /** Text for the clipboard. It is sent once. */
  readonly copy?: string;
}
