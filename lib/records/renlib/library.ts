/** A library's nodes, read where they lie in its bytes. A node is known by its offset. */
import { type Color, isPass, type Move, opponent, PASS, type Point } from "../../gomoku/board.ts";
import type { GameTree, Label, Notes, Property } from "../../gomoku/history/tree.ts";
import type { FileNode } from "../loose_nodes.ts";
import { malformed, type Source } from "../record.ts";
import type { RecordedMove } from "../recorded_tree.ts";
import { tidyText } from "../text/decode.ts";
import { FLAGS, HAS_LABEL, HEADER_LENGTH, KEPT_FLAGS, SIDE, SIGNATURE, TITLE_END } from "./format.ts";

export const MAX_LIBRARY_NODES = 50_000_000;
/** The root of a library that has no node for it. */
const NO_NODE = -2;
/** Where a branch ends is noted if finding that again would take long: it has so many bytes, among the upper forks. */
const LONG_BRANCH = 4096;
const UPPER_FORKS = 64;
/** So many texts that are not ASCII show whether the charset is right. */
const SAMPLED_TEXTS = 1000;

/** Rows count from the top. */
const MOVES: readonly RecordedMove[] = Array.from(
  { length: 256 },
  (_, byte) => byte === 0 ? PASS : { row: (byte - 1) >> 4, column: (byte - 1) & 15 },
);

export const hasSignature = (bytes: Uint8Array): boolean => SIGNATURE.every((byte, index) => bytes[index] === byte);

export class Library {
  readonly bytes: Uint8Array;
  readonly encoding?: string;
  readonly root: number;
  readonly first: number;
  nodes = 0;
  /** The file ends inside a text, or where more branches were promised. */
  endsInText = false;
  openBranches = 0;
  hasForeignText = false;
  private readonly ends = new Map<number, number>();
  /** Millions of labels are a few letters, again and again. */
  private readonly shortTexts = new Map<number, string>();

  /** Goes over the file once, and refuses one with too many nodes before anything is built. */
  constructor(private readonly source: Pick<Source, "bytes" | "encoding" | "decode">) {
    const bytes = this.bytes = source.bytes;
    this.encoding = source.encoding;
    const start = hasSignature(bytes) ? HEADER_LENGTH : 0;
    if (bytes.length < start) throw malformed("The RenLib library is cut short in its header.");
    this.root = start + 1 < bytes.length && bytes[start] === 0 ? start : NO_NODE;
    this.first = this.root === NO_NODE ? start : this.after(start);
    this.survey();
  }

  private survey(): void {
    const { bytes, ends } = this;
    const forks = new Int32Array(UPPER_FORKS);
    let [at, nodes, open, promised, sampled] = [this.first, 0, 0, 0, 0];
    while (at + 1 < bytes.length) {
      if (++nodes > MAX_LIBRARY_NODES) {
        throw malformed("It has over 50 million nodes, which is the limit for a library.");
      }
      const flags = bytes[at + 1];
      const next = this.after(at);
      if (flags & FLAGS.hasSibling && open++ < UPPER_FORKS) forks[open - 1] = at;
      promised = open;
      if (flags & FLAGS.isLeaf && open > 0 && --open < UPPER_FORKS && next - forks[open] > LONG_BRANCH) {
        ends.set(forks[open], next);
      }
      let highBits = 0;
      for (let index = at + 2; index < next && sampled < SAMPLED_TEXTS; index++) highBits |= bytes[index];
      if (highBits & 0x80) this.notesAt(at), this.labelAt(at), sampled++;
      at = next;
    }
    this.hasForeignText = sampled > 0;
    [this.nodes, this.openBranches, this.endsInText] = [nodes, promised, at > bytes.length + 1];
  }

  /** The offset after a text: it ends with a zero, or if it is old with a top bit, and is padded to an even length. */
  private afterText(start: number, isOld = false): number {
    const { bytes } = this;
    let end = start;
    while (end < bytes.length && (isOld ? bytes[end] < 0x80 : bytes[end] !== 0)) end++;
    return end < bytes.length ? end + 2 - (end - start) % 2 : end + 2;
  }

  private commentOffset(at: number): number {
    return at + (this.bytes[at + 1] & FLAGS.extension ? 4 : 2);
  }

  private labelOffset(at: number): number {
    const [flags, start] = [this.bytes[at + 1], this.commentOffset(at)];
    return flags & (FLAGS.comment | FLAGS.oldComment) ? this.afterText(start, !(flags & FLAGS.comment)) : start;
  }

  private hasLabel(at: number): boolean {
    return (this.bytes[at + 1] & FLAGS.extension) !== 0 && (this.bytes[at + 3] & HAS_LABEL) !== 0;
  }

  /** The offset after the node's own bytes. */
  after(at: number): number {
    return this.hasLabel(at) ? this.afterText(this.labelOffset(at)) : this.labelOffset(at);
  }

  /** The offset after the node's descendants, which is past the file if that ends before they do. */
  endOf(start: number): number {
    const { bytes, ends } = this;
    for (let [at, open] = [start, 0]; at + 1 < bytes.length;) {
      const flags = bytes[at + 1];
      const known = flags & FLAGS.hasSibling && open === 0 ? ends.get(at) : undefined;
      if (known && at === start) return known;
      if (!known && flags & FLAGS.hasSibling && at !== start) open++;
      at = known ?? this.after(at);
      if (!known && flags & FLAGS.isLeaf && open-- === 0) return at;
    }
    return Infinity;
  }

  /** Whatever follows the last branch hangs from the root too. */
  childrenOf(parent: number): number[] {
    const { bytes } = this;
    const isRoot = parent === this.root;
    const children: number[] = [];
    if (!isRoot && bytes[parent + 1] & FLAGS.isLeaf) return children;
    for (let at = isRoot ? this.first : this.after(parent); at + 1 < bytes.length; at = this.endOf(at)) {
      children.push(at);
      if (!isRoot && !(bytes[at + 1] & FLAGS.hasSibling)) break;
    }
    return children;
  }

  /** A node that is only a label has no move. */
  moveAt(at: number): RecordedMove | undefined {
    return at === this.root || this.bytes[at + 1] & FLAGS.isOnlyLabel ? undefined : MOVES[this.bytes[at]];
  }

  /** It adds nothing to the tree but its label. */
  isBareLabel(at: number): boolean {
    return !this.moveAt(at) && (this.bytes[at + 1] & FLAGS.isLeaf) !== 0 && !this.notesAt(at);
  }

  /** All but the labels, which its children have. */
  notesAt(at: number): Notes | undefined {
    const flags = at === NO_NODE ? 0 : this.bytes[at + 1];
    if (!(flags & ~(FLAGS.hasSibling | FLAGS.isLeaf | FLAGS.extension))) return undefined;
    const start = this.commentOffset(at);
    const text = flags & FLAGS.comment ? this.textAt(start) : flags & FLAGS.oldComment ? this.oldTextAt(start) : "";
    const titleEnd = text.indexOf(TITLE_END);
    const comment = titleEnd < 0
      ? text
      : [text.slice(0, titleEnd), text.slice(titleEnd + 1)].filter(Boolean).join("\n");
    const properties = KEPT_FLAGS.flatMap(([flag, name]): Property[] => flags & flag ? [[name, "1"]] : []);
    return properties.length > 0 ? { ...comment && { comment }, properties } : comment ? { comment } : undefined;
  }

  /** It is shown on the node's point, in the position before it. */
  labelAt(at: number): Label | undefined {
    const point = MOVES[this.bytes[at]];
    const text = this.hasLabel(at) && this.textAt(this.labelOffset(at));
    return text && !isPass(point) ? { row: point.row, column: point.column, text } : undefined;
  }

  private textAt(start: number): string {
    const { bytes, shortTexts } = this;
    let [end, key] = [start, 0];
    for (; end < bytes.length && bytes[end] !== 0; end++) key = key << 8 | bytes[end];
    const isShort = end - start <= 3;
    const text = (isShort ? shortTexts.get(key) : undefined) ??
      tidyText(this.source.decode(bytes.subarray(start, end)));
    if (isShort && shortTexts.size < 1 << 16) shortTexts.set(key, text);
    return text;
  }

  private oldTextAt(start: number): string {
    const bytes = new Uint8Array(this.bytes.subarray(start, this.afterText(start, true)));
    const last = bytes.findIndex((byte) => byte >= 0x80);
    if (last >= 0) bytes[last] &= 0x7f;
    return tidyText(this.source.decode(last < 0 ? bytes : bytes.subarray(0, last + 1)));
  }
}

const upright = <Item extends Point>(item: Item): Item => ({ ...item, row: SIDE - 1 - item.row });

const [BLACK_MOVES, WHITE_MOVES] = (["black", "white"] as const).map((color) =>
  MOVES.map((move): Move => ({ ...isPass(move) ? PASS : upright(move), color }))
);

/** A node as the file has it, unchecked. It holds on to nothing, so all of a library can be gone through this way. */
export class LibraryNode implements FileNode {
  readonly move?: Move;
  readonly comment?: string;
  readonly properties?: Notes["properties"];
  private offsets?: number[];

  /** `color` is that of its move, or of the one before it. */
  constructor(readonly library: Library, readonly at: number, private readonly color: Color) {
    this.move = library.moveAt(at) && (color === "black" ? BLACK_MOVES : WHITE_MOVES)[library.bytes[at]];
    const notes = library.notesAt(at);
    [this.comment, this.properties] = [notes?.comment, notes?.properties];
  }

  get children(): LibraryNode[] {
    const { library, color } = this;
    return (this.offsets ??= library.childrenOf(this.at)).filter((at) => !library.isBareLabel(at))
      .map((at) => new LibraryNode(library, at, library.moveAt(at) ? opponent(color) : color));
  }

  get labels(): Label[] | undefined {
    const labels: Label[] = [];
    for (const at of this.offsets ??= this.library.childrenOf(this.at)) {
      const label = this.library.labelAt(at);
      if (label) labels.push(upright(label));
    }
    return labels.length > 0 ? labels : undefined;
  }

  /** Its descendants as they are written, if they are whole and their text would read the same in this charset. */
  bytesBelow(charset: string): Uint8Array | undefined {
    const { library, library: { bytes }, at } = this;
    if (at === library.root || (library.hasForeignText && charset !== (library.encoding ?? "utf-8"))) return undefined;
    const end = library.endOf(at);
    return end <= bytes.length ? bytes.subarray(library.after(at), end) : undefined;
  }
}

/** The large library that a tree is, if nothing in it has been edited. */
export function libraryBehind({ root }: GameTree): Library | undefined {
  const { unread } = root as FileNode;
  return unread instanceof LibraryNode ? unread.library : undefined;
}
