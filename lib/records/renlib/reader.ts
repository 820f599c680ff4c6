import { PASS } from "../../gomoku/board.ts";
import type { Label } from "../../gomoku/history/tree.ts";
import { plural } from "../../text.ts";
import { malformed, type ParsedRecord, type Source } from "../record.ts";
import { type RecordedMove, RecordedTree } from "../recorded_tree.ts";
import { FLAGS, SIDE } from "./format.ts";
import { growingTree } from "./growing_tree.ts";
import { hasSignature, Library, LibraryNode } from "./library.ts";

const CENTER = 0x78;
const POS_PASS = 0xf0;
const BOARD = { rows: SIDE, columns: SIDE };

/** A larger library stays in its bytes. Checking all of its moves at once would take seconds. */
const MOST_BUILT_NODES = 100_000;
/** Enough to fill the board, with passes between. */
const LONGEST_LINE = 2 * SIDE * SIDE;

/** The oldest libraries have no header, and begin with the center. */
export function isLibrary({ bytes, name }: Source): boolean {
  return hasSignature(bytes) || (name.endsWith(".lib") && bytes[0] === CENTER);
}

function recordedTreeOf(library: Library): RecordedTree {
  const { bytes } = library;
  const tree = new RecordedTree();
  const forks: number[] = [];
  tree.notes[0] = library.notesAt(library.root);
  for (let [at, parent] = [library.first, 0]; at + 1 < bytes.length; at = library.after(at)) {
    const label = library.labelAt(at);
    if (label) (((tree.notes[parent] ??= {}) as { labels?: Label[] }).labels ??= []).push(label);
    if (bytes[at + 1] & FLAGS.hasSibling) forks.push(parent);
    if (!library.isBareLabel(at)) parent = tree.add(parent, library.moveAt(at), library.notesAt(at));
    if (bytes[at + 1] & FLAGS.isLeaf) parent = forks.pop() ?? 0;
  }
  return tree;
}

function firstLineOf(library: Library): RecordedMove[] {
  const moves: RecordedMove[] = [];
  for (let at = library.first; moves.length < LONGEST_LINE && at + 1 < library.bytes.length; at = library.after(at)) {
    const move = library.moveAt(at);
    if (move) moves.push(move);
    if (!move || library.bytes[at + 1] & FLAGS.isLeaf) break;
  }
  return moves;
}

export function parseLibrary(source: Source): ParsedRecord {
  const library = new Library(source);
  const { endsInText, openBranches, nodes } = library;
  const notes = endsInText
    ? ["The library is cut short in a comment. What comes before that was read."]
    : openBranches > 0
    ? [`The library may be cut short: it ends with ${plural(openBranches, "more variation")} promised.`]
    : [];
  const common = { settings: BOARD, isFromTop: true, libraryOf: "renju", notes } as const;
  if (nodes <= MOST_BUILT_NODES) {
    const tree = recordedTreeOf(library);
    return { ...common, moves: tree.mainMoves(), tree };
  }
  const root = new LibraryNode(library, library.root, "white");
  return { ...common, moves: firstLineOf(library), large: { nodes, treeFrom: (start) => growingTree(root, start) } };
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
