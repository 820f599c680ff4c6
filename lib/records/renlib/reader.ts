import { isPass, PASS } from "../../gomoku/board.ts";
import type { Label, Notes, Property } from "../../gomoku/tree.ts";
import { plural } from "../../text.ts";
import { malformed, type ParsedRecord, type Source } from "../record.ts";
import { checkNodeCount, type RecordedMove, RecordedTree } from "../recorded_tree.ts";
import { tidyText } from "../text/decode.ts";
import { FLAGS, HAS_LABEL, HEADER_LENGTH, KEPT_FLAGS, SIDE, SIGNATURE, TITLE_END } from "./format.ts";

const CENTER = 0x78;
const POS_PASS = 0xf0;
const BOARD = { rows: SIDE, columns: SIDE };

const MOVES: readonly RecordedMove[] = Array.from(
  { length: 256 },
  (_, byte) => byte === 0 ? PASS : { row: (byte - 1) >> 4, column: (byte - 1) & 15 },
);

const hasSignature = (bytes: Uint8Array): boolean => SIGNATURE.every((byte, index) => bytes[index] === byte);

/** The oldest libraries have no header, and begin with the center. */
export function isLibrary({ bytes, name }: Source): boolean {
  return hasSignature(bytes) || (name.endsWith(".lib") && bytes[0] === CENTER);
}

class LibraryScanner {
  readonly tree = new RecordedTree();
  /** The file ends inside a text. */
  isCutShort = false;
  private readonly bytes: Uint8Array;

  constructor(private readonly source: Source, private index: number) {
    this.bytes = source.bytes;
  }

  /** Skips over the nodes, so that too many are refused before any text is decoded. */
  count(): void {
    const { bytes } = this;
    for (let count = 0; this.index + 1 < bytes.length; count++) {
      checkNodeCount(count);
      const flags = bytes[(this.index += 2) - 1];
      const hasLabel = this.skipExtension(flags);
      if (flags & (FLAGS.comment | FLAGS.oldComment)) this.skipText(!(flags & FLAGS.comment));
      if (hasLabel) this.skipText(false);
    }
  }

  scan(): void {
    const { bytes, tree } = this;
    const forks: number[] = [];
    for (let parent = 0, count = 0; this.index + 1 < bytes.length; count++) {
      const byte = bytes[this.index++];
      const flags = bytes[this.index++];
      const hasLabel = this.skipExtension(flags);
      const notes = flags & ~(FLAGS.hasSibling | FLAGS.isLeaf) ? this.notes(flags) : undefined;
      const move = MOVES[byte];
      if (hasLabel) this.label(parent, move, this.text());
      if (flags & FLAGS.hasSibling) forks.push(parent);
      if (count === 0 && byte === 0) tree.notes[0] = notes;
      else if (!(flags & FLAGS.isOnlyLabel)) parent = tree.add(parent, move, notes);
      else if (notes || !(flags & FLAGS.isLeaf)) parent = tree.add(parent, undefined, notes);
      if (flags & FLAGS.isLeaf) parent = forks.pop() ?? 0;
    }
  }

  private notes(flags: number): Notes | undefined {
    const text = flags & FLAGS.comment ? this.text() : flags & FLAGS.oldComment ? this.oldText() : "";
    const titleEnd = text.indexOf(TITLE_END);
    const comment = titleEnd < 0
      ? text
      : [text.slice(0, titleEnd), text.slice(titleEnd + 1)].filter(Boolean).join("\n");
    const properties = KEPT_FLAGS.flatMap(([flag, name]): Property[] => flags & flag ? [[name, "1"]] : []);
    return properties.length > 0 ? { ...comment && { comment }, properties } : comment ? { comment } : undefined;
  }

  private label(parent: number, point: RecordedMove, text: string): void {
    if (isPass(point) || text === "") return;
    const notes: Notes & { labels?: Label[] } = (this.tree.notes[parent] ??= {}) as { labels?: Label[] };
    (notes.labels ??= []).push({ row: point.row, column: point.column, text });
  }

  /** Says whether a label follows. */
  private skipExtension(flags: number): boolean {
    return Boolean(flags & FLAGS.extension && this.bytes[(this.index += 2) - 1] & HAS_LABEL);
  }

  /** Gives the index of the byte that ends a text: a zero, or in an old one a character with the top bit set. */
  private skipText(isOld: boolean): number {
    const { bytes, index: start } = this;
    let end = start;
    while (end < bytes.length && (isOld ? bytes[end] < 0x80 : bytes[end] !== 0)) end++;
    this.isCutShort ||= end >= bytes.length;
    this.index = end + 2 - (end - start) % 2;
    return end;
  }

  private text(): string {
    return tidyText(this.source.decode(this.bytes.subarray(this.index, this.skipText(false))));
  }

  private oldText(): string {
    const bytes = new Uint8Array(this.bytes.subarray(this.index, this.skipText(true) + 1));
    bytes[bytes.length - 1] &= 0x7f;
    return tidyText(this.source.decode(bytes));
  }
}

export function parseLibrary(source: Source): ParsedRecord {
  const start = hasSignature(source.bytes) ? HEADER_LENGTH : 0;
  if (source.bytes.length < start) throw malformed("The RenLib library is cut short in its header.");
  new LibraryScanner(source, start).count();
  const scanner = new LibraryScanner(source, start);
  scanner.scan();
  const { tree, isCutShort } = scanner;
  const notes = isCutShort ? ["The library is cut short in a comment. What comes before that was read."] : [];
  return { settings: BOARD, isFromTop: true, libraryOf: "renju", moves: tree.mainMoves(), tree, notes };
}

/** A position is a count and then a byte for each move, which any file could be. */
export function isWholePosition({ bytes, name }: Source): boolean {
  return name.endsWith(".pos") && bytes.length === bytes[0] + 1;
}

export function parsePosition({ bytes }: Source): ParsedRecord {
  if (bytes.length !== bytes[0] + 1) {
    throw malformed(
      `It is not a RenLib position: it promises ${plural(bytes[0], "move")}, and has ${bytes.length - 1}.`,
    );
  }
  const moves = Array.from(
    bytes.subarray(1),
    (byte) => byte === POS_PASS ? PASS : { row: Math.floor(byte / SIDE), column: byte % SIDE },
  );
  return { settings: BOARD, isFromTop: true, moves };
}
