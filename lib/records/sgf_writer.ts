import { Failure } from "../failure.ts";
import { isPass, type Point } from "../gomoku/board.ts";
import { historyOf } from "../gomoku/game.ts";
import { USUAL_WIN } from "../gomoku/settings.ts";
import { type GameTree, mainGame, type MoveNode } from "../gomoku/tree.ts";
import { printable } from "../text.ts";
import { headerProperties } from "./sgf_header.ts";
import { SGF_LETTERS, WIN_PROPERTY } from "./sgf_reader.ts";

const MOVES_PER_LINE = 12;

function property(name: string, ...values: (string | undefined)[]): string {
  const given = values.filter((value) => value !== undefined);
  return given.length === 0
    ? ""
    : name + given.map((value) => `[${printable(value).replace(/[\]\\]/g, "\\$&")}]`).join("");
}

export function fitsSgf({ rows, columns }: { rows: number; columns: number }): boolean {
  return Math.max(rows, columns) <= SGF_LETTERS.length;
}

export function formatSgf(tree: GameTree): string {
  const { rows, columns } = tree.start.settings;
  if (!fitsSgf({ rows, columns })) {
    throw new Failure(
      "outside",
      `SGF cannot hold a board over ${SGF_LETTERS.length} a side, and this is ${rows}x${columns}. Use json or psq.`,
    );
  }
  const letters = ({ row, column }: Point): string => SGF_LETTERS[column] + SGF_LETTERS[rows - 1 - row];
  return `(${rootNode(tree, letters)}${variations(tree.root.children, letters)})\n`;
}

/** A node still to be written, with the index of its move in the game; or the end of a branch. */
type Pending = { readonly node: MoveNode; readonly index: number; readonly branch?: "first" | "later" } | ")";

function variations(children: readonly MoveNode[], letters: (point: Point) => string): string {
  const parts: string[] = [];
  const pending: Pending[] = [];
  const schedule = (nodes: readonly MoveNode[], index: number): void => {
    if (nodes.length === 1) return void pending.push({ node: nodes[0], index });
    for (let rank = nodes.length - 1; rank >= 0; rank--) {
      pending.push(")", { node: nodes[rank], index, branch: rank === 0 ? "first" : "later" });
    }
  };
  schedule(children, 0);
  for (let next; (next = pending.pop());) {
    if (next === ")") {
      parts.push(next);
      continue;
    }
    const { node: { move, comment, marks = [], children }, index, branch } = next;
    const startsLine = index % MOVES_PER_LINE === 0 || comment || branch === "later";
    const point = isPass(move) ? "" : letters(move);
    parts.push(
      `${startsLine ? "\n" : ""}${branch ? "(" : ""};${property(move.color === "black" ? "B" : "W", point)}`,
      marks.length > 0 ? "BM[1]" : "",
      property("C", comment),
    );
    schedule(children, index + 1);
  }
  return parts.join("");
}

function rootNode(tree: GameTree, letters: (point: Point) => string): string {
  const { names, event, date, comment } = tree.header;
  const game = mainGame(tree);
  const { rows, columns, win, rules } = game.settings;
  const firstTurn = historyOf(game)[0]?.color ?? game.turn;
  return ";FF[4]GM[4]CA[UTF-8]" + [
    property("SZ", rows === columns ? `${rows}` : `${columns}:${rows}`),
    property("RU", rules),
    property(WIN_PROPERTY, win === USUAL_WIN ? undefined : `${win}`),
    property("PB", names?.black),
    property("PW", names?.white),
    property("EV", event),
    property("DT", date),
    ...headerProperties(tree.header, game.outcome).map((values) => property(...values)),
    property("AB", ...game.setup.filter(({ color }) => color === "black").map(letters)),
    property("AW", ...game.setup.filter(({ color }) => color === "white").map(letters)),
    property("PL", game.setup.length > 0 || firstTurn === "white" ? firstTurn[0].toUpperCase() : undefined),
    property("GC", comment),
    property("C", tree.root.comment),
  ].join("");
}
