import { Failure } from "../failure.ts";
import type { Point, Stone } from "../gomoku/board.ts";
import { replay, rewind } from "../gomoku/game.ts";
import { printable } from "../text.ts";
import type { GameRecord } from "./record.ts";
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

export function formatSgf(record: GameRecord): string {
  const { game, annotations } = record;
  const { rows, columns } = game.settings;
  if (!fitsSgf(game.settings)) {
    throw new Failure(
      "outside",
      `SGF cannot hold a board over ${SGF_LETTERS.length} a side, and this is ${rows}x${columns}. Use json or psq.`,
    );
  }
  const letters = ({ row, column }: Point): string => SGF_LETTERS[column] + SGF_LETTERS[rows - 1 - row];
  const node = (move: Stone): string => `;${property(move.color === "black" ? "B" : "W", letters(move))}`;

  // A better line is a second branch beside the move, so the rest of the game nests inside the first.
  const endings: string[] = [];
  const moves = game.moves.map((move, index) => {
    const { comment, isMistake, better = [] } = annotations?.get(index) ?? {};
    const branch = better.length > 0 ? replay(rewind(game, index), better).game.moves.slice(index) : [];
    if (branch.length > 0) endings.push(`)\n(${branch.map(node).join("")})`);
    const start = (index % MOVES_PER_LINE === 0 || comment ? "\n" : "") + (branch.length > 0 ? "(" : "");
    return start + node(move) + (isMistake ? "BM[1]" : "") + property("C", comment);
  });
  return `(${rootNode(record, letters)}${moves.join("")}${endings.reverse().join("")})\n`;
}

function rootNode({ game, names, result, comment }: GameRecord, letters: (point: Point) => string): string {
  const { rows, columns, win, rules } = game.settings;
  const firstTurn = game.moves[0]?.color ?? game.turn;
  const outcome = game.outcome ?? result;
  return ";FF[4]GM[4]CA[UTF-8]" + [
    property("SZ", rows === columns ? `${rows}` : `${columns}:${rows}`),
    property("RU", rules),
    property(WIN_PROPERTY, win === 5 ? undefined : `${win}`),
    property("PB", names?.black),
    property("PW", names?.white),
    property("RE", outcome && { black: "B+", white: "W+", draw: "0" }[outcome]),
    property("AB", ...game.setup.filter(({ color }) => color === "black").map(letters)),
    property("AW", ...game.setup.filter(({ color }) => color === "white").map(letters)),
    property("PL", game.setup.length > 0 || firstTurn === "white" ? firstTurn[0].toUpperCase() : undefined),
    property("GC", comment),
  ].join("");
}
