/** The owner's screens, each by its path. A part that begins with `:` stands for any one part; the first match wins. */
import { duelRoute, soloRoute } from "./anitroc/routes.tsx";
import { watchRoute } from "./anitroc/watch_route.ts";
import { collectionScreen, storedGameRoute } from "./files/collection_screen.tsx";
import { fileRoute, openRoute } from "./files/open_screen.tsx";
import { friendDuelRoute, friendGomokuRoute, friendRoute, joinRoute } from "./friend/routes.tsx";
import { gameRoute } from "./game_route.ts";
import { puzzleRoute } from "./learning/puzzle_screen.tsx";
import { tutorialRoute } from "./learning/tutorial_screen.tsx";
import { scoresRoute } from "./scores_screen.tsx";
import { newGameScreen } from "./gomoku/new_game_screen.tsx";
import { reviewRoute, studyReviewRoute } from "./gomoku/review_route.ts";
import { homeScreen } from "./home_screen.tsx";
import type { Route } from "./screen.ts";
import { storedGamesRoute } from "./stored_games_screen.tsx";
import { studyRoute } from "./study/open_study.ts";
import { studiesScreen } from "./study/studies_screen.tsx";

export const ROUTES: Readonly<Record<string, Route>> = {
  // Playing Gomoku
  "/": homeScreen,
  "/gomoku": newGameScreen,
  "/game/:id": gameRoute,
  "/game/:id/review": reviewRoute,
  "/unfinished": storedGamesRoute("unfinished"),
  "/finished": storedGamesRoute("finished"),
  // Dice and learning
  "/dice/solo": soloRoute(),
  "/dice/endless": soloRoute(null),
  "/dice/duel": duelRoute,
  "/dice/watch": watchRoute,
  "/tutorial": tutorialRoute,
  "/puzzles": puzzleRoute,
  "/puzzles/:name": puzzleRoute,
  "/scores": scoresRoute,
  // A friend
  "/friend": friendRoute,
  "/friend/gomoku": friendGomokuRoute,
  "/friend/duel": friendDuelRoute,
  // Studying
  "/study": studiesScreen,
  "/study/:id": studyRoute,
  "/study/:id/review": studyReviewRoute,
  "/open": openRoute,
  "/open/:id": fileRoute,
  "/open/:id/:number": fileRoute,
  "/games": (tab, { query }) => collectionScreen(tab, query),
  "/games/:id": storedGameRoute,
};

/** All that a tab without the owner's key may open. */
export const GUEST_ROUTES: Readonly<Record<string, Route>> = { "/join/:code": joinRoute };
