/** Yixin-Board's save: lines for the height, the width and the number of moves, then `row column` from 0 at the top. */
import { plural, quoted } from "../../text.ts";
import { checkMoveCount, malformed, type ParsedRecord } from "../record.ts";
import { checkNodeCount, type RecordedStone } from "../recorded_tree.ts";
import { type Line, linesOf } from "./lines.ts";

const NUMBER = /^\d+$/;
const MOVE = /^(-?\d+)[\s,;]+(-?\d+)$/;

export function isYixinSave(head: readonly Line[]): boolean {
  return head.length >= 3 && head.slice(0, 4).every(({ text }, index) => (index < 3 ? NUMBER : MOVE).test(text));
}

export function parseYixinSave(text: string): ParsedRecord {
  checkMoveCount(text, /^\d+ /m);
  const numbers: number[] = [];
  const moves: RecordedStone[] = [];
  for (const { text: line, number } of linesOf(text)) {
    const match = (numbers.length < 3 ? NUMBER : MOVE).exec(line);
    if (!match) {
      throw malformed(`${quoted(line)} is not ${numbers.length < 3 ? "a number" : "a move like 7 7"}.`, number);
    }
    if (numbers.length < 3) numbers.push(Number(line));
    else checkNodeCount(moves.push({ row: Number(match[1]), column: Number(match[2]), line: number }));
  }
  const [rows, columns, count] = numbers;
  if (count !== moves.length) {
    throw malformed(`It says that it has ${plural(count, "move")}, but it has ${moves.length}.`);
  }
  return { settings: { rows, columns }, isFromTop: true, moves };
}
