import type { Host } from "../../host/host.ts";
import { formatPercent } from "../../text.ts";

const BAR_WIDTH = 20;
const MS_BEFORE_FIRST = 200;
const MS_BETWEEN_REDRAWS = 100;
const MS_BETWEEN_LOG_LINES = 2000;

/**
 * A progress bar on standard error: redrawn in place on a terminal, and an occasional line in a log. Quick work shows
 * none.
 */
export class Progress {
  private nextAt: number;
  private width = 0;

  constructor(private readonly host: Host) {
    this.nextAt = performance.now() + (host.showsProgress ? MS_BEFORE_FIRST : MS_BETWEEN_LOG_LINES);
  }

  show(share: number, label: string): void {
    const { host } = this;
    if (performance.now() < this.nextAt) return;
    this.nextAt = performance.now() + (host.showsProgress ? MS_BETWEEN_REDRAWS : MS_BETWEEN_LOG_LINES);
    const line = `[${"#".repeat(Math.round(BAR_WIDTH * share)).padEnd(BAR_WIDTH, ".")}] ${
      formatPercent(share)
    } ${label}`;
    if (!host.showsProgress) return host.err(`${line}\n`);
    host.err(`\r${line.padEnd(this.width)}`);
    this.width = line.length;
  }

  clear(): void {
    if (this.width > 0) this.host.err(`\r${" ".repeat(this.width)}\r`);
    this.width = 0;
  }
}
