import type { Note } from "../failure.ts";

/** The kinds of file that Fives writes. This is known before any writer is loaded. */

export const FORMATS = ["sgf", "psq", "moves", "json"] as const;

export type Format = typeof FORMATS[number];

/** With RenLib's, which is not text. */
export const FILE_FORMATS = [...FORMATS, "lib"] as const;

export type FileFormat = typeof FILE_FORMATS[number];

/** Those for print are in black and white. */
export const PICTURE_FORMATS = ["png", "svg", "print.png", "print.svg"] as const;

export type SaveFormat = FileFormat | typeof PICTURE_FORMATS[number] | "db";

/** Those that hold several games. */
export const SEVERAL_FORMATS: readonly SaveFormat[] = ["sgf", "moves"];

export function extensionOf(format: SaveFormat): string {
  return `.${format === "moves" ? "txt" : format}`;
}

export interface FileContent {
  readonly content: string | Uint8Array;
  /** What the format could not hold. */
  readonly warnings: readonly Note[];
}

/** Something that a player may write to a file, in one of some formats. The first is the one to offer. */
export interface FileToSave {
  /** The file's name, unless the player gives another. */
  readonly name: string;
  readonly formats: readonly SaveFormat[];
  /** How many games an SGF of it holds, if more than one. */
  readonly games?: number;
  /** A typed name of a file that exists is refused. A screen always asks. */
  readonly keepsOld?: boolean;
  write(format: SaveFormat): Promise<FileContent>;
}

/** A file is named after a title, with only such characters as every system allows. */
export function fileNameOf(title: string, format: SaveFormat): string {
  const words = title.replace(/\.[a-z]{3,4}(?= #\d+$|$)/i, "").match(/[\p{L}\p{M}\p{N}_]+/gu) ?? ["game"];
  return [...words.join("-")].slice(0, 60).join("") + extensionOf(format);
}
