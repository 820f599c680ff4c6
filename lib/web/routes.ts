/** The owner's screens, each by its path. A part that begins with `:` stands for any one part; the first match wins. */
import { duelRoute, soloRoute, watchRoute } from "./anitroc/routes.tsx";
import { gameRoute } from "./game_route.ts";
import type { Route } from "./screen.ts";

export const ROUTES: Readonly<Record<string, Route>> = {
  // Playing Gomoku
  "/game/:id": gameRoute,
  // Dice and learning
  "/dice/solo": soloRoute(),
  "/dice/endless": soloRoute(null),
  "/dice/duel": duelRoute,
  "/dice/watch": watchRoute,
  // Studying
};

/** All that a tab without the owner's key may open. */
export const GUEST_ROUTES: Readonly<Record<string, Route>> = {};
