/** A proof's file: JSON that says what is claimed, with the entries packed into one string. See docs/proof.md. */
import { Buffer } from "node:buffer";
import { deflateSync, inflateSync } from "node:zlib";
import { Failure } from "../../failure.ts";
import { type Color, COLORS } from "../board.ts";
import { type Settings, settingsProblem } from "../settings.ts";
import { DEFENDER, pointAt } from "./board.ts";
import { ALL_BY_FOURS, type Answers, BY_FOURS, type Cell, NO_STONE, type Plan, type Step } from "./plan.ts";
import { PlanPool } from "./plan_pool.ts";
import type { Position } from "./position.ts";
import { MOST_SQUARES, Proof } from "./proof.ts";

const FORMAT = "fives-proof";
const VERSION = 1;
export const MOST_PROOF_BYTES = 256 << 20;

/** Numbers of each kind are kept together, where they compress better. */
const STREAMS = ["stones", "counts", "kinds", "moves", "replies", "references"] as const;
type Stream = typeof STREAMS[number];

/** How a plan is written: it is `BY_FOURS`, was written before, or is a move and one of three kinds of answers. */
const FOURS = 0;
const OLD_PLAN = 1;
const THEN_FOURS = 2;
const OLD_ANSWERS = 3;
/** This plus the number of listed replies. */
const NEW_ANSWERS = 4;

/** A byte below this is a whole number. Any other holds four bits of one, and the rest follows. */
const FIRST_LONG_BYTE = 240;

/** The squares from the center outwards, after the pass, so that the usual ones take one byte. */
function squaresInOrder(settings: Settings): Cell[] {
  const { rows, columns } = settings;
  const distance = (cell: Cell): number => {
    const { row, column } = pointAt(settings, cell);
    return (2 * row + 1 - rows) ** 2 + (2 * column + 1 - columns) ** 2;
  };
  const cells = Array.from({ length: rows * columns }, (_, cell) => cell);
  return [NO_STONE, ...cells.sort((first, second) => distance(first) - distance(second))];
}

function pack(proof: Proof): Uint8Array<ArrayBuffer>[] {
  const streams = STREAMS.map((): number[] => []);
  const ranks = new Map(squaresInOrder(proof.settings).map((cell, rank) => [cell, rank]));
  const pool = new PlanPool();
  const steps = new Map<Step, number>();
  const tables = new Map<Answers, number>();

  function write(stream: Stream, value: number): void {
    const bytes = streams[STREAMS.indexOf(stream)];
    for (; value >= FIRST_LONG_BYTE; value = (value - FIRST_LONG_BYTE) >> 4) bytes.push(FIRST_LONG_BYTE | (value & 15));
    bytes.push(value);
  }
  function writeReference(number: number): void {
    for (const byte of [number >> 16, (number >> 8) & 255, number & 255]) streams.at(-1)!.push(byte);
  }
  function writeCells(stream: Stream, cells: readonly Cell[]): void {
    write("counts", cells.length);
    for (const cell of cells) write(stream, ranks.get(cell)!);
  }
  function writePosition({ stones, turn }: Position): void {
    write("counts", turn);
    for (const cells of stones) writeCells("stones", cells);
  }
  function writePlan(plan: Plan): void {
    if (plan === BY_FOURS) return write("kinds", FOURS);
    if (steps.has(plan)) {
      write("kinds", OLD_PLAN);
      return writeReference(steps.get(plan)!);
    }
    const { move, answers } = plan;
    write("moves", ranks.get(move)!);
    if (answers === pool.answers(ALL_BY_FOURS)) return write("kinds", THEN_FOURS);
    if (tables.has(answers)) {
      write("kinds", OLD_ANSWERS);
      writeReference(tables.get(answers)!);
    } else {
      write("kinds", NEW_ANSWERS + answers.listed.size);
      writePlan(answers.otherwise);
      for (const [reply, next] of answers.listed) {
        write("replies", ranks.get(reply)!);
        writePlan(next);
      }
      tables.set(answers, tables.size);
    }
    steps.set(plan, steps.size);
  }

  writePosition(proof.root);
  write("counts", proof.round);
  write("counts", proof.abandoned.size);
  proof.abandoned.forEach(writePosition);
  write("counts", proof.entries.size);
  for (const { position, plan, cited, plies } of proof.entries.values()) {
    writePosition(position);
    writeCells("replies", cited);
    write("counts", plies);
    writePlan(pool.plan(plan));
  }
  return streams.map((bytes) => Uint8Array.from(bytes));
}

/** Reads the entries into a proof. It throws on anything that `pack` could not have written. */
function unpack(settings: Settings, winner: Color, bytes: readonly Uint8Array[]): Proof {
  const offsets = STREAMS.map(() => 0);
  const squares = squaresInOrder(settings);
  const steps: Step[] = [];
  const tables: Answers[] = [];

  function present<Item>(item: Item | undefined): Item {
    if (item === undefined) throw new RangeError();
    return item;
  }
  function readByte(stream: Stream): number {
    const index = STREAMS.indexOf(stream);
    return present(bytes[index][offsets[index]++]);
  }
  function read(stream: Stream): number {
    const byte = readByte(stream);
    return byte < FIRST_LONG_BYTE ? byte : byte + 16 * read(stream);
  }
  function readReference<Item>(items: readonly Item[]): Item {
    return present(items[(readByte("references") << 16) | (readByte("references") << 8) | readByte("references")]);
  }
  function readList<Item>(count: number, readItem: () => Item): Item[] {
    const items: Item[] = [];
    while (items.length < count) items.push(readItem());
    return items;
  }
  const readCell = (stream: Stream): Cell => present(squares[read(stream)]);
  function readPosition(): Position {
    const turn = read("counts");
    const stones = readList(2, () => readList(read("counts"), () => readCell("stones")));
    const all = stones.flat();
    if (turn > DEFENDER || all.includes(NO_STONE) || new Set(all).size < all.length) throw new RangeError();
    return { stones, turn };
  }
  function readAnswers(count: number): Answers {
    const otherwise = readPlan();
    const listed = new Map(readList(count, (): [Cell, Plan] => [readCell("replies"), readPlan()]));
    if (listed.has(NO_STONE)) throw new RangeError();
    return tables[tables.push({ listed, otherwise }) - 1];
  }
  function readPlan(): Plan {
    const kind = read("kinds");
    if (kind === FOURS) return BY_FOURS;
    if (kind === OLD_PLAN) return readReference(steps);
    const move = readCell("moves");
    if (kind === THEN_FOURS) return { move, answers: ALL_BY_FOURS };
    const answers = kind === OLD_ANSWERS ? readReference(tables) : readAnswers(kind - NEW_ANSWERS);
    return steps[steps.push({ move, answers }) - 1];
  }

  const proof = new Proof(settings, winner, readPosition());
  proof.round = read("counts");
  for (const position of readList(read("counts"), readPosition)) proof.abandoned.set(proof.keyOf(position), position);
  readList(read("counts"), () =>
    proof.add({
      position: readPosition(),
      cited: readList(read("counts"), () => readCell("replies")),
      plies: read("counts"),
      plan: readPlan(),
    }));
  return proof;
}

export function writeProof(proof: Proof): string {
  const { settings: { rows, columns, win, rules }, winner } = proof;
  const streams = pack(proof).map((bytes, index) => [STREAMS[index], deflateSync(bytes).toString("base64")]);
  const file = { format: FORMAT, version: VERSION, rows, columns, win, rules, winner, ...Object.fromEntries(streams) };
  return `${JSON.stringify(file, null, 2)}\n`;
}

/** Reads a proof from the JSON of its file, or throws a `Failure`. That it can be read says nothing of its truth. */
export function readProof(file: unknown): Proof {
  const fields = Object(file);
  const { format, version, rows, columns, win, rules, winner } = fields;
  if (format !== FORMAT) throw new Failure("outside", "This is not a proof that Fives wrote.");
  if (version !== VERSION) throw new Failure("outside", "This proof needs a later version of Fives.");
  const settings = { rows, columns, win, rules };
  try {
    if (settingsProblem(settings) || rows * columns > MOST_SQUARES || !COLORS.includes(winner)) throw new RangeError();
    const limit = { maxOutputLength: MOST_PROOF_BYTES };
    return unpack(settings, winner, STREAMS.map((name) => inflateSync(Buffer.from(fields[name], "base64"), limit)));
  } catch {
    throw new Failure("outside", "This proof is damaged, and cannot be read.");
  }
}
