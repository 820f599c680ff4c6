import type { DiceAdvisor } from "../anitroc/advisor.ts";
import type { Bots } from "../bots.ts";
import type { Advisor, Outsider } from "../gomoku/advisor.ts";
import type { Host } from "../host/host.ts";
import type { GameStore } from "./game_store.ts";

/** What a session needs from outside, and a front end passes on to it. */
export interface Services {
  readonly host: Host;
  readonly store: GameStore;
  /** For work that has a bot on each core. */
  readonly bots: Bots;
  /** Where a link to a position leads. */
  readonly pageAddress?: string;
  /** Other machines can reach the screen, so games from renju.net must not be shown. */
  readonly isOnline?: boolean;
  /** Only the command line can name one. */
  readonly outsider?: Outsider;
  readonly advisor: Advisor;
  /** Whether the advisor thinks in the background. If not, every question blocks the input. */
  readonly usesWorkers?: boolean;
  readonly dice: DiceAdvisor;
}
