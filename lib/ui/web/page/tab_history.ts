/** Keeps the browser's history and the server's screen in step. */
import type { Frame } from "../wire.ts";

/** Browsers refuse more than about ten changes of address a second, which a held key would make. */
const PACE = { mostAtOnce: 20, msForEach: 400 };

export class TabHistory {
  private readonly prefix: string;
  private readonly ask: (address: string) => boolean;
  /** The screen that is shown, and the first that answers the latest request. Those between are passed over. */
  private shown = 0;
  private awaited = 0;
  private isLinkFollowed = false;
  private shownAddress = "";
  /** When the changes so far would have been made, at a steady pace. */
  private pacedUntil = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;

  /** `ask` asks the server for an address, and says whether it could. */
  constructor(prefix: string, ask: (address: string) => boolean) {
    this.prefix = prefix;
    this.ask = ask;
    history.scrollRestoration = "manual";
    addEventListener("popstate", () => {
      this.dropReplacement();
      this.request(this.here(), false);
    });
  }

  /** Starts again on a new connection, which counts its screens anew. */
  reopen(): void {
    this.shown = this.awaited = 0;
    this.request(this.here(), false);
  }

  follow(address: string): void {
    this.request(address, true);
  }

  /** What a frame is to the screen that is shown. After a lost connection, the same address is the same screen. */
  judge({ screen, address }: Frame): "stale" | "same" | "new" {
    if (screen < this.awaited) return "stale";
    return screen === this.shown || (this.shown === 0 && address === this.shownAddress) ? "same" : "new";
  }

  /** Records a frame that is about to be shown. Gives how far a new screen is to be scrolled. */
  record({ screen, address, isNewEntry }: Frame): number {
    const isPushed = (isNewEntry || this.isLinkFollowed) && address !== this.here();
    if (isPushed) {
      history.replaceState(
        { scrolled: scrollY },
        "",
        this.prefix + (this.timer === undefined ? this.here() : this.shownAddress),
      );
      this.dropReplacement();
      history.pushState(null, "", this.prefix + address);
    } else this.replace(address);
    [this.shown, this.shownAddress, this.isLinkFollowed] = [screen, address, false];
    return history.state?.scrolled ?? 0;
  }

  /** A link to a position has it after the `#` on a server too. */
  private here(): string {
    return location.hash.startsWith("#/")
      ? location.hash.slice(1)
      : this.prefix
      ? "/"
      : location.pathname + location.search;
  }

  private replace(address: string): void {
    this.dropReplacement();
    if (address === this.here()) return;
    const now = performance.now();
    const wait = this.pacedUntil - PACE.mostAtOnce * PACE.msForEach - now;
    if (wait > 0) return void (this.timer = setTimeout(() => this.replace(address), wait));
    this.pacedUntil = Math.max(this.pacedUntil, now) + PACE.msForEach;
    history.replaceState(history.state, "", this.prefix + address);
  }

  private dropReplacement(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }

  private request(address: string, isLink: boolean): void {
    if (!this.ask(address)) return;
    this.awaited = Math.max(this.awaited, this.shown) + 1;
    this.isLinkFollowed = isLink;
  }
}
