/** A game tree as a file holds it: with the nodes that are no legal moves put back in their places. */
import type { LooseNode, Notes, Remainder } from "../gomoku/history/tree.ts";

export interface FileNode extends LooseNode {
  readonly remainder?: Remainder;
  /** It begins a branch that is not played. */
  readonly isUnplayed?: boolean;
  /** In a large library, while nothing below it has been edited: the same node, as the file has it. */
  readonly unread?: FileNode;
}

export interface Visit {
  readonly node: FileNode;
  /** The root's children are at 1. */
  readonly depth: number;
  readonly isFirst: boolean;
  readonly isLast: boolean;
}

/** The children of a node from which these nodes follow one after another, and then those children. */
export function chainOf(nodes: readonly Notes[], children: readonly LooseNode[]): readonly LooseNode[] {
  return nodes.reduceRight((children, notes): readonly LooseNode[] => [{ ...notes, children }], children);
}

function withNodesBefore(node: FileNode): FileNode {
  if (!node.remainder?.before) return node;
  const { before, ...remainder } = node.remainder;
  const rest: FileNode = { ...node, remainder };
  return chainOf(before, [rest])[0];
}

/** Off the main line a large library is read straight from its file, so that its nodes are not all built. */
export function childrenInFile({ children: own, remainder }: FileNode): readonly FileNode[] {
  const hasUnread = own.some((child: FileNode) => child.unread);
  const children = hasUnread ? own.map((child: FileNode, rank) => rank > 0 && child.unread || child) : own;
  if (!remainder && !children.some((child: FileNode) => child.remainder)) return children;
  const all: FileNode[] = [];
  let played = 0;
  for (const { rank, node } of remainder?.branches ?? []) {
    while (all.length < rank && played < children.length) all.push(withNodesBefore(children[played++]));
    all.push({ ...node, isUnplayed: true });
  }
  while (played < children.length) all.push(withNodesBefore(children[played++]));
  return chainOf(remainder?.after ?? [], all);
}

/** Every node below one, depth first. */
export function* visitsBelow(root: FileNode, childrenOf = childrenInFile): Generator<Visit> {
  const pending: Visit[] = [];
  const schedule = (node: FileNode, depth: number): void => {
    const children = childrenOf(node);
    for (let rank = children.length - 1; rank >= 0; rank--) {
      pending.push({ node: children[rank], depth, isFirst: rank === 0, isLast: rank === children.length - 1 });
    }
  };
  schedule(root, 1);
  for (let visit; (visit = pending.pop());) {
    yield visit;
    schedule(visit.node, visit.depth + 1);
  }
}

export function hasNotes({ comment, marks, judgment, labels, shapes, properties }: Notes): boolean {
  return Boolean(comment || marks?.length || judgment || labels?.length || shapes?.length || properties?.length);
}
