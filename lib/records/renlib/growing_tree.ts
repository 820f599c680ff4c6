/** The tree of a large library. A node is built, and its moves are put to the referee, only when it is looked at. */
import { type Game, historyOf, replay } from "../../gomoku/game.ts";
import type { LooseNode, MoveNode, Remainder, TreeNode } from "../../gomoku/history/tree.ts";
import type { LibraryNode } from "./library.ts";

function once<Value>(make: () => Value): () => Value {
  let made: [Value] | undefined;
  return () => (made ??= [make()])[0];
}

/** An edit copies a node's fields, which `unread` is not among: only an untouched node has it. */
function nodeOf(unread: LibraryNode, game?: Game): TreeNode & LooseNode {
  const { move, comment, properties } = unread;
  const labels = once(() => unread.labels);
  const below = once(() => {
    const children: MoveNode[] = [];
    const branches: NonNullable<Remainder["branches"]>[number][] = [];
    for (const [rank, child] of unread.children.entries()) {
      const next = game && child.move?.color === game.turn ? replay(game, [child.move]).game : undefined;
      if (!game || (next && historyOf(next).length > historyOf(game).length)) {
        children.push(nodeOf(child, next) as MoveNode);
      } else branches.push({ rank, node: nodeOf(child) });
    }
    return { children, remainder: branches.length > 0 ? { branches } : undefined };
  });
  const node = {
    ...move && { move },
    ...comment && { comment },
    ...properties && { properties },
    get labels() {
      return labels();
    },
    get children() {
      return below().children;
    },
    get remainder() {
      return below().remainder;
    },
  };
  return Object.defineProperty(node, "unread", { value: unread });
}

/** `start` is an empty board of RenLib's size. */
export function growingTree(root: LibraryNode, start: Game): TreeNode {
  return nodeOf(root, start);
}
