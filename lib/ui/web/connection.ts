/** One browser tab: the screen that it shows, the commands that it sends and the frames that it is sent. */
import { Failure } from "../../failure.ts";
import type { Destination } from "../../features/destination.ts";
import type { Site } from "../../features/site.ts";
import { stoneAt } from "../../gomoku/board.ts";
import type { Socket } from "../../host/deno/sockets.ts";
import type { BoardWindow } from "../board.ts";
import { describeNote } from "../notes.ts";
import { HOME_LINK, noticeScreen } from "./notice_screen.tsx";
import {
  CANNOT_OPEN,
  DEAD_LINK,
  NEEDS_KEY,
  NOT_FOUND,
  NOT_SAVED_FOR_GUEST,
  type Notice,
  SERVER_FAULT,
} from "./notices.ts";
import { React, renderToString } from "./preact.ts";
import { openerOf } from "./router.ts";
import type { Commands, NamedFile, Open, Route, Screen, SentFile, Tab, View } from "./screen.ts";
import type { CommandMessage, Frame, PageMessage } from "./wire.ts";
import { wireBoard } from "./wire_board.ts";

export interface Surroundings extends Site {
  open(tab: Tab, destination: Destination): void;
  /** Only for a tab that has shown it, or a ticket for it. */
  readonly ownerKey?: string;
  /** All that this connection may open. */
  readonly routes: Readonly<Record<string, Route>>;
  /** Hears of a fault in the program. */
  onFault(error: unknown): void;
}

/** A screen's time in the tab. */
interface Visit {
  readonly number: number;
  readonly address: string;
  readonly firstVersion: number;
  readonly cleanups: Set<() => void>;
  /** Absent while it opens. */
  screen?: Screen;
  /** The screen is the one that was asked for, and no notice in its place. */
  isFound?: boolean;
  view?: View;
  position?: readonly unknown[];
  window?: BoardWindow;
}

/** A search reports many times a second. What the player does is answered at once. */
const LEAST_FRAME_MS = 25;

function commandIn(commands: Commands | undefined, name: string): Commands[string] | undefined {
  return commands && Object.hasOwn(commands, name) ? commands[name] : undefined;
}

export class Connection {
  /** Names this tab in the addresses of its files. */
  readonly token = crypto.getRandomValues(new Uint8Array(16)).toHex();
  private visit: Visit | undefined;
  private visits = 0;
  private version = 0;
  private answered = 0;
  private warning: string | undefined;
  private once: Pick<Frame, "download" | "copy" | "key"> & { isNewEntry?: boolean };
  private offered: NamedFile | undefined;
  private sent = { text: "", at: -Infinity };
  private isStale = false;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly socket: Socket, private readonly surroundings: Surroundings) {
    this.once = { key: surroundings.ownerKey };
  }

  get isOwner(): boolean {
    return this.surroundings.ownerKey !== undefined;
  }

  get hasFoundScreen(): boolean {
    return this.visit?.isFound ?? false;
  }

  receive(message: PageMessage): void {
    if (message.type === "ping") return this.socket.send("");
    this.sent.at = -Infinity;
    if (message.type === "open") this.warning = undefined;
    if (message.type === "open") return void this.go(message.address, false);
    if (message.type === "command") this.command(message);
    else if (this.visit) this.visit.window = message.window;
    this.invalidate();
  }

  /** Gives whether the next file of its batch is wanted. */
  async upload(file: SentFile): Promise<boolean> {
    const { screen } = this.visit ?? {};
    this.warning = undefined;
    const result = await this.guarded(() => screen?.upload?.(file));
    if (typeof result !== "string") return result === true;
    await this.go(result, true);
    return await this.upload(file);
  }

  /** The file that the screen has offered. It is given once. */
  takeDownload(): NamedFile | undefined {
    const file = this.offered;
    this.offered = undefined;
    return file;
  }

  warn(text: string): void {
    this.warning = text;
    this.invalidate();
  }

  close(): void {
    clearTimeout(this.timer);
    const { visit } = this;
    this.visit = undefined;
    this.end(visit);
  }

  private command({ name, version, sequence, value, point, fields }: CommandMessage): void {
    this.answered = sequence ?? this.answered;
    this.warning = undefined;
    const { visit } = this;
    if (!visit?.screen || version < visit.firstVersion) return;
    const { screen, view } = visit;
    if (point ? !view?.board || stoneAt(view.board.game.board, point) === undefined : name === "point") return;
    this.guarded(() => {
      this.notePosition(visit);
      const move = version === this.version ? commandIn(screen.moves, name) : undefined;
      return (move ?? commandIn(screen.commands, name))?.({ value, point, fields });
    });
  }

  private notePosition(visit: Visit): void {
    const [now, before] = [visit.screen?.position?.() ?? [], visit.position];
    if (before && now.some((part, index) => part !== before[index])) this.version++;
    visit.position = now;
  }

  private go(address: string, isNewEntry: boolean): Promise<void> {
    return this.show(address, openerOf(this.surroundings.routes, address), isNewEntry);
  }

  private async show(address: string, open: Open, isNewEntry: boolean): Promise<void> {
    this.end(this.visit);
    const visit: Visit = { number: ++this.visits, address, firstVersion: ++this.version, cleanups: new Set() };
    this.visit = visit;
    this.once.isNewEntry ||= isNewEntry;
    try {
      const screen = await open(this.tabFor(visit));
      const lack = address.startsWith("/join/") ? DEAD_LINK : this.isOwner ? NOT_FOUND : NEEDS_KEY;
      visit.screen = screen ?? this.notice(lack);
      visit.isFound = screen !== undefined;
    } catch (error) {
      visit.screen = this.notice({ title: CANNOT_OPEN, text: this.describe(error) });
    }
    if (this.visit === visit) this.invalidate();
    else this.end(visit);
  }

  private get trouble(): string | undefined {
    const { browser, services: { store: { ledger: { trouble, folder: { refusal } } } } } = this.surroundings;
    if (browser && refusal) return `Nothing is being saved. ${refusal}.`;
    return trouble && (this.isOwner ? trouble : NOT_SAVED_FOR_GUEST);
  }

  private notice(notice: Notice): Screen {
    return noticeScreen(notice, this.isOwner ? HOME_LINK : null);
  }

  private end(visit: Visit | undefined): void {
    if (!visit) return;
    const { screen, cleanups } = visit;
    visit.screen = undefined;
    this.guarded(() => screen?.close?.(this.visit !== undefined));
    for (const cleanup of cleanups) this.guarded(cleanup);
    cleanups.clear();
  }

  private tabFor(visit: Visit): Tab {
    const { services, games, isOnline, invitations, browser } = this.surroundings;
    const whileOpen = <Values extends unknown[]>(work: (...values: Values) => unknown) => (...values: Values): void =>
      void (this.visit === visit && this.guarded(() => work(...values)));
    const tab: Tab = {
      services,
      games,
      isOnline,
      invitations,
      browser,
      address: visit.address,
      go: whileOpen((address, options) => this.go(address, !options?.replaces)),
      show: whileOpen((address, open, options) => this.show(address, open, !options?.replaces)),
      open: whileOpen((destination) => this.surroundings.open(tab, destination)),
      watch: (session) => {
        visit.cleanups.add(session.onChange(() => this.invalidate()));
        session.failed.catch(whileOpen((error) => this.warn(this.describe(error))));
      },
      invalidate: whileOpen(() => {}),
      after(ms, work) {
        const cancel = (): void => {
          clearTimeout(timer);
          visit.cleanups.delete(cancel);
        };
        const timer = setTimeout(whileOpen(() => (cancel(), work())), ms);
        visit.cleanups.add(cancel);
        return cancel;
      },
      onClose: (work) => void visit.cleanups.add(work),
      warn: whileOpen((text) => this.warn(text)),
      download: whileOpen((file) => {
        this.offered = file;
        this.once = { ...this.once, download: { address: `/download?tab=${this.token}`, name: file.name } };
      }),
      copy: whileOpen((copy) => this.once = { ...this.once, copy }),
    };
    return tab;
  }

  /** A fault in one tab's work leaves the server, and every other game, running. */
  private guarded(work: () => unknown): unknown {
    const complain = (error: unknown): void => this.warn(this.describe(error));
    try {
      const result = work();
      this.invalidate();
      return result instanceof Promise ? result.finally(() => this.invalidate()).catch(complain) : result;
    } catch (error) {
      complain(error);
    }
  }

  private describe(error: unknown): string {
    if (error instanceof Failure) return describeNote(error, "web");
    this.surroundings.onFault(error);
    return SERVER_FAULT;
  }

  invalidate(): void {
    if (this.isStale || !this.visit) return;
    const wait = this.sent.at + LEAST_FRAME_MS - performance.now();
    if (wait > 0) return this.drawAfter(wait);
    this.isStale = true;
    queueMicrotask(() => this.draw());
  }

  private drawAfter(ms: number | undefined): void {
    clearTimeout(this.timer);
    if (ms !== undefined) this.timer = setTimeout(() => this.draw(), ms);
  }

  private draw(): void {
    this.isStale = false;
    const { visit } = this;
    if (!visit?.screen) return;
    if (this.socket.isBehind()) return this.drawAfter(LEAST_FRAME_MS);
    try {
      this.send(this.frameOf(visit, visit.screen));
      this.drawAfter(visit.view?.redrawMs);
    } catch (error) {
      const text = this.describe(error);
      this.show(visit.address, () => this.notice({ title: CANNOT_OPEN, text }), false);
    }
  }

  private frameOf(visit: Visit, screen: Screen): Frame {
    const before = visit.view;
    const view = visit.view = screen.view();
    this.notePosition(visit);
    const regions = Object.entries(view.regions).map((
      [name, nodes],
    ) => [name, renderToString(React.h(React.Fragment, {}, nodes))]);
    return {
      version: this.version,
      screen: visit.number,
      answered: this.answered,
      title: view.title,
      address: view.address ?? visit.address,
      ...this.once,
      isNewEntry: this.once.isNewEntry ?? false,
      regions: Object.fromEntries(regions),
      board: view.board && wireBoard(view.board, view, visit.window),
      announcement: view.announcement === before?.announcement ? undefined : view.announcement,
      warning: [this.trouble, this.warning].filter(Boolean).join(" ") || undefined,
      uploadAddress: screen.upload && `/upload?tab=${this.token}`,
    };
  }

  private send(frame: Frame): void {
    const text = JSON.stringify(frame);
    const isNews = text !== this.sent.text || frame.download !== undefined || frame.copy !== undefined;
    this.once = {};
    if (!isNews) return;
    this.sent = { text, at: performance.now() };
    this.socket.send(text);
  }
}
