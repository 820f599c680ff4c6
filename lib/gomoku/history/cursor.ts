/**
 * A place in a game tree. Undo, redo, review, a retry and a puzzle all move one of these. A cursor never changes, and
 * an edit costs the same at any depth: the nodes above it are copied only as the cursor goes back over them.
 *
 * Each call that moves a cursor makes one new `Game`, at a cost in proportion to its moves. So go far in one call, and
 * use `editMainLine` to change every node of a line.
 */
import { type Move, type Pass, type Point, sameMove } from "../board.ts";
import { type Game, historyOf, replay, rewind } from "../game.ts";
import { type GameTree, type Header, lineOf, type MoveNode, type Notes, type TreeNode, treeOf } from "./tree.ts";

/** The way back to the root: a node as it was when the cursor left it, and which child was taken. */
interface Trail {
  readonly parent: TreeNode;
  readonly index: number;
  readonly earlier: Trail | null;
}

interface Place {
  readonly node: TreeNode;
  readonly trail: Trail | null;
}

export interface Cursor extends Place {
  readonly header: Header;
  /** The position at the node. Its history is the path from the root. */
  readonly game: Game;
}

function down({ node, trail }: Place, index: number): Place {
  return { node: node.children[index], trail: { parent: node, index, earlier: trail } };
}

function up({ node, trail }: Place): Place {
  const { parent, index, earlier } = trail!;
  const isEdited = parent.children[index] !== node;
  return {
    node: isEdited ? { ...parent, children: parent.children.with(index, node as MoveNode) } : parent,
    trail: earlier,
  };
}

function withChildren({ node, trail }: Place, children: readonly MoveNode[]): Place {
  return { node: { ...node, children }, trail };
}

export function atStart({ header, start, root }: GameTree): Cursor {
  return { header, game: start, node: root, trail: null };
}

/** A cursor after the last move of a game that has no other history. */
export function atEndOf(game: Game, header: Header = {}): Cursor {
  return advance(atStart(treeOf(rewind(game, 0), header)), game);
}

/** How many moves lead to the cursor, passes included. */
export function depthOf({ game }: Cursor): number {
  return historyOf(game).length;
}

/** The whole tree, with every edit made so far. */
export function treeAt(cursor: Cursor): GameTree {
  const { header, game, node } = back(cursor, Infinity);
  return { header, start: game, root: node };
}

/** Goes back so many moves, or to the start. */
export function back(cursor: Cursor, count = 1): Cursor {
  const length = Math.max(0, depthOf(cursor) - count);
  let place: Place = cursor;
  for (let depth = depthOf(cursor); depth > length; depth--) place = up(place);
  return { ...cursor, ...place, game: rewind(cursor.game, length) };
}

/** Goes on so many moves along the first children, or as far as they lead. */
export function forward(cursor: Cursor, count = 1): Cursor {
  const moves = [];
  let place: Place = cursor;
  while (moves.length < count && place.node.children.length > 0) {
    moves.push(place.node.children[0].move);
    place = down(place, 0);
  }
  return moves.length === 0 ? cursor : { ...cursor, ...place, game: replay(cursor.game, moves).game };
}

/** Goes back, or on along the first children, until so many moves have been played. */
export function goToMove(cursor: Cursor, count: number): Cursor {
  const ahead = count - depthOf(cursor);
  return ahead < 0 ? back(cursor, -ahead) : forward(cursor, ahead);
}

/** Where a move goes among its siblings: before them, after them unless it is there already, or in place of them. */
export type Rank = "main" | "variation" | "only";

function follow(start: Place, moves: readonly Move[], rank: Rank): Place {
  let place = start;
  for (const [played, move] of moves.entries()) {
    let index = place.node.children.findIndex((child) => sameMove(child.move, move));
    if (index < 0) {
      index = place.node.children.length;
      place = withChildren(place, [...place.node.children, ...lineOf(moves.slice(played))]);
    }
    const { children } = place.node;
    if (rank !== "variation" && children.length > 1) {
      place = withChildren(place, [children[index], ...rank === "main" ? children.toSpliced(index, 1) : []]);
      index = 0;
    }
    place = down(place, index);
  }
  return place;
}

/**
 * Moves to a game that `play` or `replay` has made from the cursor's own. A move that the tree has is followed, and
 * any other is added.
 */
export function advance(cursor: Cursor, game: Game, rank: Rank = "main"): Cursor {
  return { ...cursor, ...follow(cursor, historyOf(game).slice(depthOf(cursor)), rank), game };
}

/** A node from which these moves also follow. They must be legal there. */
export function withVariation<Node extends TreeNode>(node: Node, moves: readonly Move[]): Node {
  let place = follow({ node, trail: null }, moves, "variation");
  while (place.trail) place = up(place);
  return place.node as Node;
}

/** Takes the last move back, and drops it from the tree with all that followed it. */
export function discard(cursor: Cursor): Cursor {
  if (!cursor.trail) return cursor;
  const before = back(cursor);
  return { ...before, ...withChildren(before, before.node.children.toSpliced(cursor.trail.index, 1)) };
}

/** Drops all that follows the cursor. */
export function prune(cursor: Cursor): Cursor {
  return { ...cursor, ...withChildren(cursor, []) };
}

/** Sets the comment or the marks of the cursor's node. */
export function annotate(cursor: Cursor, notes: Notes): Cursor {
  return { ...cursor, node: { ...cursor.node, ...notes } };
}

/** Goes to the end of these moves from the start, or as far as they are legal. What the tree lacks is added to it. */
export function goAlong(cursor: Cursor, moves: readonly (Point | Pass)[]): Cursor {
  const history = historyOf(cursor.game);
  let shared = 0;
  while (shared < Math.min(history.length, moves.length) && sameMove(history[shared], moves[shared])) shared++;
  const fork = back(cursor, history.length - shared);
  return shared === moves.length ? fork : advance(fork, replay(fork.game, moves.slice(shared)).game, "variation");
}

/** Whether the tree has all of these moves, one after another from a node. */
export function hasLine(node: TreeNode, moves: readonly (Point | Pass)[]): boolean {
  let reached: TreeNode | undefined = node;
  return moves.every((move) => reached = reached!.children.find((child) => sameMove(child.move, move)));
}

/** The nodes that lead to the cursor, from its own back to the first move's. Only their moves and notes are current. */
export function* nodesBack(cursor: Cursor): Generator<{ node: MoveNode; rank: number; siblings: readonly MoveNode[] }> {
  for (let { node, trail } = cursor; trail; node = trail.parent, trail = trail.earlier) {
    yield { node: node as MoveNode, rank: trail.index, siblings: trail.parent.children };
  }
}

/** Makes the way to the cursor the main line. */
export function promote(cursor: Cursor): Cursor {
  return advance(back(cursor, Infinity), cursor.game, "main");
}

/** Goes to the next or the previous variation at the latest move that has others, if any has. */
export function toSibling(cursor: Cursor, by: 1 | -1): Cursor | undefined {
  let count = 0;
  for (const { rank, siblings } of nodesBack(cursor)) {
    count++;
    if (siblings.length === 1) continue;
    const fork = back(cursor, count);
    return advance(fork, replay(fork.game, [siblings.at((rank + by) % siblings.length)!.move]).game, "variation");
  }
}
