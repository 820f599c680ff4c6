/** The games that are open in some tab. Each has one session, however many tabs show it. */
import { Failure } from "../failure.ts";
import { type DiceSession, diceSession } from "../play/anitroc/game_session.ts";
import { isFinished, type ResumedGame, type SavedGame } from "../play/game_store.ts";
import { type GomokuSession, gomokuSession } from "../play/gomoku/game_session.ts";
import type { Services } from "../play/services.ts";
import { NO_HELP_YET } from "../present/web/friend.ts";
import { describeTooManyGames, TAKEN_OVER } from "../present/web/server.ts";
import { noticeScreen } from "./notice_screen.tsx";
import type { Tab } from "./screen.ts";

/** Two bots would otherwise finish before anyone could look. */
const WATCHED_MOVE_MS = 500;
const LOOK_ELSEWHERE_MS = 800;

/** A screen never closes the session: that is done when the last tab has left. */
export type LiveGame =
  & { readonly id: string }
  & (
    | { readonly kind: "gomoku"; readonly session: GomokuSession }
    | { readonly kind: "anitroc"; readonly session: DiceSession }
  );

interface Entry {
  readonly game: LiveGame;
  readonly tabs: Set<Tab>;
  readonly timer: ReturnType<typeof setInterval>;
}

export interface LiveGamesOptions {
  readonly most: number;
  /** Only a game that is played between devices has one. */
  seatKeyOf(id: string): string | undefined;
}

/** The address stays the same when the game is resumed, here or in the terminal, and when it ends. */
export function addressOfGame({ id }: { readonly id: string }): string {
  return `/game/${id}`;
}

export function savedOf({ kind, session }: LiveGame): SavedGame {
  return { kind, state: session.state } as SavedGame;
}

export class LiveGames {
  private readonly entries = new Map<string, Entry>();
  private newest: ResumedGame | undefined;

  constructor(private readonly services: Services, private readonly options: LiveGamesOptions) {}

  get count(): number {
    return this.entries.size;
  }

  /** Stores a new game, and gives the address to go to. A dice game that is only watched has no place here. */
  begin(saved: SavedGame): string {
    return addressOfGame({ id: this.store(saved) });
  }

  /** The same, but it gives the game's id. */
  store(saved: SavedGame): string {
    this.checkRoom();
    this.newest = { saved, autosave: this.services.store.begin(saved) };
    return this.newest.autosave.id;
  }

  /** A game as it stands, to review or study. It throws a `Failure` for one that two friends have yet to finish. */
  peek(id: string): SavedGame | undefined {
    const game = this.entries.get(id)?.game;
    const saved = game ? savedOf(game) : this.services.store.find(id)?.saved;
    if (saved && !isFinished(saved) && this.options.seatKeyOf(id)) throw new Failure("usage", NO_HELP_YET);
    return saved;
  }

  /** Keeps a game going for as long as the tab's screen is open, which is drawn again whenever the game changes. */
  join(id: string, tab: Tab): LiveGame | undefined {
    const entry = this.entries.get(id) ?? this.open(id);
    if (!entry) return undefined;
    entry.tabs.add(tab);
    tab.watch(entry.game.session);
    tab.onClose(() => {
      entry.tabs.delete(tab);
      if (entry.tabs.size === 0) this.end(entry);
    });
    return entry.game;
  }

  /** Has every tab that shows a game open its address again, since who may do what there has changed. */
  reopen(id: string): void {
    const entry = this.entries.get(id);
    if (!entry) return;
    this.end(entry);
    for (const tab of [...entry.tabs]) tab.go(tab.address, { replaces: true });
  }

  close(): void {
    for (const entry of this.entries.values()) this.end(entry);
  }

  private checkRoom(): void {
    if (this.count >= this.options.most) throw new Failure("outside", describeTooManyGames(this.options.most));
  }

  private open(id: string): Entry | undefined {
    const { newest } = this;
    this.newest = undefined;
    if (newest?.autosave.id === id) return this.start(newest, true);
    const stored = this.services.store.find(id);
    if (!stored || this.entries.has(stored.id)) return stored && this.entries.get(stored.id);
    this.checkRoom();
    return this.start(this.services.store.resume(stored), false);
  }

  private start({ saved: { kind, state }, autosave: given }: ResumedGame, isNew: boolean): Entry {
    const { id } = given;
    // A reload, or a friend with a link, will come back even to a game that has no move yet.
    const autosave = { ...given, close(): void {} };
    const options = { autosave, isNew, watchedMoveMs: WATCHED_MOVE_MS };
    const game: LiveGame = kind === "gomoku"
      ? { id, kind, session: gomokuSession(this.services, state, options) }
      : { id, kind, session: diceSession(this.services, state, autosave) };
    let seatKey = this.options.seatKeyOf(id);
    // Another running copy of Fives may take the game over, or withdraw its links.
    const timer = setInterval(() => {
      const before = seatKey;
      seatKey = this.options.seatKeyOf(id);
      if (autosave.isTakenOver()) this.giveUp(entry);
      else if (before && before !== seatKey) this.reopen(id);
    }, LOOK_ELSEWHERE_MS);
    const entry = { game, tabs: new Set<Tab>(), timer };
    game.session.failed.catch(() => this.end(entry));
    this.entries.set(id, entry);
    return entry;
  }

  private giveUp({ tabs }: Entry): void {
    for (const tab of [...tabs]) {
      const link = { label: TAKEN_OVER.label, address: tab.address };
      tab.show(tab.address, () => noticeScreen(TAKEN_OVER, link), { replaces: true });
    }
  }

  private end(entry: Entry): void {
    const { game, timer } = entry;
    if (this.entries.get(game.id) !== entry) return;
    this.entries.delete(game.id);
    clearInterval(timer);
    game.session.close();
  }
}
