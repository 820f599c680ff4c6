import { Failure } from "../../failure.ts";
import { type Color, COLORS, type Stone } from "../../gomoku/board.ts";
import type { RuleSet } from "../../gomoku/rules/rule_sets.ts";
import { type Settings, settingsProblem, USUAL_WIN } from "../../gomoku/settings.ts";
import { symmetriesFor, turned } from "../../gomoku/symmetry.ts";
import type { Label } from "../../gomoku/tree.ts";
import { describeSettings } from "../../gomoku/wording.ts";
import { listed } from "../../text.ts";
import { malformed, MAX_RECORD_BYTES } from "../record.ts";
import { otherKindOf } from "../structure.ts";
import { tidyText } from "../text/decode.ts";
import { decodeInCharset } from "../text/decode_charset.ts";
import type { Claim } from "./claim.ts";

/** The .db of Rapfi and Yixin-Board: a table of positions. docs/formats.md describes it. */
import lz4 from "npm:lz4js@0.2.0";

const RULES: readonly RuleSet[] = ["freestyle", "standard", "renju"];
const LONGEST_SIDE = 22;
const UTF_8_MARK = 'charset="UTF-8"';
const LABELS_MARK = "@BTXT@";
const PASS_BYTE = 0xff;
const LONGEST_VALUE = 0xffff;

export interface PositionRecord {
  readonly settings: Settings;
  readonly stones: readonly Stone[];
  readonly turn: Color;
  readonly claim: Claim;
  readonly comment: string;
  readonly labels: readonly Label[];
}

export function fitsDatabase({ rows, columns, win, rules }: Settings): boolean {
  return RULES.includes(rules) && win === USUAL_WIN && rows === columns && rows <= LONGEST_SIDE;
}

export function checkFitsDatabase(settings: Settings): void {
  if (fitsDatabase(settings)) return;
  const holds = `five in a row under ${listed(RULES, "or")} rules, on a square board of up to ${LONGEST_SIDE} a side`;
  throw new Failure("outside", `A .db holds only ${holds}, and this is ${describeSettings(settings)}. Use .sgf.`);
}

function unpacked(bytes: Uint8Array): Uint8Array {
  if (otherKindOf(bytes) === undefined) return bytes;
  try {
    if (lz4.decompressBound(bytes) <= MAX_RECORD_BYTES) return lz4.decompress(bytes);
  } catch {
    throw malformed("The database's LZ4 packing is damaged.");
  }
  throw malformed("Unpacked, it is over 512 MB, which is the limit.");
}

function notesIn(given: string, { rows, columns }: Settings): Pick<PositionRecord, "comment" | "labels"> {
  const text = given.replaceAll("\0", "");
  const [marked, ...paragraphs] = text.startsWith(LABELS_MARK)
    ? text.slice(LABELS_MARK.length).split("\b")
    : ["", ...text.split("\b")];
  const labels = marked.split("\n").map((line) => ({
    column: parseInt(line[0], 36),
    row: parseInt(line[1], 36),
    text: line.slice(2).trim(),
  }));
  return {
    comment: tidyText(paragraphs.join("\n")).trim(),
    labels: labels.filter(({ row, column, text }) => text && row < rows && column < columns),
  };
}

/** A fault is thrown as a `Failure` when the records come to it. Each call of `records` starts from the first. */
export function readPositions(
  file: Uint8Array,
  encoding?: string,
): { count: number; records(): Generator<PositionRecord> } {
  const bytes = unpacked(file);
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const count = bytes.length < 4 ? 1 : view.getUint32(0, true);

  function* records(): Generator<PositionRecord> {
    let [at, charset] = [4, encoding];
    const field = (): Uint8Array => {
      const end = at + 2 + (at + 2 > bytes.length ? 0 : view.getUint16(at, true));
      if (end > bytes.length) throw malformed("The database is cut short, or is not Rapfi's.");
      return bytes.subarray(at + 2, at = end);
    };
    for (let number = 1; number <= count; number++) {
      const key = field();
      if (key.length === 0) continue;
      const [value, [rule, columns, rows]] = [field(), key];
      if (columns === 0 && rows === 0) {
        if (decodeInCharset(value.subarray(5)).startsWith(UTF_8_MARK)) charset = "utf-8";
        continue;
      }
      const [settings, moves] = [{ rows, columns, win: USUAL_WIN, rules: RULES[rule] }, key.length - 3 >> 1];
      const stones = Array.from({ length: moves }, (_, index): Stone => (
        { column: key[3 + 2 * index], row: key[4 + 2 * index], color: 2 * index < moves ? "black" : "white" }
      )).filter(({ row, column }) => row !== PASS_BYTE || column !== PASS_BYTE);
      if (settingsProblem(settings) || stones.some(({ row, column }) => row >= rows || column >= columns)) {
        throw malformed(`Its record ${number} is no position: the database is damaged, or is not Rapfi's.`);
      }
      const word = (offset: number): number =>
        value.length > offset + 1 ? view.getInt16(at - value.length + offset, true) : 0;
      const claim = { label: value.length > 0 ? value[0] << 24 >> 24 : -1, value: word(1), depthAndBound: word(3) };
      const text = value.length > 5 ? decodeInCharset(value.subarray(5), charset) : "";
      yield { settings, stones, turn: moves % 2 === 0 ? "black" : "white", claim, ...notesIn(text, settings) };
    }
  }

  return { count, records };
}

/** Writes an unpacked database in UTF-8. A position that no alternation of moves and one pass reaches is left out. */
export class PositionWriter {
  private bytes = new Uint8Array(1 << 16);
  private length = 4;
  private count = 0;

  constructor() {
    this.put([0, 0, 0], { label: 0, value: 0, depthAndBound: 0 }, UTF_8_MARK);
  }

  add({ settings, stones, turn, claim, comment, labels }: PositionRecord): void {
    const [black, white] = COLORS.map((color) => stones.filter((stone) => stone.color === color));
    const passes = (stones.length % 2 === 0) !== (turn === "black");
    if (black.length + Number(passes && turn === "black") !== stones.length + Number(passes) + 1 >> 1) return;
    // Its key is the least of the eight, and a label is on the least of the points that are one move.
    const ways = symmetriesFor(settings).map((symmetry) => {
      const [own, other] = [black, white].map((some) =>
        some.map((stone) => turned(stone, symmetry, settings)).sort((first, second) =>
          first.column - second.column || first.row - second.row
        )
          .flatMap(({ row, column }) => [column, row])
      );
      return { symmetry, own, other, order: String.fromCharCode(...own, ...other) };
    }).sort((first, second) => first.order < second.order ? -1 : Number(first.order > second.order));
    const [{ own, other, order }] = ways;
    const lines = labels.map((label) => {
      const [{ row, column }] = ways.filter((way) => way.order === order).map(({ symmetry }) =>
        turned(label, symmetry, settings)
      )
        .sort((first, second) => first.row - second.row || first.column - second.column);
      return `${column.toString(36)}${row.toString(36)}`.toUpperCase() + label.text.replace(/[\n\r\b]/g, "");
    });
    const pass = (color: Color): number[] => passes && turn === color ? [PASS_BYTE, PASS_BYTE] : [];
    const key = [
      RULES.indexOf(settings.rules),
      settings.columns,
      settings.rows,
      ...own,
      ...pass("black"),
      ...other,
      ...pass("white"),
    ];
    this.put(key, claim, [lines.length > 0 && LABELS_MARK + lines.join("\n"), comment].filter(Boolean).join("\b"));
  }

  finish(): Uint8Array {
    new DataView(this.bytes.buffer).setUint32(0, this.count, true);
    return this.bytes.slice(0, this.length);
  }

  private put(key: readonly number[], { label, value, depthAndBound }: Claim, text: string): void {
    if (this.length + 2 * LONGEST_VALUE > this.bytes.length) {
      this.bytes = new Uint8Array(this.bytes.buffer.transfer(2 * (this.length + 2 * LONGEST_VALUE)));
    }
    const { bytes, length: start } = this;
    const at = start + 4 + key.length;
    const size = 5 + new TextEncoder().encodeInto(text, bytes.subarray(at + 5, at + LONGEST_VALUE)).written;
    const word = (number: number): number[] => [number & 0xff, number >> 8 & 0xff];
    bytes.set(
      [...word(key.length), ...key, ...word(size), label & 0xff, ...word(value), ...word(depthAndBound)],
      start,
    );
    this.length = at + size;
    this.count++;
  }
}
