import type { SentFile, Tab } from "../../../ui/web/screen.ts";
import { nameOf } from "../../files/web/receive.ts";
import type { Collection, ImportProgress, ImportReport } from "../model/collection.ts";

function sumOf(first: ImportReport, second: ImportReport): ImportReport {
  const guesses = { ...first.guesses };
  for (const [guess, count] of Object.entries(second.guesses)) guesses[guess] = (guesses[guess] ?? 0) + count;
  return {
    imported: first.imported + second.imported,
    duplicates: first.duplicates + second.duplicates,
    annotated: first.annotated + second.annotated,
    corrected: first.corrected + second.corrected,
    guesses,
    skipped: first.skipped.concat(second.skipped),
    noted: first.noted.concat(second.noted),
    misread: first.misread.concat(second.misread),
  };
}

/** Imports the files that a tab sends, one after another, until its screen closes. */
export class Importer {
  /** The file that is being read. */
  current: { readonly name: string; readonly progress: ImportProgress } | undefined;
  /** Of all the files since it was last cleared. */
  report: ImportReport | undefined;
  private waiting: SentFile[] = [];
  private stopper = new AbortController();

  /** `onFiled` is called whenever the collection may have changed. */
  constructor(
    private readonly tab: Tab,
    private readonly collection: Collection,
    private readonly onFiled: () => void,
  ) {
    tab.onClose(() => this.stopper.abort());
  }

  /** For the first of several files, it settles when all are done. */
  async add(file: SentFile): Promise<void> {
    this.waiting.push(file);
    if (this.current) return;
    const { signal } = this.stopper;
    try {
      for (let next; !signal.aborted && (next = this.waiting.shift());) await this.take(next, signal);
    } finally {
      if (!signal.aborted) this.stop();
    }
  }

  stop(): void {
    this.stopper.abort();
    [this.waiting, this.current, this.stopper] = [[], undefined, new AbortController()];
    this.onFiled();
  }

  private async take(file: SentFile, signal: AbortSignal): Promise<void> {
    const name = nameOf(file);
    const onProgress = (progress: ImportProgress): void => {
      if (!signal.aborted) this.current = { name, progress };
      this.tab.invalidate();
    };
    onProgress({ share: 0, games: 0 });
    const report = await this.collection.import({ ...file.reading, paths: [name], bytes: file.bytes }, {
      signal,
      onProgress,
    });
    if (!signal.aborted) this.report = this.report ? sumOf(this.report, report) : report;
  }
}
