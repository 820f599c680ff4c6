/** The owner's screens, each by its path. A part that begins with `:` stands for any one part; the first match wins. */
import { backupRoute } from "../../features/backup/web.tsx";
import { CATALOG_PATHS } from "../../features/catalog/web/screen.tsx";
import type { CatalogName } from "../../features/destination.ts";
import { DICE_FORM } from "../../features/dice/view/form.ts";
import { watchRoute } from "../../features/dice/web/watch_route.ts";
import { positionRoute, problemRoute } from "../../features/files/web/links.ts";
import { fileRoute, openRoute } from "../../features/files/web/screen.tsx";
import { friendDuelRoute, friendGomokuRoute, friendRoute, joinRoute } from "../../features/friend/web/routes.tsx";
import { newGameForm } from "../../features/game/view/form.ts";
import { homeScreen } from "../../features/menu/web/home.tsx";
import { puzzleRoute } from "../../features/puzzles/web/screen.tsx";
import { reviewRoute, studyReviewRoute } from "../../features/review/web/routes.ts";
import { scoresRoute } from "../../features/scores/web.tsx";
import { studyRoute } from "../../features/study/web/screen.tsx";
import { tutorialRoute } from "../../features/tutorial/web.tsx";
import { remembering } from "../../session/form.ts";
import { formScreen } from "../../ui/web/form.tsx";
import type { Route } from "../../ui/web/screen.ts";
import { addressOfNewGame, catalogRoute, gameRoute, numberedRoute } from "./destinations.ts";

export const ROUTES: Readonly<Record<string, Route>> = {
  // Playing Gomoku
  "/": homeScreen,
  "/gomoku": (tab) => formScreen(tab, newGameForm(tab.services.store), (saved) => tab.games.begin(saved)),
  "/game/:id": gameRoute,
  "/game/:id/review": reviewRoute,
  // Dice and learning
  "/dice": (tab) =>
    formScreen(tab, remembering(DICE_FORM, tab.services.store), (saved) => addressOfNewGame(tab, saved)),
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
  "/study/:id": studyRoute,
  "/study/:id/review": studyReviewRoute,
  "/open": openRoute,
  "/open/:id": fileRoute,
  "/open/:id/:number": fileRoute,
  "/position": positionRoute,
  "/problem": problemRoute,
  // What is kept
  ...Object.fromEntries(Object.entries(CATALOG_PATHS).map(([name, path]) => [path, catalogRoute(name as CatalogName)])),
  "/games/:id": numberedRoute("study"),
  "/games/:id/review": numberedRoute("review"),
  "/backup": backupRoute,
};

/** All that a tab without the owner's key may open. */
export const GUEST_ROUTES: Readonly<Record<string, Route>> = { "/join/:code": joinRoute };
