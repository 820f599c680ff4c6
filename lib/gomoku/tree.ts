/**
 * A game's history, with its variations. A tree never changes; `cursor.ts` walks one and makes edited copies.
 * A line may be far longer than the call stack is deep, so nothing that walks a tree may recurse.
 */
import type { Color, Move } from "./board.ts";
import type { TimeControl } from "./clock.ts";
import { type Game, historyOf, type Outcome, replay, rewind } from "./game.ts";
import type { Opening } from "./opening/opening.ts";

/** `missed-win` and `missed-defence` rest on proofs. `losing-move` and `mistake` rest on the evaluation. */
export type Mark = "missed-win" | "missed-defence" | "losing-move" | "mistake";

/** What has been said about a move, or at the root about the starting position. */
export interface Notes {
  readonly comment?: string;
  readonly marks?: readonly Mark[];
}

export interface TreeNode extends Notes {
  /** The first continues the main line. */
  readonly children: readonly MoveNode[];
}

export interface MoveNode extends TreeNode {
  /** Legal in the position that the moves above it lead to. */
  readonly move: Move;
}

export type Names = Readonly<Partial<Record<Color, string>>>;

/** Why a game ended off the board. A `forfeit` is any other fault of the loser's, such as an engine's crash. */
export const REASONS = ["resignation", "time", "agreement", "forfeit", "forbidden-move"] as const;

export type Reason = typeof REASONS[number];

export interface Header {
  /** By the colors that the players ended up with. */
  readonly names?: Names;
  readonly event?: string;
  /** As the record gives it; Fives writes YYYY-MM-DD. */
  readonly date?: string;
  /** For a game that was decided off the board, as by resignation. */
  readonly result?: Outcome;
  readonly reason?: Reason;
  /** The rule and its steps, as far as the main line took it. */
  readonly opening?: Opening;
  readonly clock?: TimeControl;
  /** About the game as a whole. */
  readonly comment?: string;
}

export interface GameTree {
  readonly header: Header;
  /** The board, the rules and any set-up stones, before the first move. */
  readonly start: Game;
  readonly root: TreeNode;
}

const NO_CHILDREN: readonly MoveNode[] = [];

/** The children of a node from which these moves follow, one after another: one node, or none for no moves. */
export function lineOf(moves: readonly Move[]): readonly MoveNode[] {
  return moves.reduceRight((children, move): readonly MoveNode[] => [{ move, children }], NO_CHILDREN);
}

/** A tree that holds one game and no variations. */
export function treeOf(game: Game, header: Header = {}): GameTree {
  return { header, start: rewind(game, 0), root: { children: lineOf(historyOf(game)) } };
}

/** The first child of a node, its first child, and so on. */
export function* mainLine({ children }: TreeNode): Generator<MoveNode> {
  for (let [node] = children; node; [node] = node.children) yield node;
}

export function mainMoves(node: TreeNode): Move[] {
  return Array.from(mainLine(node), ({ move }) => move);
}

/**
 * Replaces every node of the main line, the root included, in one pass from the end. `edit` gets a node whose
 * continuation has been edited already, and the number of its move, which is 0 for the root.
 */
export function editMainLine(tree: GameTree, edit: (node: TreeNode, number: number) => TreeNode): GameTree {
  const nodes = [tree.root, ...mainLine(tree.root)];
  let edited = edit(nodes.at(-1)!, nodes.length - 1);
  for (let number = nodes.length - 2; number >= 0; number--) {
    const node = nodes[number];
    edited = edit({ ...node, children: node.children.with(0, edited as MoveNode) }, number);
  }
  return { ...tree, root: edited };
}

/** The game at the end of the main line. */
export function mainGame({ start, root }: GameTree): Game {
  return replay(start, mainMoves(root)).game;
}
