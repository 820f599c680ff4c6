import { scramble } from "../../../random.ts";
import { DEFENDER, type ProofBoard } from "./board.ts";
import type { Answers, Cell } from "../plan.ts";
import { afterExtraStone, type Zone } from "./zone.ts";

export interface Win {
  /** No line is longer, the five included. */
  readonly plies: number;
  readonly zone: Zone;
}

interface Known {
  readonly answers: Answers;
  /** Each stone as the character `2 * cell + side`, which takes the least room. */
  readonly stones: string;
  readonly win: Win;
  /** An earlier one with the same hash. */
  readonly next: Known | undefined;
}

const MOST_IN_GENERATION = 500_000;

/** Remembers where answers have won. The hash only finds a record: every stone of it is then compared. */
export class KnownWins {
  private recent = new Map<number, Known>();
  private older = new Map<number, Known>();

  constructor(private readonly board: ProofBoard) {}

  add(answers: Answers, win: Win): void {
    const { placed, owners } = this.board;
    this.keep(this.hash(), answers, String.fromCharCode(...placed.map((cell) => 2 * cell + owners[cell])), win);
  }

  /** A win of these answers in this very position. */
  exactly(answers: Answers): Win | undefined {
    return this.find(answers, this.hash(), this.board.placed.length);
  }

  /** A win of theirs in this position less one of the defender's stones, if its zone allows that stone. */
  butForOneStone(answers: Answers): Win | undefined {
    const { placed, owners, bits } = this.board;
    const hash = this.hash();
    for (const extra of placed) {
      if (owners[extra] !== DEFENDER) continue;
      const win = this.find(answers, hash ^ hashOf(2 * extra + DEFENDER), placed.length - 1, extra);
      if (!win || win.zone.length === 0 || (win.zone[0] & bits[extra]) !== 0n) continue;
      return { plies: win.plies, zone: afterExtraStone(win.zone) };
    }
  }

  private find(answers: Answers, hash: number, count: number, absent?: Cell): Win | undefined {
    for (const generation of [this.recent, this.older]) {
      for (let known = generation.get(hash); known; known = known.next) {
        if (known.answers !== answers || known.stones.length !== count || !this.hasAll(known.stones, absent)) continue;
        if (generation === this.older) this.keep(hash, answers, known.stones, known.win);
        return known.win;
      }
    }
  }

  private hasAll(stones: string, absent?: Cell): boolean {
    for (let index = 0; index < stones.length; index++) {
      const stone = stones.charCodeAt(index);
      if (this.board.owners[stone >> 1] !== (stone & 1) || stone >> 1 === absent) return false;
    }
    return true;
  }

  private keep(hash: number, answers: Answers, stones: string, win: Win): void {
    if (this.recent.size >= MOST_IN_GENERATION) [this.older, this.recent] = [this.recent, new Map()];
    this.recent.set(hash, { answers, stones, win, next: this.recent.get(hash) });
  }

  private hash(): number {
    const { placed, owners } = this.board;
    return placed.reduce((hash, cell) => hash ^ hashOf(2 * cell + owners[cell]), 0);
  }
}

/** Small enough for V8 to keep as an integer. */
function hashOf(stone: number): number {
  return scramble(stone + 1) >> 2;
}
