import type { Invitations } from "./friend/store/invitations.ts";
import type { LiveGames } from "./game/model/live_games.ts";
import type { Services } from "./services.ts";

/** What the tabs of one browser's Fives share. */
export interface Site {
  readonly services: Services;
  readonly games: LiveGames;
  /** The server can be reached from other machines, so games from a .rif must not be shown. */
  readonly isOnline: boolean;
  /** Only the static page has this: whether the browser has promised never to clear its store. */
  readonly browser?: { readonly keepsData: boolean };
  /** Only a server that is online has any. */
  readonly invitations?: Invitations;
}
