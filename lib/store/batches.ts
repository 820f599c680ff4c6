/** Long work on the store, in transactions so short that nobody else has to wait for one. */
import { packEntries } from "../features/collection/store/position_index.ts";
import type { Ledger } from "../features/game_store.ts";
import type { Database } from "../host/host.ts";
import { nextTurn } from "../turns.ts";

/** What one thing adds to the store. It may give what to do once that is committed. */
export type Step = (database: Database) => (() => void) | void;

/** How long steps are gathered, and how long they may hold the lock. */
const GATHER_MS = 30;
const LOCK_MS = 8;

interface BatchOptions {
  readonly signal?: AbortSignal;
  /** Is called between transactions. */
  onPause?(): void;
}

/** A step is never split, so work that is stopped or killed leaves whole things. An empty step only marks time. */
export async function inBatches(
  ledger: Pick<Ledger, "transact">,
  steps: Iterator<Step | undefined>,
  { signal, onPause }: BatchOptions = {},
): Promise<void> {
  const waiting: Step[] = [];
  for (let isDone = false; !signal?.aborted && (!isDone || waiting.length > 0); onPause?.()) {
    const gathering = performance.now() + (waiting.length > 0 ? 0 : GATHER_MS);
    while (!isDone && performance.now() < gathering) {
      const { done = false, value } = steps.next();
      if (value) waiting.push(value);
      isDone = done;
    }
    await nextTurn();
    if (waiting.length === 0 || signal?.aborted) continue;
    const sequels = await ledger.transact((database) => {
      const [done, end]: [ReturnType<Step>[], number] = [[], performance.now() + LOCK_MS];
      packEntries(database);
      do done.push(waiting[done.length](database)); while (done.length < waiting.length && performance.now() < end);
      return done;
    });
    waiting.splice(0, sequels.length);
    for (const sequel of sequels) sequel?.();
    await nextTurn();
  }
}
