/** Turns entries into numbers, and back. One piece of code does both: a reader hands in blanks, and keeps what comes back. */
import type { Point } from "../board.ts";
import type { Settings } from "../settings.ts";
import { cellAt, DEFENDER, pointAt } from "./check/board.ts";
import { type BitCoder, NumberModel } from "./coder.ts";
import { ALL_BY_FOURS, type Answers, BY_FOURS, type Cell, inOrder, NO_STONE, type Plan, type Step } from "./plan.ts";
import type { Position } from "./position.ts";
import type { Entry } from "./proof.ts";

/** The kinds of number. */
const [COUNT, KEPT, STONE, CITED, MOVE, AGE, REPLY] = [0, 1, 2, 3, 4, 5, 6];

export const BLANK_POSITION: Position = { stones: [[], []], turn: 0 };
export const BLANK_ENTRY: Entry = { position: BLANK_POSITION, plan: BY_FOURS, cited: [], plies: 0, positions: 0 };

/** Every step that stays within so many rows and columns: those along a line first, and the shortest first. */
function stepsInOrder(rows: number, columns: number): Point[] {
  const steps = Array.from({ length: (2 * rows - 1) * (2 * columns - 1) }, (_, index) => ({
    row: Math.floor(index / (2 * columns - 1)) + 1 - rows,
    column: index % (2 * columns - 1) + 1 - columns,
  }));
  const cost = ({ row, column }: Point): number =>
    Math.max(Math.abs(row), Math.abs(column)) * (row * column === 0 || row * row === column * column ? 1 : 3);
  return steps.sort((first, second) => cost(first) - cost(second));
}

function present<Item>(item: Item | undefined): Item {
  if (item === undefined) throw new RangeError();
  return item;
}

/** Two numbers as one context. */
function pair(first: number, second: number): number {
  return Math.imul(first, 4099) + second | 0;
}

/** Its methods throw a `RangeError` on what no writer could have written. Equal plans must be one object. */
export class Packing {
  /** Each part of a file has its own. What was learned, and the plans that were met, carry over. */
  coder!: BitCoder;
  private readonly model = new NumberModel();
  /** The pass, and then the squares from the center outwards. */
  private readonly squares: readonly Cell[];
  private readonly squareRanks: ReadonlyMap<Cell, number>;
  private readonly steps: readonly Point[];
  private readonly stepRanks: ReadonlyMap<number, number>;
  /** By the rank of their move: the plans so far, the latest met last. */
  private readonly namesakes: Step[][];
  private readonly written = new Set<Plan>();
  private lastPosition = BLANK_POSITION;

  constructor(private readonly settings: Settings, private readonly isWriting: boolean) {
    const { rows, columns } = settings;
    const distance = (cell: Cell): number => {
      const { row, column } = pointAt(settings, cell);
      return Math.abs(2 * row + 1 - rows) + Math.abs(2 * column + 1 - columns);
    };
    const cells = Array.from({ length: rows * columns }, (_, cell) => cell);
    this.squares = [NO_STONE, ...cells.sort((first, second) => distance(first) - distance(second))];
    this.squareRanks = new Map(this.squares.map((cell, rank) => [cell, rank]));
    this.steps = stepsInOrder(rows, columns);
    this.stepRanks = new Map(this.steps.map(({ row, column }, rank) => [pair(row, column), rank]));
    this.namesakes = this.squares.map(() => []);
  }

  /** `name` tells the counts of different things apart. */
  count(value: number, name = 0): number {
    return this.model.code(this.coder, value, COUNT, name, name, name, name);
  }

  list<Item>(items: readonly Item[], blank: Item, code: (item: Item) => Item, name = 0): Item[] {
    const found: Item[] = [];
    for (const count = this.count(items.length, name); found.length < count;) {
      found.push(code(items[found.length] ?? blank));
    }
    return found;
  }

  /** Most of its stones are those of the one before. */
  position(position: Position): Position {
    const turn = this.count(position.turn, 1);
    const stones = this.lastPosition.stones.map((before, side) => {
      const cells = position.stones[side];
      const differing = before.findIndex((cell, index) => cell !== cells[index]);
      const dropped = this.model.code(this.coder, differing < 0 ? 0 : before.length - differing, KEPT, side);
      const kept = before.slice(0, Math.max(0, before.length - dropped));
      return [...kept, ...this.cells(cells.slice(kept.length), STONE, kept.at(-1) ?? NO_STONE)];
    });
    const all = stones.flat();
    if (turn > DEFENDER || all.includes(NO_STONE) || new Set(all).size < all.length) throw new RangeError();
    return this.lastPosition = { stones, turn };
  }

  entry(entry: Entry): Entry {
    const position = this.position(entry.position);
    const [move, reply] = position.stones.map((cells) => cells.at(-1) ?? NO_STONE);
    return {
      position,
      plan: this.plan(entry.plan, move, reply, NO_STONE),
      cited: this.cells(entry.cited, CITED, move),
      plies: this.count(entry.plies, 2),
      positions: this.count(entry.positions, 3),
    };
  }

  private cells(cells: readonly Cell[], kind: number, last: Cell): Cell[] {
    const code = (cell: Cell): Cell =>
      last = present(this.squares[this.model.code(this.coder, this.squareRanks.get(cell)!, kind, last)]);
    return this.list(cells, NO_STONE, code, 4 + kind);
  }

  /** Its move, and then which of the earlier plans with that move it is, or else its answers. */
  private plan(plan: Plan, lastMove: Cell, reply: Cell, sibling: Cell): Plan {
    const { model, coder } = this;
    const { move: known, answers } = plan === BY_FOURS ? { move: NO_STONE, answers: ALL_BY_FOURS } : plan;
    const isPass = Number(reply === NO_STONE);
    const symbol = plan === BY_FOURS ? 0 : 1 + this.squareRanks.get(known)!;
    const rank = model.code(coder, symbol, MOVE, isPass, pair(lastMove, reply), pair(lastMove, isPass), sibling + 2) -
      1;
    if (rank < 0) return BY_FOURS;
    const move = present(this.squares[rank]);
    const namesakes = this.namesakes[rank];
    const knownAge = this.written.has(plan) ? namesakes.length - namesakes.lastIndexOf(plan as Step) : 0;
    const isLikeSibling = pair(Number(move === sibling), isPass);
    const age = model.code(coder, knownAge, AGE, isLikeSibling, move, pair(move, lastMove), pair(move, reply));
    if (age > namesakes.length) throw new RangeError();
    const step = age > 0 ? namesakes.splice(-age, 1)[0] : { move, answers: this.answers(answers, move, lastMove) };
    if (this.isWriting) this.written.add(plan);
    namesakes.push(this.isWriting ? plan as Step : step);
    return step;
  }

  /** Each reply as a step from the move, and then a 0. */
  private answers(answers: Answers, move: Cell, lastMove: Cell): Answers {
    const { settings } = this;
    const from = pointAt(settings, Math.max(0, move));
    const rankOf = (cell: Cell): number => {
      const { row, column } = pointAt(settings, Math.max(0, cell));
      return 1 + this.stepRanks.get(pair(row - from.row, column - from.column))!;
    };
    const known = [...answers.listed.keys()];
    const otherwise = this.plan(answers.otherwise, move, NO_STONE, lastMove);
    const listed: [Cell, Plan][] = [];
    const bearing = rankOf(lastMove);
    for (let last = 0, beforeLast = 0, next = otherwise;;) {
      const cell = known[listed.length];
      const history = pair(last, otherwise === BY_FOURS ? beforeLast : -1 - beforeLast);
      const [symbol, place] = [cell === undefined ? 0 : rankOf(cell), pair(move, last)];
      const rank = this.model.code(
        this.coder,
        symbol,
        REPLY,
        history,
        pair(bearing, last),
        place,
        pair(place, lastMove),
      );
      if (rank === 0) break;
      const { row, column } = present(this.steps[rank - 1]);
      const reply = cellAt(settings, { row: from.row + row, column: from.column + column });
      if (reply === NO_STONE) throw new RangeError();
      next = this.plan(answers.listed.get(reply) ?? BY_FOURS, move, reply, next === BY_FOURS ? NO_STONE : next.move);
      listed.push([reply, next]);
      [last, beforeLast] = [rank, last];
    }
    return listed.length === 0 && otherwise === BY_FOURS ? ALL_BY_FOURS : { listed: inOrder(listed), otherwise };
  }
}
