/** The games that are open in some tab. Each has one session, however many tabs show it. */
import { Failure } from "../../../failure.ts";
import { type DiceSession, diceSession } from "../../dice/model/session.ts";
import { isFinished, type ResumedGame, type SavedGame } from "../../game_store.ts";
import type { Services } from "../../services.ts";
import { type GomokuSession, gomokuSession } from "../model/session.ts";

/** Two bots would otherwise finish before anyone could look. */
const WATCHED_MOVE_MS = 500;
/** The clocks of a game between devices run on for so long without a tab, so that a reload stops none. */
const GRACE_MS = 4000;
const LOOK_ELSEWHERE_MS = 800;
const NO_HELP_YET = "The bot's help is off until the game with your friend is over.";

/** A screen never closes the session: that is done when the last tab has left. */
export type LiveGame =
  & { readonly id: string }
  & (
    | { readonly kind: "gomoku"; readonly session: GomokuSession }
    | { readonly kind: "anitroc"; readonly session: DiceSession }
  );

/** What a tab does when who may do what has changed, and when the game has gone on in another copy of Fives. */
export interface Visitor {
  reopen(): void;
  giveUp(): void;
}

interface Entry {
  readonly game: LiveGame;
  readonly tabs: Set<Visitor>;
  readonly timer: ReturnType<typeof setInterval>;
  leftAt?: number;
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

  /** Keeps a game going until the tab leaves. */
  join(id: string, tab: Visitor): { readonly game: LiveGame; leave(): void } | undefined {
    const entry = this.entries.get(id) ?? this.open(id);
    entry?.tabs.add(tab);
    return entry &&
      { game: entry.game, leave: () => void (entry.tabs.delete(tab) && entry.tabs.size === 0 && this.leave(entry)) };
  }

  private leave(entry: Entry): void {
    const { game } = entry;
    entry.leftAt = performance.now();
    if (game.kind !== "gomoku" || !game.session.state.clock?.running || !this.options.seatKeyOf(game.id)) {
      this.end(entry);
    }
  }

  /** Has every tab that shows a game open its address again, since who may do what there has changed. */
  reopen(id: string): void {
    const entry = this.entries.get(id);
    if (!entry) return;
    this.end(entry);
    for (const tab of [...entry.tabs]) tab.reopen();
  }

  close(): void {
    for (const entry of this.entries.values()) this.end(entry);
  }

  private checkRoom(): void {
    const { most } = this.options;
    if (this.count >= most) {
      throw new Failure("outside", `${most} games are open, which is the limit. Close one, and try again.`);
    }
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
      if (entry.tabs.size === 0 && performance.now() > entry.leftAt! + GRACE_MS) this.end(entry);
      else if (autosave.isTakenOver()) [...entry.tabs].forEach((tab) => tab.giveUp());
      else if (before && before !== seatKey) this.reopen(id);
    }, LOOK_ELSEWHERE_MS);
    const entry: Entry = { game, tabs: new Set<Visitor>(), timer };
    game.session.failed.catch(() => this.end(entry));
    this.entries.set(id, entry);
    return entry;
  }

  private end(entry: Entry): void {
    const { game, timer } = entry;
    if (this.entries.get(game.id) !== entry) return;
    this.entries.delete(game.id);
    clearInterval(timer);
    game.session.close();
  }
}
