import type { Collection, Import, ImportProgress, ImportReport } from "../../play/collection.ts";
import type { Tab } from "../screen.ts";
import { nameOf, type SentFile, sourceOf } from "./receive.ts";

/** How long it works before the server's other tabs have their turn. */
const SLICE_MS = 15;
const NOTHING: ImportReport = { imported: 0, duplicates: 0, skipped: [], misread: [] };

/** Imports the files that a tab sends, one after another, until its screen closes. */
export class Importer {
  /** The file that is being read. */
  current: { readonly name: string; readonly progress: ImportProgress } | undefined;
  /** Of all the files since it was last cleared. */
  report: ImportReport | undefined;
  private waiting: { readonly name: string; readonly steps: Import }[] = [];
  private cancel: (() => void) | undefined;

  /** `onFiled` is called whenever the collection may have changed. */
  constructor(
    private readonly tab: Tab,
    private readonly collection: Collection,
    private readonly onFiled: () => void,
  ) {}

  add(file: SentFile): void {
    const name = nameOf(file);
    this.waiting.push({ name, steps: this.collection.import(sourceOf(file), [name], file.reading) });
    if (!this.current) this.goOn();
  }

  stop(): void {
    this.cancel?.();
    [this.waiting, this.current] = [[], undefined];
    this.onFiled();
  }

  private goOn(progress: ImportProgress = { share: 0, games: 0 }): void {
    const [next] = this.waiting;
    this.current = next && { name: next.name, progress };
    if (next) this.cancel = this.tab.after(0, () => this.work(next.steps));
  }

  private work(steps: Import): void {
    try {
      const end = performance.now() + SLICE_MS;
      let step = steps.next();
      while (!step.done && performance.now() < end) step = steps.next();
      if (step.done) this.finish(step.value);
      else this.goOn(step.value);
    } catch (error) {
      this.stop();
      throw error;
    }
  }

  private finish({ imported, duplicates, skipped, misread }: ImportReport): void {
    const before = this.report ?? NOTHING;
    this.report = {
      imported: before.imported + imported,
      duplicates: before.duplicates + duplicates,
      skipped: before.skipped.concat(skipped),
      misread: before.misread.concat(misread),
    };
    this.waiting.shift();
    this.goOn();
    this.onFiled();
  }
}
