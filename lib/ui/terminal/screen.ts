import type { Help } from "../../session/message.ts";
import type { Frame } from "./frame.ts";

export interface Screen {
  draw(frame: Frame): void;
  /** What `?` shows. A page of help has none, and there the key goes back. */
  help(): Help | null;
  /** Returns false to leave the key to the app, for which `?` helps, `q` quits and Escape goes back. */
  key(key: string): boolean;
  /** Pasted text is never taken for keys, so without this it does nothing. */
  paste?(text: string): void;
  wheel?(right: number, down: number): void;
  /** Called when another screen opens above it, or the program is suspended. */
  cover?(): void;
  /** Called when the screen above it has closed, or the program goes on. */
  reopen?(): void;
  close?(): void;
}

/** What the simplest screens need of the app. */
export interface Shell {
  /** What the store says only once, or why something could not be opened. It is shown until the next key or click. */
  readonly warning: string | undefined;
  clickKey(key: string): void;
  back(): void;
}
