/** @jsxRuntime automatic */
/** @jsxImportSource npm:preact@10.29.6 */
import type { JSX } from "npm:preact@10.29.6";
import type { GameTree } from "../../gomoku/tree.ts";
import { downloadOf } from "../../play/gomoku/record_file.ts";
import { describeFileResult } from "../../present/gomoku/phrases.ts";
import { inPageWords } from "../../present/web/files.ts";
import { FILE_FORMATS } from "../../records/write.ts";
import type { Commands, Tab } from "../screen.ts";
import { DownloadDialog } from "../study/study_dialogs.tsx";

/** Asks for a format, sends a record in it, and says what the format could not hold. */
export class RecordDownload {
  private isAsking = false;

  readonly commands: Commands = {
    download: ({ value }) => this.isAsking && this.send(value),
    close: () => this.isAsking = false,
  };

  constructor(private readonly tab: Tab, private readonly title: string, private readonly record: () => GameTree) {}

  ask(): void {
    this.isAsking = true;
  }

  dialog(): JSX.Element | false {
    return this.isAsking && <DownloadDialog />;
  }

  private send(wanted?: string): void {
    const format = FILE_FORMATS.find((format) => format === wanted);
    if (!format) return;
    this.isAsking = false;
    const { file, result } = downloadOf(this.record(), this.title, format);
    if (file) this.tab.download(file);
    if (!("warnings" in result) || result.warnings.length > 0) this.tab.warn(inPageWords(describeFileResult(result)));
  }
}
