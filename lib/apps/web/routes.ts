/** The owner's screens, each by its path. A part that begins with `:` stands for any one part; the first match wins. */
import { CATALOG_PATHS } from "../../features/catalog/web/screen.tsx";
import type { CatalogName } from "../../features/destination.ts";
import { DICE_FORM } from "../../features/dice/view/form.ts";
import { watchRoute } from "../../features/dice/web/watch_route.ts";
import { friendDuelRoute, friendGomokuRoute, friendRoute, joinRoute } from "../../features/friend/web/routes.tsx";
import { newGameForm } from "../../features/game/view/form.ts";
import { homeScreen } from "../../features/menu/web/home.tsx";
import { remembering } from "../../session/form.ts";
import { formScreen } from "../../ui/web/form.tsx";
import type { Route } from "../../ui/web/screen.ts";
import { addressOfNewGame, catalogRoute, gameRoute, numberedRoute } from "./destinations.ts";

const loaders: (() => Promise<unknown>)[] = [];

/** A server loads it all beforehand, since loading holds up every tab. */
export function loadScreens(): Promise<unknown> {
  const catalogs = [import("../../features/report/commands.ts"), import("../../features/study/commands/list.ts")];
  return Promise.all([...loaders.map((load) => load()), ...catalogs]);
}

/** A screen's code comes when it is first wanted, so that the static page starts with little. */
function late<Name extends string>(name: Name, load: () => Promise<Record<NoInfer<Name>, Route>>): Route {
  loaders.push(load);
  return async (tab, place) => (await load())[name](tab, place);
}

export const ROUTES: Readonly<Record<string, Route>> = {
  // Playing Gomoku
  "/": homeScreen,
  "/gomoku": (tab) => formScreen(tab, newGameForm(tab.services.store), (saved) => tab.games.begin(saved)),
  "/game/:id": gameRoute,
  "/game/:id/review": late("reviewRoute", () => import("../../features/review/web/routes.ts")),
  // Dice and learning
  "/dice": (tab) =>
    formScreen(tab, remembering(DICE_FORM, tab.services.store), (saved) => addressOfNewGame(tab, saved)),
  "/dice/watch": watchRoute,
  "/tutorial": late("tutorialRoute", () => import("../../features/tutorial/web.tsx")),
  "/puzzles": late("puzzleRoute", () => import("../../features/puzzles/web/screen.tsx")),
  "/puzzles/:name": late("puzzleRoute", () => import("../../features/puzzles/web/screen.tsx")),
  "/scores": late("scoresRoute", () => import("../../features/scores/web.tsx")),
  // A friend
  "/friend": friendRoute,
  "/friend/gomoku": friendGomokuRoute,
  "/friend/duel": friendDuelRoute,
  // Studying
  "/study/:id": late("studyRoute", () => import("../../features/study/web/screen.tsx")),
  "/study/:id/review": late("studyReviewRoute", () => import("../../features/review/web/routes.ts")),
  "/open": late("openRoute", () => import("../../features/files/web/screen.tsx")),
  "/open/:id": late("fileRoute", () => import("../../features/files/web/screen.tsx")),
  "/open/:id/:number": late("fileRoute", () => import("../../features/files/web/screen.tsx")),
  "/position": late("positionRoute", () => import("../../features/files/web/links.ts")),
  "/problem": late("problemRoute", () => import("../../features/files/web/links.ts")),
  // What is kept
  ...Object.fromEntries(Object.entries(CATALOG_PATHS).map(([name, path]) => [path, catalogRoute(name as CatalogName)])),
  "/games/:id": numberedRoute("study"),
  "/games/:id/review": numberedRoute("review"),
  "/backup": late("backupRoute", () => import("../../features/backup/web.tsx")),
};

/** All that a tab without the owner's key may open. */
export const GUEST_ROUTES: Readonly<Record<string, Route>> = { "/join/:code": joinRoute };
