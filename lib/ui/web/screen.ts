/** A screen lives on the server. It holds a session, draws a view's data as HTML, and maps commands to actions. */
import type { Destination } from "../../features/destination.ts";
import type { Site } from "../../features/site.ts";
import type { Color, Point } from "../../gomoku/board.ts";
import type { FileOptions } from "../../records/read.ts";
import type { BoardPicture } from "../board.ts";
import type { ComponentChildren } from "./preact.ts";
import type { Batch, Input } from "./wire.ts";

export interface View {
  readonly title: string;
  /** Where a reload finds the screen, if that is no longer where it was opened. */
  readonly address?: string;
  readonly regions: Readonly<Record<string, ComponentChildren>>;
  readonly board?: BoardPicture;
  /** The stone that a click places, or null for none. Usually it is that of the side to move on a playable board. */
  readonly ghost?: Color | null;
  /** A point to bring into view. Usually it is the hint, or else the last move. */
  readonly focus?: Point;
  /** Where the whole board would be small, the view begins close round these points. */
  readonly closeUp?: readonly Point[];
  /** Read out to a screen reader whenever it changes. */
  readonly announcement?: string;
  /** Asks to be drawn again after so long, as a running clock does. */
  readonly redrawMs?: number;
}

/**
 * The screen is drawn again after each, and when its promise settles. A `Failure` that one throws is shown as a
 * warning. `value` and `fields` are whatever the page sent; a `point` is on the view's board.
 */
export type Commands = Readonly<Record<string, (input: Input) => unknown>>;

export interface NamedFile {
  readonly name: string;
  readonly bytes: Uint8Array;
}

export interface SentFile extends NamedFile {
  readonly batch?: Batch;
  readonly reading?: Omit<FileOptions, "name">;
}

export interface Screen {
  view(): View;
  readonly commands?: Commands;
  /** Commands that are dropped unless the player saw the current `position`, so that none is stale or repeated. */
  readonly moves?: Commands;
  /** What `moves` act on, such as the cursor. The parts are compared by identity; leave out clocks and progress. */
  position?(): readonly unknown[];
  /** Takes a file that was picked or dropped. It is treated like a command, and gives true to ask for the next, or the address of a screen that is to take it. */
  upload?(file: SentFile): unknown;
  /** `isLeft` is for going on to another screen. After a reload or a lost connection, the player may be back. */
  close?(isLeft: boolean): void;
}

export interface Watched {
  /** Returns the way to stop listening. */
  onChange(listener: () => void): () => void;
  readonly failed: Promise<never>;
}

/** What a screen is given. Its timers and watches end when it closes, and from then on it cannot steer the tab. */
export interface Tab extends Site {
  /** Where the screen was opened. */
  readonly address: string;
  /** Opens an address, as a new entry in the history unless it `replaces` this one. */
  go(address: string, options?: { readonly replaces?: boolean }): void;
  /** The same, with a screen that is made here and now. The address is where a reload will lead. */
  show(address: string, open: Open, options?: { readonly replaces?: boolean }): void;
  open(destination: Destination): void;
  /** Draws again whenever a session changes, and says so if its background work fails. */
  watch(session: Watched): void;
  /** Asks to be drawn again, once the current work is done. */
  invalidate(): void;
  /** Runs something later, and draws again. Returns the way to call it off. */
  after(ms: number, work: () => unknown): () => void;
  /** Runs something when the screen closes. */
  onClose(work: () => void): void;
  warn(text: string): void;
  download(file: NamedFile): void;
  copy(text: string): void;
}

/** Gives nothing if there is no such thing to show. A `Failure` that it throws is shown in place of the screen. */
export type Open = (tab: Tab) => Screen | undefined | Promise<Screen | undefined>;

export interface Place {
  /** The parts of the path that the route's `:name`s stand for. */
  readonly parts: Readonly<Record<string, string>>;
  readonly query: URLSearchParams;
}

export type Route = (tab: Tab, place: Place) => ReturnType<Open>;
