/** A tree as the store keeps it: a flat list of numbers, which is quick for a million nodes, and the notes apart. */
import { type Move, PASS } from "../gomoku/board.ts";
import { MAX_SIDE } from "../gomoku/settings.ts";
import type { GameTree, MoveNode, TreeNode } from "../gomoku/history/tree.ts";
import { Fields } from "../records/save/fields.ts";
import { loadRecord } from "../records/load.ts";
import { parseSave, saveOf } from "../records/save/save.ts";

const PASS_CODE = MAX_SIDE * MAX_SIDE;

function codeOf(move: Move): number {
  return 2 * ("isPass" in move ? PASS_CODE : move.row * MAX_SIDE + move.column) + Number(move.color === "white");
}

function moveOf(code: number): Move {
  const [point, color] = [code >> 1, code & 1 ? "white" as const : "black" as const];
  return point === PASS_CODE
    ? { ...PASS, color }
    : { row: Math.floor(point / MAX_SIDE), column: point % MAX_SIDE, color };
}

/**
 * Each node is its move and the number of its children, and comes before them. The digest of this text is how a file
 * that is opened again finds its study, so a change to it needs a migration that gives each study an alias.
 */
export function formatTree({ header: { opening, ...header }, start, root }: GameTree): string {
  const nodes: number[] = [];
  const notes: [number, object][] = [];
  for (const stack: (TreeNode & { move?: Move })[] = [root]; stack.length > 0;) {
    const node = stack.pop()!;
    for (const name in node) {
      if (name === "move" || name === "children" || node[name as keyof TreeNode] === undefined) continue;
      notes.push([nodes.length, { ...node, move: undefined, children: undefined }]);
      break;
    }
    nodes.push(node.move ? codeOf(node.move) : 0, node.children.length);
    for (let index = node.children.length - 1; index >= 0; index--) stack.push(node.children[index]);
  }
  const unversioned = (save: object): object => ({ ...save, version: undefined });
  const saves = {
    start: unversioned(saveOf(start)),
    opening: opening && unversioned(saveOf(opening.game, { opening })),
  };
  return JSON.stringify({ ...saves, header, nodes, notes });
}

/** Only for a text that is known to be one of `formatTree`'s. */
export function parseTree(text: string): GameTree {
  const { start, opening, header, nodes, notes } = JSON.parse(text);
  const load = (save: object): GameTree => loadRecord(parseSave(new Fields(save, "A stored tree"))).tree;
  const notesAt = new Map<number, object>(notes);
  const stack: MoveNode[] = [];
  for (let index = nodes.length - 2; index >= 0; index -= 2) {
    const children = stack.splice(stack.length - nodes[index + 1]).reverse();
    stack.push({ move: moveOf(nodes[index]), children, ...notesAt.get(index) });
  }
  const { move: _, ...root } = stack[0];
  return {
    header: opening ? { ...header, opening: load(opening).header.opening } : header,
    start: load(start).start,
    root,
  };
}
