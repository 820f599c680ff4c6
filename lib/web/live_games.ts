/** The games that are open in some tab. Each has one session, however many tabs show it. */
import { Failure } from "../failure.ts";
import { type DiceSession, diceSession } from "../play/anitroc/game_session.ts";
import {
  type Autosave,
  gameIdOf,
  isFinished,
  type ResumedGame,
  type SavedGame,
  type StoredGame,
} from "../play/game_store.ts";
import { type GomokuSession, gomokuSession } from "../play/gomoku/game_session.ts";
import type { Services } from "../play/services.ts";
import { NO_HELP_YET } from "../present/web/friend.ts";
import { describeTooManyGames, TAKEN_OVER } from "../present/web/server.ts";
import { noticeScreen } from "./notice_screen.tsx";
import type { Tab } from "./screen.ts";

/** Two bots would otherwise finish before anyone could look. */
const WATCHED_MOVE_MS = 500;
const LOOK_FOR_TAKEOVER_MS = 2000;
const MOST_REMEMBERED = 20;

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
  /** Whether a game is played between devices. */
  isShared(id: string): boolean;
}

/** The address stays the same when the game is resumed, here or in the terminal, and when it ends. */
export function addressOfGame(game: StoredGame | Pick<LiveGame, "id">): string {
  return `/game/${"id" in game ? game.id : gameIdOf(game.name)}`;
}

export function savedOf({ kind, session }: LiveGame): SavedGame {
  return { kind, state: session.state } as SavedGame;
}

/** What a player would miss if it were not saved, as against a clock's ticks. */
function progressOf({ kind, state }: SavedGame): unknown[] {
  return kind === "gomoku" ? [state.cursor, state.opening, state.ending] : [state.game];
}

export class LiveGames {
  private readonly entries = new Map<string, Entry>();
  /** The last games to be left, for a reload where the store has none: it keeps no unplayed game, or the disk is full. */
  private readonly remembered = new Map<string, SavedGame>();
  private newest: ResumedGame | undefined;
  private isClosing = false;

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
    return gameIdOf(this.newest.autosave.name);
  }

  /** A game as it stands, to review or study. It throws a `Failure` for one that two friends have yet to finish. */
  peek(id: string): SavedGame | undefined {
    const game = this.entries.get(id)?.game;
    const saved = game ? savedOf(game) : this.find(id)?.saved;
    if (saved && !isFinished(saved) && this.options.isShared(id)) throw new Failure("usage", NO_HELP_YET);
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
    this.isClosing = true;
    for (const entry of this.entries.values()) this.end(entry);
  }

  private checkRoom(): void {
    if (this.count >= this.options.most) throw new Failure("outside", describeTooManyGames(this.options.most));
  }

  private find(id: string): StoredGame | undefined {
    const saved = this.remembered.get(id);
    return this.services.store.find(id) ?? (saved && { name: id, saved });
  }

  private open(id: string): Entry | undefined {
    const { newest } = this;
    this.newest = undefined;
    if (newest && gameIdOf(newest.autosave.name) === id) return this.start(id, newest, true);
    const stored = this.find(id);
    if (stored) this.checkRoom();
    return stored && this.start(id, this.services.store.resume(stored), false);
  }

  private start(id: string, resumed: ResumedGame, isNew: boolean): Entry {
    const { kind, state } = resumed.saved;
    const autosave = this.yieldingAutosave(id, resumed);
    const options = { autosave, isNew, watchedMoveMs: WATCHED_MOVE_MS };
    const game: LiveGame = kind === "gomoku"
      ? { id, kind, session: gomokuSession(this.services, state, options) }
      : { id, kind, session: diceSession(this.services, state, autosave) };
    const timer = setInterval(() => autosave.isTakenOver() && this.giveUp(entry), LOOK_FOR_TAKEOVER_MS);
    const entry = { game, tabs: new Set<Tab>(), timer };
    game.session.failed.catch(() => this.end(entry));
    this.entries.set(id, entry);
    return entry;
  }

  /** Once the terminal has resumed a game, only a move here is worth a second line of play. */
  private yieldingAutosave(id: string, { saved, autosave }: ResumedGame): Autosave {
    let progress = progressOf(saved);
    return {
      ...autosave,
      save(saved) {
        const before = progress;
        progress = progressOf(saved);
        if (progress.some((part, index) => part !== before[index]) || !autosave.isTakenOver()) autosave.save(saved);
      },
      // An open tab, or a friend with a link, will come back even to a game that has no move yet.
      close: () => void (this.isClosing || this.options.isShared(id) || autosave.close()),
    };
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
    this.remembered.delete(game.id);
    this.remembered.set(game.id, savedOf(game));
    if (this.remembered.size > MOST_REMEMBERED) this.remembered.delete(this.remembered.keys().next().value!);
  }
}
