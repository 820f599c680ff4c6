import { DEFAULT_LEVEL, type Limits } from "../../gomoku/advisor.ts";
import type { GameTree } from "../../gomoku/tree.ts";
import { playOn } from "../../play/gomoku/review_walk.ts";
import type { App, Screen } from "../app.ts";
import { GomokuScreen } from "./game_screen.ts";
import { ReviewScreen } from "./review_screen.ts";

/** A review, from any position of which a game against the bot at that level can begin. `id` is its game's. */
export function openReview(
  app: App,
  record: GameTree,
  { limits, level = DEFAULT_LEVEL, id }: { limits?: Limits; level?: number; id?: string },
): Screen {
  return new ReviewScreen(app, record, { limits, id }, (walk) => {
    app.push(() => new GomokuScreen(app, playOn(walk, level, app.services.host.randomSeed())));
  });
}
