/** Plays every branch of a file in one walk over one board, and makes a game tree of what is legal. */
import {
  type Color,
  EMPTY,
  isPass,
  type Move,
  opponent,
  PASS,
  type Point,
  ScratchBoard,
  type Stone,
} from "../gomoku/board.ts";
import { type Game, squareRefusal, turnKeeper } from "../gomoku/game.ts";
import { judge } from "../gomoku/referee.ts";
import { hasBans } from "../gomoku/rules/rule_sets.ts";
import type { LooseNode, MoveNode, Notes, Remainder, TreeNode } from "../gomoku/history/tree.ts";
import { capitalized, plural } from "../text.ts";
import { chainOf } from "./loose_nodes.ts";
import { isQuiet } from "./quiet_moves.ts";
import { describeMisplay } from "./record.ts";
import { changesStones, type RecordedMove, type RecordedTree } from "./recorded_tree.ts";

const MOST_WARNINGS = 5;
const NO_CHILDREN: never[] = [];
/** A pass that is no move is kept as SGF would write it. */
const IDLE_PASSES = { black: { properties: [["B", ""]] }, white: { properties: [["W", ""]] } } as const;

interface GrowingRemainder extends Remainder {
  after?: Notes[];
  branches?: { rank: number; node: LooseNode }[];
  otherStarts?: LooseNode[];
}

interface GrowingNode extends TreeNode {
  children: MoveNode[];
  remainder?: GrowingRemainder;
}

/** The position at a node on the way from the root. */
interface Step {
  readonly index: number;
  /** The nearest node that has a move, or the root. */
  readonly owner: GrowingNode;
  /** Who is due to move, unless they have no legal move. */
  readonly due: Color;
  readonly isOver: boolean;
  readonly played: number;
  readonly last?: Move;
  /** Whether this node put `last` on the board. */
  readonly hasStone: boolean;
  /** Nodes without a move that began this branch, and wait for its first move. */
  waiting?: Notes[];
}

export interface Reading {
  readonly start: Game;
  /** Turns a file's point into the board's. */
  readonly place: (point: Point) => Point;
  /** The passes of the main line only fill nodes, or were forced. */
  readonly ignoresMainPasses: boolean;
  /** The main line's last move is forbidden and decides the game, which needs no warning. */
  readonly endsOnBan: boolean;
}

function append<Child>(node: { children: Child[] }, child: Child): void {
  // An array that has been pushed to keeps room for sixteen more, and most nodes have one child.
  if (node.children.length === 0) node.children = [child];
  else node.children.push(child);
}

class TreeWalk {
  readonly warnings: string[] = [];
  unplayed = 0;
  private readonly scratch: ScratchBoard;
  private readonly whoMoves: (due: Color) => Color | undefined;
  private readonly placed = { black: new Map<RecordedMove, Move>(), white: new Map<RecordedMove, Move>() };
  private readonly childCounts: Int32Array;
  private mainEnd = 1;

  constructor(private readonly tree: RecordedTree, private readonly reading: Reading) {
    this.scratch = new ScratchBoard(reading.start.board);
    this.whoMoves = turnKeeper(this.scratch, reading.start.settings);
    this.childCounts = new Int32Array(tree.length);
    for (let index = 1; index < tree.length; index++) this.childCounts[tree.parents[index]]++;
    for (const index of tree.otherStarts.keys()) this.childCounts[tree.parents[index]]--;
    while (tree.parents[this.mainEnd] === this.mainEnd - 1) this.mainEnd++;
  }

  root(): TreeNode {
    const { tree, reading: { start } } = this;
    const root: GrowingNode = { ...this.notesAt(0), children: NO_CHILDREN };
    const path: Step[] = [
      { index: 0, owner: root, due: start.turn, isOver: start.outcome !== null, played: 0, hasStone: false },
    ];
    for (let index = 1; index < tree.length;) {
      while (path[path.length - 1].index !== tree.parents[index]) {
        const { hasStone, last } = path.pop()!;
        if (hasStone) this.scratch.set(last as Stone, EMPTY);
      }
      const above = path[path.length - 1];
      const setUp = tree.otherStarts.size > 0 ? tree.otherStarts.get(index) : undefined;
      const step = setUp ? () => "It starts from other set-up stones." : this.enter(index, above);
      if (typeof step === "object") {
        // Nothing will come back to an only child's parent, and a file may have millions of them in a row.
        if (!above.hasStone && this.childCounts[above.index] === 1 && tree.otherStarts.size === 0) path.pop();
        path.push(step);
        index++;
        continue;
      }
      if (step && !(this.reading.endsOnBan && index < this.mainEnd)) this.warn(index, above, step);
      const { node, end } = this.looseBranch(index, above.due);
      if (setUp) ((root.remainder ??= {}).otherStarts ??= []).push(...chainOf(setUp, [node]));
      else this.keep(above, node);
      index = end;
    }
    return root;
  }

  /** Adds a node to the tree. If it cannot be, this says why, or nothing if there is no move in it to lose. */
  private enter(index: number, above: Step): Step | (() => string) | undefined {
    const recorded = this.tree.moves[index];
    if (changesStones(this.tree.notes[index])) return () => "It adds or removes stones, or its move is not a point.";
    if (!recorded) return this.pause(index, above, this.notesAt(index));
    if (isPass(recorded)) return this.pass(index, above, recorded);

    const { settings } = this.reading.start;
    const move = this.moveOf(recorded, recorded.color ?? above.due) as Stone;
    const refusal = above.isOver
      ? { code: "game-over" as const, point: move, stones: [] }
      : squareRefusal(this.scratch.board, move);
    if (refusal) return () => describeMisplay(refusal, settings);
    if (move.color !== above.due && this.whoMoves(above.due) !== move.color) {
      return () => `${capitalized(move.color)} moves out of turn.`;
    }
    const verdict = this.verdictOn(move);
    if (verdict?.kind !== "banned") return this.play(index, above, move, verdict?.kind === "win");
    if (recorded.color || this.whoMoves(move.color) !== opponent(move.color)) {
      return () => describeMisplay({ code: verdict.ban, point: move, stones: [] }, settings);
    }
    // Every point is forbidden to the player who is due, so the stone is the other's.
    const other = this.moveOf(recorded, opponent(move.color)) as Stone;
    const second = this.verdictOn(other);
    return second?.kind === "banned"
      ? () => describeMisplay({ code: second.ban, point: other, stones: [] }, settings)
      : this.play(index, above, other, second?.kind === "win");
  }

  private verdictOn(stone: Stone): ReturnType<typeof judge> | undefined {
    const { settings } = this.reading.start;
    const isPlain = isQuiet(this.scratch.board, stone, stone.color, settings.win, hasBans(settings.rules, stone.color));
    return isPlain ? undefined : judge(this.scratch, settings, stone, stone.color);
  }

  private pass(index: number, above: Step, recorded: RecordedMove): Step | undefined {
    const turn = above.isOver ? undefined : this.whoMoves(above.due);
    const color = recorded.color ?? turn ?? above.due;
    if (color === turn && !(this.reading.ignoresMainPasses && index < this.mainEnd)) {
      const endsGame = isPass(above.last) || this.whoMoves(opponent(color)) === color;
      return this.play(index, above, this.moveOf(recorded, color), endsGame);
    }
    const notes = this.notesAt(index);
    const idle = IDLE_PASSES[color];
    if (!notes) return this.pause(index, above, idle);
    return this.pause(index, above, { ...notes, properties: [...idle.properties, ...notes.properties ?? []] });
  }

  private play(index: number, above: Step, move: Move, isOver: boolean): Step {
    const notes = this.notesAt(index);
    const owner: GrowingNode & MoveNode = notes
      ? { move, children: NO_CHILDREN, ...notes }
      : { move, children: NO_CHILDREN };
    if (above.waiting?.length) owner.remainder = { before: above.waiting };
    above.waiting &&= [];
    append(above.owner, owner);
    const hasStone = !isPass(move);
    if (hasStone) this.scratch.set(move, move.color);
    return { index, owner, due: opponent(move.color), isOver, played: above.played + 1, last: move, hasStone };
  }

  /** A node without a move belongs to the move before it, unless it begins a branch. */
  private pause(index: number, above: Step, notes: Notes | undefined): Step | undefined {
    const isInBranch = above.waiting !== undefined || this.childCounts[this.tree.parents[index]] > 1;
    if (isInBranch && this.childCounts[index] === 0) return undefined;
    const waiting = isInBranch ? above.waiting ?? [] : undefined;
    above.waiting &&= [];
    if (notes) (waiting ?? ((above.owner.remainder ??= {}).after ??= [])).push(notes);
    const { owner, due, isOver, played, last } = above;
    return { index, owner, due, isOver, played, last, hasStone: false, waiting };
  }

  private keep(above: Step, node: LooseNode): void {
    const branches = (above.owner.remainder ??= {}).branches ??= [];
    const [first] = chainOf(above.waiting ?? [], [node]);
    above.waiting &&= [];
    branches.push({ rank: above.owner.children.length + branches.length, node: first });
  }

  private warn(index: number, { played }: Step, explain: () => string): void {
    if (++this.unplayed > MOST_WARNINGS) return;
    const line = this.tree.lines[index] ? `Line ${this.tree.lines[index]}: ` : "";
    const branch = index < this.mainEnd ? "The main line" : "A variation";
    const where = played === 0 ? "is not played" : `is played only up to move ${played}`;
    this.warnings.push(`${line}${branch} ${where}. ${explain()}`);
  }

  /** A node with all its descendants, unchecked, and the index after the last of them. */
  private looseBranch(first: number, firstDue: Color): { node: LooseNode; end: number } {
    const { parents, moves } = this.tree;
    const path: { index: number; due: Color; node: LooseNode & { children: LooseNode[] } }[] = [];
    let index = first;
    do {
      while (index > first && path[path.length - 1].index !== parents[index]) path.pop();
      const [recorded, above] = [moves[index], path.at(-1)];
      const due = above?.due ?? firstDue;
      const move = recorded && this.moveOf(recorded, recorded.color ?? due);
      const notes = this.notesAt(index);
      const node = notes ? { move, children: NO_CHILDREN, ...notes } : { move, children: NO_CHILDREN };
      if (above) append(above.node, node);
      if (path.length > 1 && this.childCounts[above!.index] === 1) path.pop();
      path.push({ index, due: move ? opponent(move.color) : due, node });
    } while (parents[++index] >= first);
    return { node: path[0].node, end: index };
  }

  private moveOf(recorded: RecordedMove, color: Color): Move {
    const known = this.placed[color].get(recorded);
    if (known) return known;
    const move = { ...isPass(recorded) ? PASS : this.reading.place(recorded), color };
    this.placed[color].set(recorded, move);
    return move;
  }

  private notesAt(index: number): Notes | undefined {
    const notes = this.tree.notes[index];
    if (!notes?.labels && !notes?.shapes) return notes;
    const { labels, shapes } = notes;
    const { place } = this.reading;
    return {
      ...notes,
      ...labels && { labels: labels.map((label) => ({ ...label, ...place(label) })) },
      ...shapes && { shapes: shapes.map((shape) => ({ ...shape, ...place(shape) })) },
    };
  }
}

export function loadVariations(tree: RecordedTree, reading: Reading): { root: TreeNode; warnings: string[] } {
  const walk = new TreeWalk(tree, reading);
  const root = walk.root();
  const more = walk.unplayed - MOST_WARNINGS;
  if (more > 0) walk.warnings.push(`The same goes for ${plural(more, "more variation")}.`);
  return { root, warnings: walk.warnings };
}
