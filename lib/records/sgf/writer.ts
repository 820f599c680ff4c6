import { Failure } from "../../failure.ts";
import { COLORS, isPass, type Point } from "../../gomoku/board.ts";
import { historyOf } from "../../gomoku/game.ts";
import { type GameTree, mainGame, type Property } from "../../gomoku/history/tree.ts";
import { childrenInFile, type FileNode, hasNotes, visitsBelow } from "../loose_nodes.ts";
import { changesStones } from "../recorded_tree.ts";
import { replaceInPieces } from "../text/decode.ts";
import { headerProperties, WORDED_PROPERTIES } from "./header.ts";
import { fitsSgf, SGF_LETTERS } from "./letters.ts";
import { isPlainText, propertiesOf, UNPLAYED_PROPERTY } from "./notes.ts";

const MOVES_PER_LINE = 12;
/** What could command a terminal. Line ends, tabs and the joiners of emoji are part of the text. */
const UNSAFE = /[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069]/gu;

type Letters = (point: Point) => string;

/** Each name once, with all its values. */
function formatProperties(properties: readonly Property[]): string {
  const texts = new Map<string, string>();
  for (const [name, ...values] of properties) {
    const special = isPlainText(name) ? /[\]\\]/g : /\]|\\(?!\\{0,100}:)/g;
    const escaped = values.map((value) => replaceInPieces(replaceInPieces(value, UNSAFE, ""), special, "\\$&"));
    if (values.length > 0) texts.set(name, `${texts.get(name) ?? name}[${escaped.join("][")}]`);
  }
  return [...texts.values()].join("");
}

export function formatSgf(tree: GameTree): string {
  const { root, header, start: { settings: { rows, columns }, setup } } = tree;
  if (!fitsSgf({ rows, columns })) {
    throw new Failure(
      "outside",
      `SGF cannot hold a board over ${SGF_LETTERS.length} a side, and this is ${rows}x${columns}. Use json or psq.`,
    );
  }
  // Only a move that is not played can be beyond the letters.
  const letters: Letters = ({ row, column }) => (SGF_LETTERS[column] ?? "Z") + (SGF_LETTERS[rows - 1 - row] ?? "Z");
  const game = mainGame(tree);
  const turn = historyOf(game)[0]?.color ?? game.turn;
  const setUp: Property[] = [
    ...COLORS.map((wanted): Property => [
      wanted === "black" ? "AB" : "AW",
      ...setup.filter(({ color }) => color === wanted).map(letters),
    ]),
    ...setup.length > 0 || turn === "white" ? [["PL", turn[0].toUpperCase()] as const] : [],
  ];
  const { properties = [], remainder: { otherStarts = [] } = {} } = root;
  const own = headerProperties(header, game, properties);
  const taken = new Set([...WORDED_PROPERTIES, ...own.map(([name]) => name)]);
  const notes = propertiesOf({ ...root, properties: properties.filter(([name]) => !taken.has(name)) }, letters);
  const top: FileNode = otherStarts.length === 0
    ? root
    : { children: [{ properties: setUp, children: childrenInFile(root) }, ...otherStarts] };
  const first = formatProperties([...own, ...top === root ? setUp : [], ...notes]);
  return `(;${first}${formatBranches(top, letters, header.reason === "forbidden-move")})\n`;
}

function formatBranches(root: FileNode, letters: Letters, endsOnBan: boolean): string {
  const pieces: string[] = [];
  let parts: string[] = [];
  /** The depths at which the open brackets stand. */
  const open: number[] = [];
  let mainLine: "played" | "unplayed" | "ended" = "played";
  for (const { node, depth, isFirst, isLast } of visitsBelow(root)) {
    for (; open.length > 0 && open[open.length - 1] >= depth; open.pop()) parts.push(")");
    const isBranch = !(isFirst && isLast);
    if (isBranch) open.push(depth);
    if (mainLine === "played" && node.isUnplayed && !endsOnBan) mainLine = "unplayed";
    const hasUnreadMove = mainLine === "unplayed" && node.properties?.some(([name]) => name === "B" || name === "W");
    if (!isFirst || (mainLine === "unplayed" && changesStones(node) && !hasUnreadMove)) mainLine = "ended";

    const { move, comment } = node;
    const startsLine = (depth - 1) % MOVES_PER_LINE === 0 || comment || !isFirst;
    parts.push(startsLine ? isBranch ? "\n(;" : "\n;" : isBranch ? "(;" : ";");
    if (move) parts.push(move.color === "black" ? "B[" : "W[", isPass(move) ? "" : letters(move), "]");
    if ((move || hasUnreadMove) && mainLine === "unplayed") {
      parts.push(`${UNPLAYED_PROPERTY}[]`);
      mainLine = "ended";
    }
    if (hasNotes(node)) parts.push(formatProperties(propertiesOf(node, letters)));
    if (parts.length > 10_000) {
      pieces.push(parts.join(""));
      parts = [];
    }
  }
  return pieces.join("") + parts.join("") + ")".repeat(open.length);
}
