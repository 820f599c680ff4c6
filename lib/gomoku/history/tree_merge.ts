/** Joins two records of one game, so that all that either says is kept. Nothing here recurses. */
import { type Point, samePoint } from "../board.ts";
import { formatMove } from "../coordinates.ts";
import type { GameTree, Header, Label, MoveNode, Notes, Remainder, TreeNode } from "./tree.ts";

/** Text that was read in the wrong charset. It gives way to a better reading. */
export function isMisread(text: string): boolean {
  return text.includes("\ufffd");
}

export function paragraphsOf(text = ""): string[] {
  return text.split("\n\n").filter((paragraph) => paragraph.trim() !== "");
}

function better(own?: string, other?: string): string | undefined {
  return !own || (other && isMisread(own) && !isMisread(other)) ? other || own : own;
}

function joinedText(own?: string, other?: string): string | undefined {
  if (!own || !other || isMisread(own) !== isMisread(other)) return better(own, other);
  const known = new Set(paragraphsOf(own));
  return [own, ...paragraphsOf(other).filter((paragraph) => !known.has(paragraph))].join("\n\n");
}

/** The very same list, if the other has nothing new. */
function united<Item>(
  own: readonly Item[] | undefined,
  other: readonly Item[] = [],
  keyOf: (item: Item) => string = JSON.stringify,
): readonly Item[] | undefined {
  const known = new Set(other.length > 0 ? own?.map((item) => keyOf(item)) : []);
  const added = other.filter((item) => !known.has(keyOf(item)));
  return added.length > 0 ? [...own ?? [], ...added] : own;
}

/** A point has one label, so two are written `A/B`. */
function joinedLabels(own?: readonly Label[], other: readonly Label[] = []): readonly Label[] | undefined {
  const joined = own?.map((label) => {
    const text = other.find((each) => samePoint(each, label))?.text ?? "";
    if (isMisread(text) !== isMisread(label.text)) return { ...label, text: better(label.text, text)! };
    const parts = label.text.split("/");
    return { ...label, text: united(parts, text.split("/").filter(Boolean))!.join("/") };
  });
  const isChanged = joined?.some(({ text }, index) => text !== own![index].text);
  return united(isChanged ? joined : own, other, (point: Point) => formatMove(point));
}

/** What a move can have only one of goes into its comment. */
function surplusOf(own: Notes, other: Notes): string | undefined {
  const nameOf = ({ properties }: Notes): string | undefined => properties?.find(([name]) => name === "N")?.[1];
  return [
    own.judgment && other.judgment && own.judgment !== other.judgment &&
    `Also judged ${other.judgment.replace("-", " ")}.`,
    nameOf(own) && nameOf(own) !== nameOf(other) && nameOf(other),
  ].filter(Boolean).join("\n\n");
}

/** The very same object, if no field changes. */
function withFields<Whole extends object>(whole: Whole, fields: Partial<Whole>): Whole {
  const changed = Object.entries(fields).filter(([name, value]) => value !== whole[name as keyof Whole]);
  return changed.length > 0 ? { ...whole, ...Object.fromEntries(changed) } : whole;
}

function joinedRemainder(own: Remainder | undefined, other: Remainder | undefined): Remainder | undefined {
  if (!own || !other) return own ?? other;
  return withFields(own, {
    before: united(own.before, other.before),
    after: united(own.after, other.after),
    branches: united(own.branches, other.branches, ({ node }) => JSON.stringify(node)),
    otherStarts: united(own.otherStarts, other.otherStarts),
  });
}

function joinedNode(own: TreeNode, other: TreeNode, children: readonly MoveNode[]): TreeNode {
  return withFields(own, {
    children,
    comment: joinedText(joinedText(own.comment, other.comment), surplusOf(own, other)),
    marks: united(own.marks, other.marks),
    judgment: own.judgment ?? other.judgment,
    labels: joinedLabels(own.labels, other.labels),
    shapes: united(own.shapes, other.shapes, (shape) => formatMove(shape) + shape.shape),
    properties: united(own.properties, other.properties, ([name]) => name),
    remainder: joinedRemainder(own.remainder, other.remainder),
  });
}

function joinedHeader(own: Header, other: Header): Header {
  const names = withFields(own.names ?? {}, {
    black: better(own.names?.black, other.names?.black),
    white: better(own.names?.white, other.names?.white),
  });
  return withFields(own, {
    names: Object.keys(names).length > 0 ? names : own.names,
    event: better(own.event, other.event),
    date: better(own.date, other.date),
    comment: joinedText(own.comment, other.comment),
    ...!own.result && { result: other.result, reason: other.reason },
    opening: own.opening ?? other.opening,
    givenMoves: own.givenMoves ?? other.givenMoves,
    clock: own.clock ?? other.clock,
  });
}

/** Both start from the same position. Whatever of `own` gains nothing, its root too, is the very same object. */
export function mergeTrees(own: GameTree, other: GameTree): GameTree {
  const pairOf = (own: TreeNode, other: TreeNode, parent: number, rank: number) => (
    { own, other, parent, rank, children: own.children }
  );
  const pairs = [pairOf(own.root, other.root, -1, 0)];
  for (const [index, pair] of pairs.entries()) {
    const ranks = new Map(pair.own.children.map(({ move }, rank) => [formatMove(move), rank]));
    const added: MoveNode[] = [];
    for (const child of pair.other.children) {
      const rank = ranks.get(formatMove(child.move));
      if (rank === undefined) added.push(child);
      else pairs.push(pairOf(pair.own.children[rank], child, index, rank));
    }
    if (added.length > 0) pair.children = pair.children.concat(added);
  }
  for (const pair of pairs.slice(1).reverse()) {
    const [node, parent] = [joinedNode(pair.own, pair.other, pair.children), pairs[pair.parent]];
    if (node !== pair.own) parent.children = parent.children.with(pair.rank, node as MoveNode);
  }
  const root = joinedNode(own.root, other.root, pairs[0].children);
  return withFields(own, { header: joinedHeader(own.header, other.header), root });
}
