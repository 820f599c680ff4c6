/** Turns entries into numbers, and back. One piece of code does both: a reader hands in blanks, and keeps what comes back. */
import { scramble } from "../../random.ts";
import type { Point } from "../board.ts";
import type { Settings } from "../settings.ts";
import { cellAt, DEFENDER, pointAt } from "./check/board.ts";
import { type BitCoder, NumberModel } from "./coder.ts";
import { ALL_BY_FOURS, BY_FOURS, type Cell, NO_STONE, type Plan, type Step } from "./plan.ts";
import type { Position } from "./position.ts";
import type { Entry } from "./proof.ts";

/** The kinds of number. */
const [COUNT, KEPT, STONE, CITED, MOVE, AGE, REPLY, GUESS] = [0, 1, 2, 3, 4, 5, 6, 7];
const GUESS_BITS = 20;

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

/** A plan that has been met. */
interface Known {
  readonly plan: Plan;
  readonly number: number;
  readonly move: Cell;
  /** The plan after a pass, and then those after the listed replies. */
  readonly next: readonly Known[];
  readonly replies: readonly Cell[];
}

const FOURS: Known = { plan: BY_FOURS, number: 0, move: NO_STONE - 1, next: [], replies: [] };

/** What a plan is predicted from. */
interface Surroundings {
  /** The attacker's last two moves, and the reply to the last. */
  readonly earlierMove: Cell;
  readonly lastMove: Cell;
  readonly reply: Cell;
  /** The plan for the reply before, and the plan for this one in like answers. */
  readonly sibling: Known;
  readonly model: Known | undefined;
  /** How like those answers have proved so far. */
  readonly luck: number;
}

/** Two numbers as one context. */
function pair(first: number, second: number): number {
  return Math.imul(first, 4099) + second | 0;
}

function slotOf(context: number): number {
  return scramble(context) >>> (32 - GUESS_BITS);
}

function stepOf(move: Cell, replies: readonly Cell[], next: readonly Known[]): Step {
  if (replies.length === 0 && next[0] === FOURS) return { move, answers: ALL_BY_FOURS };
  const listed = new Map<Cell, Plan>();
  replies.forEach((reply, index) => listed.set(reply, next[index + 1].plan));
  return { move, answers: { listed, otherwise: next[0].plan } };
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
  private readonly namesakes: Known[][];
  private readonly written = new Map<Plan, Known>();
  private planCount = 0;
  /** By the hash of some surroundings: the plan that was last met in them. */
  private readonly lastMet = new Array<Known | undefined>(1 << GUESS_BITS).fill(undefined);
  private lastPlan = FOURS;
  /** How many new plans this one lies within, and the bits of the last age. */
  private depth = 0;
  private lastAge = 0;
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
    return this.model.code(this.coder, value, COUNT, [name, name, name]);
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
      const dropped = this.model.code(this.coder, differing < 0 ? 0 : before.length - differing, KEPT, [side, side]);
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
    const surroundings = {
      earlierMove: NO_STONE,
      lastMove: move,
      reply,
      sibling: this.lastPlan,
      model: FOURS,
      luck: 0,
    };
    return {
      position,
      plan: (this.lastPlan = this.plan(entry.plan, surroundings)).plan,
      cited: this.cells(entry.cited, CITED, move),
      plies: this.count(entry.plies, 2),
      positions: this.count(entry.positions, 3),
    };
  }

  private cells(cells: readonly Cell[], kind: number, last: Cell): Cell[] {
    const code = (cell: Cell): Cell =>
      last = present(this.squares[this.model.code(this.coder, this.squareRanks.get(cell)!, kind, [last, 0])]);
    return this.list(cells, NO_STONE, code, 4 + kind);
  }

  /** Which of a few guesses it is, if any. */
  private plan(plan: Plan, surroundings: Surroundings): Known {
    const { lastMet, model, coder } = this;
    const { earlierMove, lastMove, reply, sibling, luck } = surroundings;
    const place = pair(lastMove, reply);
    const bySibling = slotOf(pair(place, sibling.number));
    const byMoves = slotOf(pair(place, -3 - earlierMove));
    const byPlace = slotOf(pair(place, -1));
    const guesses: Known[] = [];
    // Which of them agree says much about which is right.
    let agreement = 0;
    for (const guess of [lastMet[bySibling], surroundings.model, lastMet[byMoves], lastMet[byPlace], sibling]) {
      agreement = 6 * agreement + (guess ? guesses.indexOf(guess) + 1 || guesses.push(guess) : 0);
    }
    let found: Known | undefined;
    for (let index = 0; index < guesses.length && !found; index++) {
      const guess = guesses[index];
      const kind = pair(agreement, index);
      const contexts = [
        pair(kind, luck),
        pair(guess.number, reply),
        pair(guess.number, index),
        pair(place, guess.move),
      ];
      if (model.flag(coder, guess.plan === plan, GUESS, index, contexts)) found = guess;
    }
    return lastMet[bySibling] = lastMet[byMoves] = lastMet[byPlace] = found ??
      this.unguessed(plan, surroundings, guesses);
  }

  /** Its move, and then which of the earlier plans with that move it is, or else its answers. */
  private unguessed(plan: Plan, { earlierMove, lastMove, reply, sibling }: Surroundings, guesses: Known[]): Known {
    const { model, coder } = this;
    const isPass = Number(reply === NO_STONE);
    const first = guesses[0].move;
    const place = pair(lastMove, reply);
    const rank = model.code(coder, plan === BY_FOURS ? 0 : 1 + this.squareRanks.get(plan.move)!, MOVE, [
      place,
      pair(lastMove, earlierMove),
      pair(sibling.move, isPass),
      pair(first, (guesses[1] ?? FOURS).move),
      pair(place, first),
    ]) - 1;
    if (rank < 0) return FOURS;
    const move = present(this.squares[rank]);
    const namesakes = this.namesakes[rank];
    const likeIndex = guesses.findIndex((guess) => guess.move === move);
    const written = this.written.get(plan);
    const kind = pair(likeIndex, isPass);
    const contexts = [pair(move, lastMove), pair(move, reply), pair(kind, this.depth), pair(kind, this.lastAge)];
    const age = model.code(coder, written ? namesakes.length - namesakes.lastIndexOf(written) : 0, AGE, contexts);
    this.lastAge = 32 - Math.clz32(age);
    if (age > namesakes.length) throw new RangeError();
    const known = age > 0
      ? namesakes.splice(-age, 1)[0]
      : this.newStep(plan, move, lastMove, guesses[likeIndex] ?? namesakes.at(-1) ?? FOURS);
    namesakes.push(known);
    return known;
  }

  /** Each reply as a step from the move, and then a 0. Most plans are a mended copy of an earlier one, which `like` may be. */
  private newStep(plan: Plan, move: Cell, earlierMove: Cell, like: Known): Known {
    const { settings } = this;
    const { listed, otherwise } = plan === BY_FOURS ? ALL_BY_FOURS : plan.answers;
    const from = pointAt(settings, Math.max(0, move));
    const rankOf = (cell: Cell | undefined): number => {
      if (cell === undefined) return 0;
      const { row, column } = pointAt(settings, cell);
      return 1 + this.stepRanks.get(pair(row - from.row, column - from.column))!;
    };
    this.depth++;
    const afterPass = this.plan(otherwise, {
      earlierMove,
      lastMove: move,
      reply: NO_STONE,
      sibling: FOURS,
      model: like.next[0],
      luck: -1,
    });
    const [given, replies, next] = [[...listed.keys()], [] as Cell[], [afterPass]];
    let luck = 2 + Number(afterPass === like.next[0]);
    for (let last = 0, beforeLast = 0, sibling = afterPass, reply = NO_STONE;;) {
      const likely = rankOf(like.replies.find((cell) => cell > reply));
      const place = pair(move, last);
      const rank = this.model.code(this.coder, rankOf(given[replies.length]), REPLY, [
        pair(last, afterPass === FOURS ? beforeLast : -1 - beforeLast),
        pair(place, afterPass.move),
        pair(likely, luck & 7),
        pair(place, earlierMove),
        pair(place, sibling.number),
        pair(pair(place, likely), sibling.move),
      ]);
      if (rank === 0) break;
      const { row, column } = present(this.steps[rank - 1]);
      const cell = cellAt(settings, { row: from.row + row, column: from.column + column });
      if (cell <= reply) throw new RangeError();
      reply = cell;
      const model = like.next[like.replies.indexOf(reply) + 1 || like.next.length];
      sibling = this.plan(listed.get(reply) ?? BY_FOURS, { earlierMove, lastMove: move, reply, sibling, model, luck });
      luck = (4 * luck + 2 * Number(rank === likely) + Number(sibling === model)) & 63;
      replies.push(reply);
      next.push(sibling);
      beforeLast = last;
      last = rank;
    }
    this.depth--;
    const known = {
      plan: this.isWriting ? plan : stepOf(move, replies, next),
      number: ++this.planCount,
      move,
      next,
      replies,
    };
    if (this.isWriting) this.written.set(plan, known);
    return known;
  }
}
