import { Failure, type Note } from "../../failure.ts";
import { type Color, isPass, opponent, type Point } from "../../gomoku/board.ts";
import { USUAL_WIN } from "../../gomoku/settings.ts";
import type { GameTree, Label, Notes } from "../../gomoku/tree.ts";
import { listed } from "../../text.ts";
import { type FileNode, visitsBelow } from "../loose_nodes.ts";
import { changesStones } from "../recorded_tree.ts";
import { FLAGS, HAS_LABEL, HEADER_LENGTH, KEPT_FLAGS, SIDE, SIGNATURE, TITLE_END } from "./format.ts";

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
interface LibraryNode extends FileNode {
  readonly label?: Label;
  /** Who moves next. */
  readonly due?: Color;
}

class LibraryWriter {
  readonly lost = new Set<string>();
  hasForeignText = false;
  private bytes = new Uint8Array(1 << 12);
  private length = 0;

  constructor(private readonly charset: Charset) {}

  write(root: LibraryNode): Uint8Array {
    this.put([...SIGNATURE, ...VERSION, ...new Array(HEADER_LENGTH - SIGNATURE.length - VERSION.length).fill(0xff)]);
    this.node(root, true);
    for (const { node, isLast } of visitsBelow(root, (node) => this.childrenOf(node))) this.node(node, isLast);
    return this.bytes.slice(0, this.length);
  }

  /** RenLib has no colors but by turn, so a branch in which they do not alternate cannot be written. */
  private childrenOf(node: LibraryNode): LibraryNode[] {
    const { children, remainder, labels, due = "black" } = node;
    const loose = remainder?.branches?.map(({ node }) => node) ?? [];
    const unused = labels && new Map(labels.filter(isOnBoard).map((label) => [byteOf(label), label]));
    const nodes: LibraryNode[] = [];
    for (const child of loose.length > 0 ? children.concat(loose) : children) {
      const { move } = child;
      if (move?.color !== due || changesStones(child) || !(isPass(move) || isOnBoard(move))) {
        this.lost.add("branches that are not moves made in turn");
        continue;
      }
      const byte = isPass(move) ? 0 : byteOf(move);
      nodes.push({ label: unused?.get(byte), due: opponent(due), ...child });
      unused?.delete(byte);
    }
    for (const label of unused?.values() ?? []) nodes.push({ label, children: [] });
    return nodes;
  }

  private node(node: LibraryNode, isLast: boolean): void {
    const { move, label, remainder } = node;
    const all: Notes[] = remainder ? [...remainder.before ?? [], node, ...remainder.after ?? []] : [node];
    const comment = all.map(({ comment }) => comment).filter(Boolean).join("\n\n");
    let flags = (isLast ? 0 : FLAGS.hasSibling) | (comment ? FLAGS.comment : 0) | (label ? FLAGS.extension : 0);
    if (label && !move) flags |= FLAGS.isOnlyLabel;
    const isPlain = !node.labels && !remainder && node.children.length === 0;
    if (isPlain || this.childrenOf(node).length === 0) flags |= FLAGS.isLeaf;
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
    for (let index = 0; index < bytes.length; index++) this.bytes[this.length++] = bytes[index];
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
  const writer = new LibraryWriter(charset);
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
