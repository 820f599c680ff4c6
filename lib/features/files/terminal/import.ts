import { Failure } from "../../../failure.ts";
import type { Help } from "../../../session/message.ts";
import type { Block } from "../../../ui/document.ts";
import type { App } from "../../../ui/terminal/app.ts";
import type { Frame } from "../../../ui/terminal/frame.ts";
import { pageScreen } from "../../../ui/terminal/page_screen.ts";
import type { Screen } from "../../../ui/terminal/screen.ts";
import { STYLES } from "../../../ui/terminal/style.ts";
import { drawBar, drawFooter } from "../../../ui/terminal/widgets.ts";
import type { ImportProgress } from "../../collection/model/collection.ts";
import { describeProgress, IMPORT_HELP, IMPORT_KEYS, IMPORT_TITLE, importPage } from "../../collection/view/screen.ts";

const BAR_WIDTH = 50;

/** A progress bar, and then how the import went. */
export class ImportScreen implements Screen {
  private progress: ImportProgress = { share: 0, games: 0 };
  private readonly stop = new AbortController();
  private isShown = true;
  private outcome: readonly Block[] | undefined;

  constructor(private readonly app: App, private readonly path: string, encoding?: string) {
    const onProgress = (progress: ImportProgress): void => app.resume(() => this.progress = progress);
    app.services.store.collection()
      .then((collection) => collection.import({ paths: [path], encoding }, { signal: this.stop.signal, onProgress }))
      .then(
        (report) => app.resume(() => this.finish(importPage(report))),
        (error) => app.resume(() => this.fail(error)),
      );
  }

  help(): Help {
    return IMPORT_HELP;
  }

  key(): boolean {
    return false;
  }

  cover(): void {
    this.isShown = false;
  }

  close(): void {
    this.cover();
    this.stop.abort();
  }

  reopen(): void {
    this.isShown = true;
    if (this.outcome) this.finish(this.outcome);
  }

  draw(frame: Frame): void {
    const width = Math.min(BAR_WIDTH, frame.columns - 4);
    const y = (frame.rows >> 1) - 2;
    frame.centered(y - 2, `${IMPORT_TITLE}: ${this.path}`, STYLES.accent);
    drawBar(frame, { x: (frame.columns - width) >> 1, y, width }, this.progress.share);
    frame.centered(y + 2, describeProgress(this.progress));
    drawFooter(frame, this.app, undefined, IMPORT_KEYS);
  }

  private fail(error: unknown): void {
    if (!(error instanceof Failure)) throw error;
    this.finish([error.message]);
  }

  private finish(blocks: readonly Block[]): void {
    this.outcome = blocks;
    if (this.isShown) this.app.replace((app) => pageScreen(app, { title: IMPORT_TITLE, blocks }));
  }
}
