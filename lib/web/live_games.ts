/** The games that are open in some tab. Each has one session, however many tabs show it. */
import { type DiceSession, diceSession } from "../play/anitroc/game_session.ts";
import { type Autosave, gameIdOf, type SavedGame, type StoredGame } from "../play/game_store.ts";
import { type GomokuSession, gomokuSession } from "../play/gomoku/game_session.ts";
import type { Services } from "../play/services.ts";
import type { Tab } from "./screen.ts";

/** Two bots would otherwise finish before anyone could look. */
const WATCHED_MOVE_MS = 500;

/** A screen never closes the session: that is done when the last tab has left. */
export type LiveGame =
  & { readonly id: string }
  & (
    | { readonly kind: "gomoku"; readonly session: GomokuSession }
    | { readonly kind: "anitroc"; readonly session: DiceSession }
  );

interface Entry {
  readonly game: LiveGame;
  tabs: number;
}

/** The address stays the same when the game is resumed, here or in the terminal, and when it ends. */
export function addressOfGame(game: StoredGame | LiveGame): string {
  return `/game/${"id" in game ? game.id : gameIdOf(game.name)}`;
}

export class LiveGames {
  private readonly entries = new Map<string, Entry>();

  constructor(private readonly services: Services) {}

  /** Stores a new game, and gives the address to go to. A dice game that is only watched has no place here. */
  begin(saved: SavedGame): string {
    const autosave = this.services.store.begin(saved);
    return addressOfGame({ name: autosave.name, saved });
  }

  /** A game as it stands, without taking it over. */
  peek(id: string): SavedGame | undefined {
    const game = this.entries.get(id)?.game;
    return game ? { kind: game.kind, state: game.session.state } as SavedGame : this.services.store.find(id)?.saved;
  }

  /** Keeps a game going for as long as the tab's screen is open, which is drawn again whenever the game changes. */
  join(id: string, tab: Tab): LiveGame | undefined {
    const entry = this.entries.get(id) ?? this.resume(id);
    if (!entry) return undefined;
    entry.tabs++;
    tab.watch(entry.game.session);
    tab.onClose(() => {
      if (--entry.tabs > 0) return;
      this.entries.delete(id);
      entry.game.session.close();
    });
    return entry.game;
  }

  private resume(id: string): Entry | undefined {
    const stored = this.services.store.find(id);
    if (!stored) return undefined;
    const { saved, autosave } = this.services.store.resume(stored);
    // An unplayed game is kept, so that a reload finds it.
    const entry = { game: this.start(id, saved, { ...autosave, close() {} }), tabs: 0 };
    this.entries.set(id, entry);
    return entry;
  }

  private start(id: string, { kind, state }: SavedGame, autosave: Autosave): LiveGame {
    return kind === "gomoku"
      ? { id, kind, session: gomokuSession(this.services, state, { autosave, watchedMoveMs: WATCHED_MOVE_MS }) }
      : { id, kind, session: diceSession(this.services, state, autosave) };
  }
}
