/** Variations and notes in a save: the nodes in one flat list, depth first, because JSON is read by recursion. */
import { COLORS, isPass, PASS, type Point, sameMove } from "../../gomoku/board.ts";
import { formatPoint, parsePoint, PASS_WORD } from "../../gomoku/coordinates.ts";
import { JUDGMENTS, MARKS, type Notes, type Property, SHAPES, type TreeNode } from "../../gomoku/history/tree.ts";
import { quoted } from "../../text.ts";
import { type FileNode, hasNotes, visitsBelow } from "../loose_nodes.ts";
import { malformed } from "../record.ts";
import { changesStones, type RecordedMove, RecordedTree } from "../recorded_tree.ts";
import { Fields } from "./fields.ts";

/** A point below or left of the board has no name. */
function nameOf(point: Point): string {
  return point.row < 0 || point.column < 0 ? `${point.column},${point.row}` : formatPoint(point);
}

function pointNamed(name: string): Point {
  const [, column, row] = /^(-?\d{1,6}),(-?\d{1,6})$/.exec(name) ?? [];
  const point = row ? { row: Number(row), column: Number(column) } : parsePoint(name);
  if (!point) throw malformed(`In "nodes", ${quoted(name)} is not a point like "h8".`);
  return point;
}

function savedNotes({ comment, marks, judgment, labels, shapes, properties }: Notes): Record<string, unknown> {
  return {
    comment: comment || undefined,
    marks: marks?.length ? marks : undefined,
    judgment,
    labels: labels?.map((label) => ({ point: nameOf(label), text: label.text })),
    shapes: shapes?.map((shape) => ({ point: nameOf(shape), shape: shape.shape })),
    properties,
  };
}

function listBelow(root: FileNode, nodes: unknown[], isOtherStart: boolean): boolean {
  let [isOnlyMoves, looseDepth] = [true, isOtherStart ? 0 : Infinity];
  for (const { node, depth, isFirst } of visitsBelow(root)) {
    if (depth <= looseDepth) looseDepth = node.isUnplayed ? depth : Infinity;
    const move = node.move && (isPass(node.move) ? PASS_WORD : nameOf(node.move));
    const otherStart = isOtherStart && depth === 1 || undefined;
    const color = depth >= looseDepth ? node.move?.color : undefined;
    const isPlain = move && isFirst && !color && !hasNotes(node);
    isOnlyMoves &&= Boolean(isPlain);
    nodes.push(
      isPlain
        ? move
        : { depth: isFirst && !otherStart ? undefined : depth, otherStart, move, color, ...savedNotes(node) },
    );
  }
  return isOnlyMoves;
}

/** Nothing for a tree that is only its main line. */
export function savedNodesOf(root: TreeNode): { nodes?: unknown[] } {
  const nodes: unknown[] = [savedNotes(root)];
  const others = root.remainder?.otherStarts ?? [];
  const isOnlyMoves = listBelow(root, nodes, false);
  listBelow({ children: others }, nodes, true);
  return isOnlyMoves && !hasNotes(root) && others.length === 0 ? {} : { nodes };
}

function isProperty(item: unknown): item is Property {
  return Array.isArray(item) && item.every((part) => typeof part === "string") && /^[A-Z\d_]+$/.test(item[0] ?? "");
}

function notesOf(node: Fields): Notes {
  const onPoints = <Item>(name: string, read: (fields: Fields) => Item): (Point & Item)[] =>
    node.list(name).map((item) => new Fields(item, `Each of "${name}"`))
      .map((fields) => ({ ...pointNamed(fields.text("point")), ...read(fields) }));
  const properties = node.has("properties") ? node.list("properties") : undefined;
  if (properties && !properties.every(isProperty)) {
    throw malformed('Each of "properties" should be like ["N", "text"].');
  }
  return {
    ...node.has("comment") && { comment: node.text("comment") },
    ...node.has("marks") && { marks: node.texts("marks").flatMap((text) => MARKS.filter((mark) => mark === text)) },
    ...node.has("judgment") && { judgment: node.choice("judgment", JUDGMENTS) },
    ...node.has("labels") && { labels: onPoints("labels", (label) => ({ text: label.text("text") })) },
    ...node.has("shapes") && { shapes: onPoints("shapes", (shape) => ({ shape: shape.choice("shape", SHAPES) })) },
    ...properties && { properties },
  };
}

/** `moves` is the main line as the save states it, which the nodes must have too. */
export function parseSavedNodes(fields: Fields, moves: readonly RecordedMove[]): RecordedTree {
  const tree = new RecordedTree();
  const moveOf = (name: string, color?: RecordedMove["color"]): RecordedMove =>
    tree.moveFor(color ? `${color} ${name}` : name, () => ({ ...name === PASS_WORD ? PASS : pointNamed(name), color }));
  const path = [0];
  /** For each node, how many moves lead to it if they are the first of `moves`, and otherwise -1. */
  const matched = [0];
  let longest = 0;
  fields.list("nodes").forEach((item, index) => {
    const node = typeof item === "string" && index > 0 ? undefined : new Fields(item, 'Each of "nodes"');
    if (index === 0) return void (tree.notes[0] = notesOf(node!));
    if (node?.has("depth")) path.length = node.integer("depth", 1, path.length);
    if (node?.flag("otherStart")) tree.otherStarts.set(index, []);
    const color = node?.has("color") ? node.choice("color", COLORS) : undefined;
    const move = node ? node.has("move") ? moveOf(node.text("move"), color) : undefined : moveOf(item as string);
    const parent = path[path.length - 1];
    const count = matched[parent];
    matched.push(!move ? count : moves[count] && sameMove(move, moves[count]) ? count + 1 : -1);
    longest = Math.max(longest, matched[index]);
    path.push(tree.add(parent, move, node && notesOf(node)));
  });
  if (changesStones(tree.notes[0])) throw malformed('The first of "nodes" cannot hold stones. They belong in "setup".');
  if (longest < moves.length) throw malformed(`"moves" and "nodes" differ at move ${longest + 1}.`);
  return tree;
}
