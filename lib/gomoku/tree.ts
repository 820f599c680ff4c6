/**
 * A game's history, with its variations. A tree never changes; `cursor.ts` walks one and makes edited copies.
 * A line may be far longer than the call stack is deep, so nothing that walks a tree may recurse.
 */
import type { Color, Move, Point } from "./board.ts";
import type { TimeControl } from "./clock.ts";
import { type Game, historyOf, type Outcome, replay, rewind } from "./game.ts";
import type { Opening } from "./opening/opening.ts";

/** `missed-win` and `missed-defence` rest on proofs. `losing-move` and `mistake` rest on the evaluation. */
export const MARKS = ["missed-win", "missed-defence", "losing-move", "mistake"] as const;

export type Mark = typeof MARKS[number];

/** What an annotator thinks of a move. Players write them `!`, `!!`, `?`, `??`, `?!` and `!?`. */
export const JUDGMENTS = ["good", "very-good", "bad", "very-bad", "doubtful", "interesting"] as const;

export type Judgment = typeof JUDGMENTS[number];

export const SHAPES = ["triangle", "circle", "square", "cross"] as const;

export interface Shape extends Point {
  readonly shape: typeof SHAPES[number];
}

export interface Label extends Point {
  readonly text: string;
}

/** An SGF property: its name, and then its values. */
export type Property = readonly [name: string, ...values: string[]];

/** What has been said about a move, or at the root about the starting position. */
export interface Notes {
  /** It may have several lines, and any character that a file had. */
  readonly comment?: string;
  /** What a review found. */
  readonly marks?: readonly Mark[];
  readonly judgment?: Judgment;
  /** Shown on the board after the move, as are the shapes. */
  readonly labels?: readonly Label[];
  readonly shapes?: readonly Shape[];
  /** What a file said here that Fives has no use for, to be written back. */
  readonly properties?: readonly Property[];
}

/** A node of a file, whether or not the rules allow its move. */
export interface LooseNode extends Notes {
  readonly move?: Move;
  readonly children: readonly LooseNode[];
}

/** The nodes of a file that are no legal moves. Only the writers need them; an edit just carries them along. */
export interface Remainder {
  /** Nodes without a move, just before and just after this one. */
  readonly before?: readonly Notes[];
  readonly after?: readonly Notes[];
  /** Branches that begin with an illegal move or change the stones, each with its place among the children. */
  readonly branches?: readonly { readonly rank: number; readonly node: LooseNode }[];
  /** At the root: branches that leave before the set-up is complete, and so start from other stones. */
  readonly otherStarts?: readonly LooseNode[];
}

export interface TreeNode extends Notes {
  /** The first continues the main line. */
  readonly children: readonly MoveNode[];
  readonly remainder?: Remainder;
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
  /** So many of the first moves were given to the players, as in a match, and are nobody's fault. */
  readonly givenMoves?: number;
  readonly clock?: TimeControl;
  /** About the game as a whole. */
  readonly comment?: string;
  /** It comes from renju.net, whose terms forbid showing it online. */
  readonly isOfflineOnly?: boolean;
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

/** An opening rule confines its stones, and has a player even the game out rather than do the best for a color. */
export function givenMovesOf({ opening, givenMoves = 0 }: Header): number {
  return opening?.game.moves.length ?? givenMoves;
}

/** All that is said at a node: its comment, and those of the nodes without a move on either side of it. */
export function fullComment(node: TreeNode): string {
  const { before = [], after = [] } = node.remainder ?? {};
  return [...before, node, ...after].flatMap(({ comment }) => comment || []).join("\n\n");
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
