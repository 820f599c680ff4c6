/** The moves round the cursor as a book prints them: a line, with its variations set in where they leave it. */
import { depthOf, nodesBack } from "../../../gomoku/history/cursor.ts";
import { fullComment, mainLine, type MoveNode } from "../../../gomoku/history/tree.ts";
import type { Study } from "../model/study.ts";
import { cursorOf } from "../model/edits.ts";
import { nameMoves, nameNode } from "./phrases.ts";

export interface ListedMove {
  readonly number: number;
  readonly name: string;
  readonly isCurrent: boolean;
  readonly hasComment: boolean;
  /** Off the cursor's line: the number and the name of the move by which its branch leaves that. */
  readonly branch?: { readonly number: number; readonly move: string };
}

/** A move, the variations that replace the move before them, or moves that are left out. */
export type LineItem = ListedMove | { readonly variations: readonly Line[] } | "more";
export type Line = readonly LineItem[];

/** A tree may have a million nodes, so only the cursor's own line is given in depth, and only so far each way. */
const MOST_MOVES = 120;
const MOST_VARIATIONS = 24;
const MOVES_OF_A_VARIATION = 8;
/** Where there are more, as in an opening library, each shows its first move alone. */
const FEW_VARIATIONS = 4;

interface Step {
  readonly node: MoveNode;
  readonly rank: number;
  readonly siblings: readonly MoveNode[];
}

export function variationsOf(study: Study): Line {
  const cursor = cursorOf(study);
  const depth = depthOf(cursor);
  const played = nodesBack(cursor).take(MOST_MOVES).toArray().reverse();
  const ahead = mainLine(cursor.node).take(MOST_MOVES).toArray();
  const steps: Step[] = [
    ...played,
    ...ahead.map((node, index) => ({ node, rank: 0, siblings: (ahead[index - 1] ?? cursor.node).children })),
  ];
  const listed = (node: MoveNode, number: number, branch?: ListedMove["branch"]): ListedMove => ({
    number,
    name: nameNode(study, node),
    isCurrent: !branch && number === depth,
    hasComment: fullComment(node) !== "",
    branch,
  });
  const branchFrom = (first: MoveNode, number: number, most: number): Line => {
    const nodes = [first, ...mainLine(first).take(most - 1)];
    const branch = { number, move: nameMoves(study, [first.move]) };
    const isCut = nodes.at(-1)!.children.length > 0 || nodes.some(({ children }) => children.length > 1);
    return [...nodes.map((node, index) => listed(node, number + index, branch)), ...isCut ? ["more" as const] : []];
  };

  // It is built from the end, since a move that is a variation holds all that follows it.
  const line = steps.reduceRight((rest: Line, { node, rank, siblings }, index): Line => {
    const number = depth - played.length + index + 1;
    const own = listed(node, number);
    if (siblings.length === 1) return [own, ...rest];
    const length = siblings.length - 1 > FEW_VARIATIONS ? 1 : MOVES_OF_A_VARIATION;
    const variations = siblings.flatMap((sibling, place): Line[] => {
      if (place === 0) return [];
      if (place === rank) return [[own, ...rest]];
      if (place > MOST_VARIATIONS) return place === MOST_VARIATIONS + 1 ? [["more"]] : [];
      return [branchFrom(sibling, number, length)];
    });
    const [main, ...sequel] = rank === 0 ? [own, ...rest] : branchFrom(siblings[0], number, MOST_MOVES);
    return [main, { variations }, ...sequel];
  }, ahead.at(-1)?.children.length ? ["more"] : []);
  return played.length < depth ? ["more", ...line] : line;
}
