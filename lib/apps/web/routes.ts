/** The owner's screens, each by its path. A part that begins with `:` stands for any one part; the first match wins. */
import { collectionScreen, storedGameRoute } from "../../features/collection/web/screen.tsx";
import { DUEL_FORM } from "../../features/dice/view/form.ts";
import { watchRoute } from "../../features/dice/web/watch_route.ts";
import { fileRoute, openRoute } from "../../features/files/web/screen.tsx";
import { friendDuelRoute, friendGomokuRoute, friendRoute, joinRoute } from "../../features/friend/web/routes.tsx";
import { latestResults } from "../../features/game/model/level.ts";
import { gomokuForm } from "../../features/game/view/form.ts";
import { homeScreen } from "../../features/menu/web/home.tsx";
import { storedGamesRoute } from "../../features/menu/web/stored_games.tsx";
import { puzzleRoute } from "../../features/puzzles/web/screen.tsx";
import { reviewRoute, studyReviewRoute } from "../../features/review/web/routes.ts";
import { scoresRoute } from "../../features/scores/web.tsx";
import { studyRoute } from "../../features/study/web/screen.tsx";
import { studiesScreen } from "../../features/study/web/studies.tsx";
import { tutorialRoute } from "../../features/tutorial/web.tsx";
import { formScreen } from "../../ui/web/form.tsx";
import type { Route } from "../../ui/web/screen.ts";
import { gameRoute, soloRoute } from "./destinations.ts";

export const ROUTES: Readonly<Record<string, Route>> = {
  // Playing Gomoku
  "/": homeScreen,
  "/gomoku": (tab) => formScreen(tab, gomokuForm(latestResults(tab.services.store)), (saved) => tab.games.begin(saved)),
  "/game/:id": gameRoute,
  "/game/:id/review": reviewRoute,
  "/unfinished": storedGamesRoute("unfinished"),
  "/finished": storedGamesRoute("finished"),
  // Dice and learning
  "/dice/solo": soloRoute("human"),
  "/dice/endless": soloRoute("human", null),
  "/dice/duel": (tab) => formScreen(tab, DUEL_FORM, (saved) => tab.games.begin(saved)),
  "/dice/watch": (tab, place) => (place.query.has("seed") ? watchRoute : soloRoute("optimal"))(tab, place),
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
