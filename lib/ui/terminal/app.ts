import { Failure } from "../../failure.ts";
import type { Destination } from "../../features/destination.ts";
import type { Services } from "../../features/services.ts";
import type { Terminal } from "../../host/host.ts";
import { WINDOW_TOO_SMALL } from "../../session/message.ts";
import { wrapped } from "../line/columns.ts";
import { describeNote } from "../notes.ts";
import { Frame } from "./frame.ts";
import { type InputEvent, InputParser, type Report } from "./input.ts";
import { helpScreen } from "./page_screen.ts";
import { paint } from "./paint.ts";
import { lookFrom, PROBE, STONE_CHOICES } from "./probe.ts";
import type { Screen, Shell } from "./screen.ts";
import { type Look, styleOf } from "./style.ts";

interface Watched {
  onChange(listener: () => void): void;
  readonly failed: Promise<never>;
  readonly busyMs?: number;
}

export type Open = (app: App) => Screen;

export interface AppOptions {
  readonly isAscii: boolean;
  /** What the store said before the screen was up. */
  readonly warnings: readonly string[];
  loadScreen(destination: Destination, services: Services): Promise<Open>;
}

const MOST_REPORTS = 4;
const SMALLEST = { columns: 24, rows: 8 };
/** How long a lone escape byte waits for the rest of a sequence. */
const ESCAPE_MS = 40;
/** Long enough for the signal that stops the program to arrive. */
const SUSPEND_MS = 50;
const BUSY_REPAINT_MS = 200;
const WORKER_START_MS = 5000;

/** The full-screen loop: a stack of screens, of which the top one is drawn and gets the input. */
export class App implements Shell {
  warning: string | undefined;
  /** The key that is being pressed was clicked on, and so is no start of a point. */
  isKeyClicked = false;
  private readonly screens: Screen[] = [];
  private readonly parser = new InputParser();
  private readonly terminal: Terminal;
  /** Those that the player has asked for. */
  private stones: string | undefined;
  private readonly reports: Report[] = [];
  private readonly end = Promise.withResolvers<void>();
  private shown: Frame | undefined;
  private isStale = false;
  private isOver = false;
  /** While a module loads, the input that has come since. */
  private held: InputEvent[] | undefined;
  private busyTimer: ReturnType<typeof setTimeout> | undefined;
  private escapeTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(readonly services: Services, private readonly options: AppOptions) {
    this.terminal = services.host.openTerminal();
    this.warning = options.warnings.join(" ") || undefined;
  }

  private get look(): Look {
    const look = lookFrom(this.reports, this.stones);
    return { ...look, hasColor: this.terminal.hasColor, isAscii: this.options.isAscii || look.isAscii };
  }

  /** Runs until the user quits. However it ends, the terminal is given back first. */
  async run(first: Open): Promise<void> {
    const { store, host } = this.services;
    const warnings: string[] = [];
    store.warn = (text) => {
      warnings.push(text);
      this.warning = text;
      this.invalidate();
    };
    this.stones = this.terminal.stones ?? store.setting("stones");
    const stopListening = store.ledger.onTrouble(() => this.invalidate());
    try {
      this.terminal.enter({
        onInput: (bytes) => this.guarded(() => this.receive(bytes)),
        onResize: () => this.guarded(() => this.redraw()),
        onEnd: () => this.quit(),
      });
      if (!this.options.isAscii) this.terminal.write(PROBE);
      this.push(first);
      await this.end.promise;
    } finally {
      this.isOver = true;
      stopListening();
      clearTimeout(this.escapeTimer);
      clearTimeout(this.busyTimer);
      this.terminal.leave();
      for (const screen of this.screens.splice(0).reverse()) screen.close?.();
      // The screen may have cut a warning short, and it has gone now.
      store.warn = (text) => host.err(`${text}\n`);
      warnings.forEach(store.warn);
    }
  }

  push(open: Open): void {
    const [below, screen] = [this.screens.at(-1), open(this)];
    below?.cover?.();
    this.screens.push(screen);
    this.invalidate();
  }

  /** The menu is where going back leads, and is never opened above anything. */
  open(destination: Destination, { replaces = false } = {}): void {
    if (destination.to === "menu" && this.screens.length > 1) return this.back();
    const isInPlace = replaces || destination.to === "menu";
    this.load(
      this.options.loadScreen(destination, this.services),
      (open) => isInPlace ? this.replace(open) : this.push(open),
    );
  }

  replace(open: Open): void {
    this.screens.pop()?.close?.();
    this.push(open);
  }

  back(): void {
    if (this.screens.length === 1) return this.open({ to: "menu" });
    this.screens.pop()!.close?.();
    this.screens.at(-1)!.reopen?.();
    this.invalidate();
  }

  quit(): void {
    this.isOver = true;
    this.end.resolve();
  }

  /** Offers ASCII text to the clipboard, by xterm's OSC 52. A terminal may ignore that, and does not say. */
  copy(text: string): void {
    this.terminal.write(`\x1b]52;c;${btoa(text)}\x07`);
  }

  /** Repaints whenever a session changes, and ends the app if its background work fails. */
  watch(session: Watched): void {
    const follow = (): void => {
      this.invalidate();
      // A Worker that starts wipes the last row, so that is drawn again for as long as one may be starting.
      clearTimeout(this.busyTimer);
      if (session.busyMs !== undefined && session.busyMs < WORKER_START_MS) {
        this.busyTimer = setTimeout(() => this.guarded(follow), BUSY_REPAINT_MS);
      }
    };
    follow();
    session.onChange(follow);
    session.failed.catch(this.end.reject);
  }

  /** Runs something later. Returns the way to call it off. */
  after(ms: number, work: () => void): () => void {
    const timer = setTimeout(() => this.guarded(work), ms);
    return () => clearTimeout(timer);
  }

  /** Goes on with work that had to wait, unless the app has ended meanwhile. */
  resume(work: () => void): void {
    this.guarded(work);
  }

  /** Uses a result once it has come, unless the player has gone to another screen by then. */
  when<Result>(promise: Promise<Result>, use: (result: Result) => void): void {
    const asker = this.screens.at(-1);
    promise.then(
      (result) => this.guarded(() => this.screens.at(-1) === asker && use(result)),
      (error) => this.fail(error),
    );
  }

  /** Whatever a command gave: if that is work that goes on, its end is drawn, and its `Failure` shown. */
  follow(result: unknown): void {
    if (result instanceof Promise) this.when(result, () => {});
  }

  /** Uses a module once it has loaded. Input waits until then, so that keys typed ahead reach the screen that it opens. */
  load<Module>(loading: Promise<Module>, use: (module: Module) => void): void {
    const held = this.held = [];
    loading.then((module) =>
      this.guarded(() => {
        this.held = undefined;
        this.guarded(() => use(module));
        this.handle(held);
      }), (error) => (this.held = undefined, this.fail(error)));
  }

  private fail(error: unknown): void {
    this.guarded(() => {
      throw error;
    });
  }

  /** Asks for one repaint, once the current work is done. */
  invalidate(): void {
    if (this.isStale) return;
    this.isStale = true;
    queueMicrotask(() => this.guarded(() => this.render(), false));
  }

  press(key: string): void {
    if (key === "ctrl-c") return this.quit();
    if (key === "ctrl-z") return this.suspend();
    if (key === "ctrl-t") return this.changeStones();
    if (key === "ctrl-l") return this.redraw();
    if (this.screens.at(-1)!.key(key)) return;
    if (key === "?") this.showHelp();
    if (key === "q") this.quit();
    if (key === "escape") this.back();
  }

  clickKey(key: string): void {
    if (key === "q") return this.quit();
    this.isKeyClicked = true;
    this.press(key);
    this.isKeyClicked = false;
  }

  /** A timer cannot fire while the program is stopped, and so marks its return. */
  private suspend(): void {
    this.screens.at(-1)!.cover?.();
    this.terminal.suspend();
    this.after(SUSPEND_MS, () => this.screens.at(-1)!.reopen?.());
  }

  private changeStones(): void {
    const place = STONE_CHOICES.indexOf(this.stones ?? this.look.stones ?? "dots");
    this.stones = STONE_CHOICES[(place + 1) % STONE_CHOICES.length];
    this.services.store.remember("stones", this.stones);
  }

  private showHelp(): void {
    const help = this.screens.at(-1)!.help();
    if (help) this.push(() => helpScreen(this, help));
    else this.back();
  }

  /** A `Failure` is shown, and anything else ends the app. */
  private guarded(work: () => void, repaints = true): void {
    if (this.isOver) return;
    try {
      work();
    } catch (error) {
      this.isOver = !(error instanceof Failure && repaints);
      if (this.isOver) return this.end.reject(error);
      this.warning = describeNote(error as Failure, "terminal");
    }
    if (repaints) this.invalidate();
  }

  private receive(bytes: Uint8Array): void {
    clearTimeout(this.escapeTimer);
    this.handle(this.parser.feed(bytes));
    if (this.parser.isWaiting) {
      this.escapeTimer = setTimeout(() => this.guarded(() => this.handle(this.parser.flush())), ESCAPE_MS);
    }
  }

  private handle(events: readonly InputEvent[]): void {
    for (const event of events) {
      if (this.isOver) return;
      if (this.held) {
        this.held.push(event);
        continue;
      }
      if (event.type === "report") {
        if (this.reports.length < MOST_REPORTS) this.reports.push(event);
        continue;
      }
      // A click means what was on the screen, and only earlier input of the same burst can have outdated that.
      if (event.type === "click" && this.isStale) this.render();
      this.warning = undefined;
      if (event.type === "key") this.press(event.key);
      else if (event.type === "paste") this.paste(event.keys);
      else if (event.type === "click") this.shown?.click(event.x, event.y);
      else this.screens.at(-1)!.wheel?.(event.right, event.down);
      this.invalidate();
    }
  }

  private paste(keys: readonly string[]): void {
    const text = keys.map((key) => key === "enter" ? "\n" : [...key].length === 1 ? key : " ").join("");
    this.screens.at(-1)!.paste?.(text);
  }

  private redraw(): void {
    this.shown = undefined;
    this.invalidate();
  }

  private render(): void {
    this.isStale = false;
    const frame = new Frame(this.terminal.size(), this.look);
    if (frame.columns < SMALLEST.columns || frame.rows < SMALLEST.rows) frame.text(0, 0, WINDOW_TOO_SMALL);
    else {
      const { trouble } = this.services.store.ledger;
      const lines = trouble ? wrapped(trouble, frame.columns - 2).slice(0, frame.rows - SMALLEST.rows || 1) : [];
      frame.above(lines.length, () => this.screens.at(-1)!.draw(frame));
      lines.forEach((line, index) =>
        frame.text(1, frame.rows - lines.length + index, line, styleOf({ text: line, tone: "error" }))
      );
    }
    this.terminal.write(paint(frame, this.shown));
    this.shown = frame;
  }
}
