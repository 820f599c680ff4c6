import type { Color } from "../board.ts";
import type { Settings } from "../settings.ts";
import { ATTACKER } from "./check/board.ts";
import { BY_FOURS, type Cell, type Plan } from "./plan.ts";
import { after, keyOf, type Position, spell, symmetriesOf, type Symmetry } from "./position.ts";

/** A game, and who attacks in it. */
export interface Sides {
  readonly settings: Settings;
  readonly winner: Color;
}

/** A claim that a plan wins a position, provided that the attacker wins after each of the `cited` replies. */
export interface Entry {
  readonly position: Position;
  /** Where the defender is to move, its move is `NO_STONE` and only its answers count. */
  readonly plan: Plan;
  /** The defender's first replies that the plan leaves to other entries, the likeliest to hold out first. */
  readonly cited: readonly Cell[];
  /** No line of the plan is longer. */
  readonly plies: number;
  /** How many of the attacker's moves the checker played to settle it. It is no part of the claim. */
  readonly positions: number;
}

/** A position that an entry leaves to another. */
export interface Citation {
  readonly reply: Cell;
  readonly position: Position;
  readonly key: string;
}

/** One step from an entry to a position that it cites. */
export interface Link {
  readonly entry: Entry;
  readonly reply: Cell;
}

/** A position that needs an entry and has none, and one way to it from the root. */
export interface OpenPosition {
  readonly position: Position;
  readonly key: string;
  readonly links: readonly Link[];
}

/** Larger boards would take the checker too much memory, and no proof on them would ever end. */
export const MOST_SQUARES = 2500;

/** The position in which the defender first replies to an entry. */
export function positionAtReply({ position, plan }: Pick<Entry, "position" | "plan">): Position {
  return position.turn === ATTACKER && plan !== BY_FOURS ? after(position, plan.move) : position;
}

export function positionsIn(entries: readonly Entry[]): number {
  return entries.reduce((sum, { positions }) => sum + positions, 0);
}

/** A proof that `winner` wins the root, whole or in the making: entries, each of which can be checked alone. */
export class Proof implements Sides {
  readonly symmetries: readonly Symmetry[];
  /** By the key of their positions. */
  readonly entries: Map<string, Entry> = new Map();
  /** By key: positions, with the defender to move, that the prover means to avoid. They are no part of the claim. */
  readonly abandoned: Map<string, Position> = new Map();
  /** How often the prover has run out of promising moves and lowered its demands. It is no part of the claim either. */
  round = 0;
  private readonly citations = new WeakMap<Entry, Citation[]>();
  private readonly lengths = new WeakMap<Entry, number>();

  constructor(readonly settings: Settings, readonly winner: Color, public root: Position) {
    this.symmetries = symmetriesOf(settings);
  }

  keyOf(position: Position): string {
    return keyOf(position, this.symmetries);
  }

  add(entry: Entry): void {
    this.entries.set(this.keyOf(entry.position), entry);
  }

  /** The entry for a position, and the symmetry that takes the entry's squares to this position's. */
  find(position: Position): { entry: Entry; symmetry: Symmetry } | undefined {
    const entry = this.entries.get(this.keyOf(position));
    const spelling = spell(position, this.symmetries[0]);
    return entry && { entry, symmetry: this.symmetries.find((each) => spell(entry.position, each) === spelling)! };
  }

  /** One for each position, where several replies make the same but for symmetry. */
  citationsOf(entry: Entry): readonly Citation[] {
    let citations = this.citations.get(entry);
    if (!citations) {
      const byKey = new Map<string, Citation>();
      for (const reply of entry.cited) {
        const position = after(positionAtReply(entry), reply);
        const key = this.keyOf(position);
        // Taking the lowest square puts like replies on the same side of the board, where like plans answer them.
        if (reply < (byKey.get(key)?.reply ?? Infinity)) byKey.set(key, { reply, position, key });
      }
      this.citations.set(entry, citations = [...byKey.values()]);
    }
    return citations;
  }

  /** The most plies that the win takes, if the position has an entry and so has all that it cites, and so on. */
  winIn(key: string = this.keyOf(this.root), unfinished: Set<string> = new Set()): number | undefined {
    const entry = this.entries.get(key);
    if (!entry || unfinished.has(key)) return undefined;
    const known = this.lengths.get(entry);
    if (known !== undefined) return known;
    // Marked before the descent, so that entries that cite each other prove nothing.
    unfinished.add(key);
    let { plies } = entry;
    for (const citation of this.citationsOf(entry)) {
      const rest = this.winIn(citation.key, unfinished);
      if (rest === undefined) return undefined;
      plies = Math.max(plies, rest + (entry.position.turn === ATTACKER ? 2 : 1));
    }
    unfinished.delete(key);
    this.lengths.set(entry, plies);
    return plies;
  }

  /**
   * Depth first, so that the hardest reply is followed to its end before work goes into the others.
   * Among an entry's replies, those that lead to a `busy` key come last.
   */
  *openPositions(
    busy: ReadonlySet<string> = new Set(),
    from: OpenPosition = { position: this.root, key: this.keyOf(this.root), links: [] },
    seen: Set<string> = new Set(),
  ): Generator<OpenPosition> {
    const entry = this.entries.get(from.key);
    if (!entry) return yield from;
    const citations = this.citationsOf(entry).toSorted((one, other) =>
      Number(busy.has(one.key)) - Number(busy.has(other.key))
    );
    for (const { reply, position, key } of citations) {
      if (seen.has(key) || this.winIn(key) !== undefined) continue;
      yield* this.openPositions(busy, { position, key, links: [...from.links, { entry, reply }] }, seen.add(key));
    }
  }

  /** Takes in another proof of the same game and winner. Where both have a position, one that is finished stays. */
  absorb(other: Proof): void {
    for (const [key, position] of other.abandoned) this.abandoned.set(key, position);
    const isBetter = (key: string, own = this.entries.get(key)): boolean =>
      !own || (this.winIn(key) === undefined &&
        (other.winIn(key) !== undefined || this.abandoned.has(this.keyOf(positionAtReply(own)))));
    const better = [...other.entries].filter(([key]) => isBetter(key));
    for (const [key, entry] of better) this.entries.set(key, entry);
  }

  /** Moves the unfinished entries after the others, and lists them all. */
  putFinishedFirst(): Entry[] {
    for (const [key, entry] of [...this.entries]) {
      if (this.winIn(key) === undefined && this.entries.delete(key)) this.entries.set(key, entry);
    }
    return [...this.entries.values()];
  }

  /** A proof of the same root that has only these entries. */
  with(entries: Iterable<Entry>): Proof {
    const part = new Proof(this.settings, this.winner, this.root);
    for (const entry of entries) part.add(entry);
    return part;
  }

  /** Without the entries that the root does not rest on. The others keep their order. */
  pruned(): Proof {
    const needed = new Set(this.entriesUnder());
    return this.with([...this.entries.values()].filter((entry) => needed.has(entry)));
  }

  /** The entries that a position rests on, its own first. */
  entriesUnder(key: string = this.keyOf(this.root)): Entry[] {
    const keys = new Set([key]);
    const entries: Entry[] = [];
    for (const key of keys) {
      const entry = this.entries.get(key);
      if (!entry) continue;
      entries.push(entry);
      for (const citation of this.citationsOf(entry)) keys.add(citation.key);
    }
    return entries;
  }
}
