import { Failure, type Note } from "../../failure.ts";
import { type Color, isPass, opponent, type Point } from "../../gomoku/board.ts";
import { USUAL_WIN } from "../../gomoku/settings.ts";
import type { GameTree, Label, Notes } from "../../gomoku/history/tree.ts";
import { listed } from "../../text.ts";
import type { FileNode } from "../loose_nodes.ts";
import { changesStones } from "../recorded_tree.ts";
import { FLAGS, HAS_LABEL, HEADER_LENGTH, KEPT_FLAGS, SIDE, SIGNATURE, TITLE_END } from "./format.ts";
import { libraryBehind, LibraryNode } from "./library.ts";

const VERSION = [3, 4];

export interface Charset {
  readonly name: string;
  /** Undefined if the charset lacks one of the characters. */
  encode(text: string): Uint8Array | undefined;
}

export const UTF_8: Charset = { name: "utf-8", encode: (text) => new TextEncoder().encode(text) };

const isOnBoard = ({ row, column }: Point): boolean => Math.min(row, column) >= 0 && Math.max(row, column) < SIDE;
const byteOf = ({ row, column }: Point): number => 16 * (SIDE - 1 - row) + column + 1;

/** A node as RenLib has it: its label is shown in the position before it, and a label on its own is a node too. */
interface Entry {
  readonly node: FileNode;
  readonly label?: Label;
  /** Who moves next. */
  readonly due: Color;
}

const NO_NODE: FileNode = { children: [] };

class LibraryWriter {
  readonly lost = new Set<string>();
  hasForeignText = false;
  private bytes: Uint8Array;
  private length = 0;

  constructor(private readonly charset: Charset, expectedBytes = 0) {
    this.bytes = new Uint8Array(expectedBytes + (1 << 16));
  }

  write(root: FileNode): Uint8Array {
    this.put([...SIGNATURE, ...VERSION, ...new Array(HEADER_LENGTH - SIGNATURE.length - VERSION.length).fill(0xff)]);
    for (const pending: Entry[][] = [[{ node: root, due: "black" }]]; pending.length > 0;) {
      const siblings = pending.at(-1)!;
      const entry = siblings.pop()!;
      if (siblings.length === 0) pending.pop();
      // What has not been edited is written as it came.
      const { node } = entry;
      const below = node instanceof LibraryNode ? node.bytesBelow(this.charset.name) : undefined;
      const children = below ? [] : this.childrenOf(entry);
      this.node(entry, siblings.length === 0, (below ?? children).length === 0);
      if (below) this.put(below), this.hasForeignText ||= (node as LibraryNode).library.hasForeignText;
      if (children.length > 0) pending.push(children.reverse());
    }
    return this.length < 1 << 20 ? this.bytes.slice(0, this.length) : this.bytes.subarray(0, this.length);
  }

  /** RenLib has no colors but by turn, so a branch in which they do not alternate cannot be written. */
  private childrenOf({ node: { children, remainder, labels }, due }: Entry): Entry[] {
    const all: FileNode[] = [...children];
    for (const { rank, node } of remainder?.branches ?? []) {
      all.splice(Math.max(rank, Math.min(1, all.length)), 0, node);
    }
    const unused = labels && new Map(labels.filter(isOnBoard).map((label) => [byteOf(label), label]));
    const entries: Entry[] = [];
    for (const child of all) {
      const { move } = child;
      if (move?.color !== due || changesStones(child) || !(isPass(move) || isOnBoard(move))) {
        this.lost.add("branches that are not moves made in turn");
        continue;
      }
      const byte = isPass(move) ? 0 : byteOf(move);
      entries.push({ node: child.unread ?? child, label: unused?.get(byte), due: opponent(due) });
      unused?.delete(byte);
    }
    for (const label of unused?.values() ?? []) entries.push({ node: NO_NODE, label, due });
    return entries;
  }

  private node({ node, label }: Entry, isLast: boolean, isLeaf: boolean): void {
    const { move, remainder } = node;
    const all: Notes[] = remainder ? [...remainder.before ?? [], node, ...remainder.after ?? []] : [node];
    const comment = all.map(({ comment }) => comment).filter(Boolean).join("\n\n");
    let flags = (isLast ? 0 : FLAGS.hasSibling) | (comment ? FLAGS.comment : 0) | (label ? FLAGS.extension : 0);
    if (label && !move) flags |= FLAGS.isOnlyLabel;
    if (isLeaf) flags |= FLAGS.isLeaf;
    for (const notes of all) {
      if (notes.judgment || notes.marks?.length || notes.shapes?.length || (notes !== node && notes.labels)) {
        this.lost.add("marks");
      }
      for (const [name] of notes.properties ?? []) {
        const flag = KEPT_FLAGS.find(([, kept]) => kept === name)?.[0] ?? 0;
        if (flag === 0) this.lost.add("other SGF properties");
        flags |= flag;
      }
    }
    const point = move && !isPass(move) ? move : label;
    this.put([point ? byteOf(point) : 0, flags]);
    if (label) this.put([0, HAS_LABEL]);
    if (comment) this.text(comment.replaceAll(TITLE_END, ""), true);
    if (label) this.text(label.text, false);
  }

  private text(text: string, hasTitle: boolean): void {
    const lineEnd = hasTitle ? text.indexOf("\n") : -1;
    const titled = lineEnd > 0 && lineEnd < text.length - 1
      ? text.slice(0, lineEnd) + TITLE_END + text.slice(lineEnd + 1)
      : text;
    const plain = titled.replaceAll("\0", "").replaceAll("\n", "\r\n");
    this.hasForeignText ||= /[^\0-\x7f]/.test(plain);
    let bytes = this.charset.encode(plain);
    if (!bytes) {
      this.lost.add(`characters that ${this.charset.name} lacks`);
      bytes = this.charset.encode(plain.replace(/[^\0-\x7f]/gu, (one) => this.charset.encode(one) ? one : "?"))!;
    }
    this.put(bytes);
    this.put(bytes.length % 2 === 0 ? [0, 0] : [0]);
  }

  private put(bytes: ArrayLike<number>): void {
    if (this.length + bytes.length > this.bytes.length) {
      const larger = new Uint8Array(2 * (this.length + bytes.length));
      larger.set(this.bytes);
      this.bytes = larger;
    }
    this.bytes.set(bytes, this.length);
    this.length += bytes.length;
  }
}

/** A RenLib 3.4 library. */
export function formatLibrary(tree: GameTree, charset = UTF_8): { content: Uint8Array; warnings: Note[] } {
  const { settings: { rows, columns, win, rules }, setup, turn } = tree.start;
  if (rows !== SIDE || columns !== SIDE) {
    throw new Failure("outside", `A RenLib library is always 15x15, and this is ${rows}x${columns}. Use sgf or json.`);
  }
  if (setup.length > 0 || turn !== "black") {
    throw new Failure("outside", "A RenLib library starts with Black on an empty board. Use sgf or json.");
  }
  const writer = new LibraryWriter(charset, libraryBehind(tree)?.bytes.length);
  const { names, ...header } = tree.header;
  if (names?.black || names?.white || Object.values(header).some(Boolean)) writer.lost.add("the game's header");
  if (tree.root.remainder?.otherStarts) writer.lost.add("set-up stones");
  const content = writer.write(tree.root);
  const board = `${win === USUAL_WIN ? "" : `${win} `}--rules ${rules}`;
  const warnings: (Note | false)[] = [
    rules !== "renju" &&
    { message: "A RenLib library cannot hold the rules.", remedy: { code: "read-back", detail: board } },
    writer.lost.size > 0 && `A RenLib library cannot hold ${listed([...writer.lost], "or")}. Use sgf or json for that.`,
    writer.hasForeignText && {
      message: `The library's text is in ${charset.name}, which it cannot say.`,
      remedy: charset.name === UTF_8.name
        ? { code: "code-page" }
        : { code: "read-back", detail: `--encoding ${charset.name}` },
    },
  ];
  return { content, warnings: warnings.filter((warning) => warning !== false) };
}
