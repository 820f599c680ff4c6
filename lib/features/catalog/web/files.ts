import { delay } from "../../../session/timers.ts";
import type { SentFile } from "../../../ui/web/screen.ts";
import type { Intake } from "../../catalog.ts";
import type { ImportOptions, ImportRequest } from "../../collection/model/collection.ts";
import { nameOf } from "../../files/web/receive.ts";

/** The next file of a batch that has not come after so long never will, as when the page could not read it. */
const PATIENCE_MS = 60_000;

/** Hands the files that a page sends, one after another, to the work that takes them in. */
export class Batches {
  private arrival: PromiseWithResolvers<SentFile> | undefined;
  private wanted = Promise.withResolvers<boolean>();

  constructor(
    private readonly takeIn: (intake: Intake) => Promise<void>,
    private readonly reading: () => ImportOptions,
  ) {}

  /** Settles once the file has been dealt with, and gives whether the next is wanted. */
  add(file: SentFile): Promise<boolean> {
    const { index = 0, count = 1 } = file.batch ?? {};
    if (index > 0 && !this.arrival) return Promise.resolve(false);
    this.wanted = Promise.withResolvers();
    if (index > 0) this.arrival!.resolve(file);
    else {
      this.takeIn({ count: Math.max(1, count), requests: (signal) => this.requests(file, count, signal) })
        .then(() => this.wanted.resolve(false), (error) => this.wanted.reject(error));
    }
    return this.wanted.promise;
  }

  private async *requests(first: SentFile, count: number, signal: AbortSignal): AsyncGenerator<ImportRequest> {
    for (let file: SentFile | void = first, done = 1; file; done++) {
      yield { ...this.reading(), paths: [nameOf(file)], bytes: file.bytes };
      if (signal.aborted || done >= count) return;
      const waiting = new AbortController();
      this.arrival = Promise.withResolvers();
      this.wanted.resolve(true);
      file = await Promise.race([this.arrival.promise, delay(PATIENCE_MS, AbortSignal.any([signal, waiting.signal]))]);
      this.arrival = void waiting.abort();
    }
  }
}
