import { Failure } from "../../failure.ts";
import type { Import, ImportProgress } from "../../play/collection.ts";
import type { Block } from "../../present/document.ts";
import {
  describeProgress,
  IMPORT_HELP,
  IMPORT_KEYS,
  IMPORT_TITLE,
  importPage,
  NO_STORE,
} from "../../present/gomoku/collection_view.ts";
import type { Help } from "../../present/message.ts";
import type { App, Screen } from "../app.ts";
import type { Frame } from "../frame.ts";
import { pageScreen } from "../page_screen.ts";
import { STYLES } from "../style.ts";
import { drawBar, drawFooter } from "../widgets.ts";

/** How long it works before it looks at the keys. */
const SLICE_MS = 40;
const BAR_WIDTH = 50;

/** A progress bar, and then how the import went. It waits while it is covered. */
export class ImportScreen implements Screen {
  private steps: Import | undefined;
  private progress: ImportProgress = { share: 0, games: 0 };
  /** Calls off the next slice of work. */
  private cancel: (() => void) | undefined;
  private isShown = true;

  constructor(private readonly app: App, private readonly path: string, private readonly encoding?: string) {
    this.reopen();
  }

  help(): Help {
    return IMPORT_HELP;
  }

  key(): boolean {
    return false;
  }

  cover(): void {
    this.isShown = false;
    this.cancel?.();
  }

  close(): void {
    this.cover();
  }

  reopen(): void {
    const { app, path, encoding } = this;
    const { store, host } = app.services;
    this.isShown = true;
    store.collection().then((collection) => {
      if (!collection) throw new Failure("outside", NO_STORE);
      this.steps ??= collection.import(host, [path], { encoding });
      app.resume(() => this.work());
    }).catch((error) => app.resume(() => this.fail(error)));
  }

  draw(frame: Frame): void {
    const width = Math.min(BAR_WIDTH, frame.columns - 4);
    const y = (frame.rows >> 1) - 2;
    frame.centered(y - 2, `${IMPORT_TITLE}: ${this.path}`, STYLES.accent);
    drawBar(frame, { x: (frame.columns - width) >> 1, y, width }, this.progress.share);
    frame.centered(y + 2, describeProgress(this.progress));
    drawFooter(frame, this.app, undefined, IMPORT_KEYS);
  }

  private work(): void {
    this.cancel?.();
    if (!this.isShown) return;
    try {
      for (const end = performance.now() + SLICE_MS; performance.now() < end;) {
        const step = this.steps!.next();
        if (step.done) return this.finish(importPage(step.value));
        this.progress = step.value;
      }
      this.cancel = this.app.after(0, () => this.work());
    } catch (error) {
      this.fail(error);
    }
  }

  private fail(error: unknown): void {
    if (!(error instanceof Failure)) throw error;
    if (this.isShown) this.finish([error.message]);
  }

  private finish(blocks: readonly Block[]): void {
    this.app.replace((app) => pageScreen(app, { title: IMPORT_TITLE, blocks }));
  }
}
