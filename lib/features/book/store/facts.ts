/** What files, people and outside engines say of positions. Facts are a set, so adding them twice changes nothing. */
import type { Game } from "../../../gomoku/game.ts";
import { linkFields } from "../../../gomoku/link_fields.ts";
import type { Database } from "../../../host/host.ts";
import type { Claim } from "../../../records/rapfi/claim.ts";
import type { Step } from "../../../store/batches.ts";
import { NO_CELL } from "./position.ts";

/** A `move`'s text is its label, if it has one. The `start`s are all under one key, as the fields of links. */
export const FACTS = { move: 0, comment: 1, claim: 2, engine: 3, start: 4 } as const;

export interface Fact {
  readonly key: number;
  readonly kind: number;
  readonly cell: number;
  readonly text: string;
}

export function addFact(database: Database, { key, kind, cell, text }: Fact): void {
  database.run("INSERT OR IGNORE INTO book_facts VALUES (?, ?, ?, ?)", key, kind, cell, text);
}

export function factsAt(database: Database, key: number): Fact[] {
  return database.rows("SELECT * FROM book_facts WHERE key = ?", key);
}

export function startFact(game: Game): Fact {
  return { key: 0, kind: FACTS.start, cell: NO_CELL, text: linkFields(game) };
}

export function formatClaim({ label, value, depthAndBound }: Claim): string {
  return `${label} ${value} ${depthAndBound}`;
}

/** Of several, a result counts for most, and then the deepest search. */
export function claimIn(facts: readonly Fact[]): Claim | undefined {
  const claims = facts.filter(({ kind }) => kind === FACTS.claim).map(({ text }) => {
    const [label, value, depthAndBound] = text.split(" ").map(Number);
    return { label, value, depthAndBound };
  });
  return claims.sort((first, second) =>
    Number(second.label > 0) - Number(first.label > 0) || second.depthAndBound - first.depthAndBound
  )[0];
}

export function textsOf(
  facts: readonly Pick<Fact, "kind" | "cell" | "text">[],
  kind: number,
  cell = NO_CELL,
): string[] {
  return [
    ...new Set(
      facts.filter((fact) => fact.kind === kind && fact.cell === cell && fact.text !== "").map(({ text }) => text),
    ),
  ];
}

/** So many facts are put in order before any is written, since the store takes them many times as fast that way. */
const MOST_GATHERED = 2_000_000;
const FACTS_IN_STEP = 500;

/** Writes facts as they come. The steps between are empty, so that the reading can be watched and stopped. */
export function* addingSteps(facts: Iterable<Fact>, onWritten: (count: number) => void): Generator<Step | undefined> {
  const [keys, cells, kinds] = [
    new Float64Array(MOST_GATHERED),
    new Int32Array(MOST_GATHERED),
    new Uint8Array(MOST_GATHERED),
  ];
  let texts: string[] = [];

  function* write(): Generator<Step> {
    const order = new Uint32Array(texts.length).map((_, index) => index).sort((first, second) =>
      keys[first] - keys[second]
    );
    for (let first = 0; first < order.length; first += FACTS_IN_STEP) {
      const lot = Array.from(
        order.subarray(first, first + FACTS_IN_STEP),
        (at) => ({ key: keys[at], kind: kinds[at], cell: cells[at], text: texts[at] }),
      );
      yield (database) => (lot.forEach((fact) => addFact(database, fact)), () => onWritten(lot.length));
    }
    texts = [];
  }

  for (const { key, kind, cell, text } of facts) {
    const at = texts.push(text) - 1;
    [keys[at], kinds[at], cells[at]] = [key, kind, cell];
    if (texts.length % FACTS_IN_STEP === 0) yield undefined;
    if (texts.length === MOST_GATHERED) yield* write();
  }
  yield* write();
}
