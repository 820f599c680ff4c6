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
  /** Each stone as `2 * cell + side`. */
  readonly stones: readonly number[];
  readonly win: Win;
}

const MOST_IN_GENERATION = 150_000;

/** Remembers where answers have won. The hash only finds a record: every stone of it is then compared. */
export class KnownWins {
  private recent = new Map<number, Known[]>();
  private older = new Map<number, Known[]>();

  constructor(private readonly board: ProofBoard) {}

  add(answers: Answers, win: Win): void {
    const { placed, owners } = this.board;
    this.keep(this.hash(), { answers, stones: placed.map((cell) => 2 * cell + owners[cell]), win });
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
    const { owners } = this.board;
    const fits = (known: Known): boolean =>
      known.answers === answers && known.stones.length === count &&
      known.stones.every((stone) => owners[stone >> 1] === (stone & 1) && stone >> 1 !== absent);
    const recent = this.recent.get(hash)?.findLast(fits);
    const older = recent ? undefined : this.older.get(hash)?.findLast(fits);
    if (older) this.keep(hash, older);
    return (recent ?? older)?.win;
  }

  private keep(hash: number, known: Known): void {
    if (this.recent.size >= MOST_IN_GENERATION) [this.older, this.recent] = [this.recent, new Map()];
    this.recent.get(hash)?.push(known) ?? this.recent.set(hash, [known]);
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
