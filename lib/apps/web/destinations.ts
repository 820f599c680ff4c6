import { addressOfCatalog, CatalogScreen } from "../../features/catalog/web/screen.tsx";
import type { CatalogName, Destination, StudyDestination } from "../../features/destination.ts";
import { takingRecords } from "../../features/files/web/receive.ts";
import { ownersScreen } from "../../features/friend/web/share_offer.tsx";
import { addressOfGame } from "../../features/game/model/live_games.ts";
import { joinGame } from "../../features/game/web.tsx";
import type { SavedGame } from "../../features/game_store.ts";
import { addressOfReview, ReviewScreen } from "../../features/review/web/screen.tsx";
import { isWatched } from "../../session/actor.ts";
import type { Place, Route, Screen, Tab } from "../../ui/web/screen.ts";
import { othersTurn } from "../../turns.ts";
import { loadCatalog } from "../catalogs.ts";

async function studyScreen(tab: Tab, destination: StudyDestination): Promise<Screen> {
  return (await import("../../features/study/web/screen.tsx")).studyScreen(tab, destination);
}

/** How a tab gets to each activity. */
export function openDestination(tab: Tab, destination: Destination): void {
  switch (destination.to) {
    case "game":
      return tab.go(destination.id ? addressOfGame({ id: destination.id }) : addressOfNewGame(tab, destination.saved));
    case "catalog":
      return tab.show(
        addressOfCatalog(destination),
        async (tab) => new CatalogScreen(tab, await loadCatalog(tab.services, destination)),
      );
    case "review":
      return tab.go(addressOfReview(destination));
    case "study":
      return tab.show("/study", (tab) => studyScreen(tab, destination));
    case "puzzle":
      return tab.show(
        "/puzzles",
        async (tab) => (await import("../../features/puzzles/web/screen.tsx")).puzzleScreen(tab, destination.course),
      );
    default:
      return tab.go(destination.to === "menu" ? "/" : "/tutorial");
  }
}

/** A game of dice that is only watched is not stored: its seed is all that it takes to see it again. */
export function addressOfNewGame(tab: Tab, saved: SavedGame): string {
  const isSeen = saved.kind === "anitroc" && isWatched(saved.state.seats);
  return isSeen
    ? `/dice/watch?seed=${saved.state.game.seed}&rounds=${saved.state.game.rounds}`
    : tab.games.begin(saved);
}

export function catalogRoute(name: CatalogName): Route {
  return async (tab, { query }) => {
    const [search, figure] = ["search", "figure"].map((field) => query.get(field) ?? undefined);
    const open = await loadCatalog(tab.services, { to: "catalog", name, search, figure });
    const screen = new CatalogScreen(tab, open, query);
    // Other tabs have a turn between the search and the drawing of what it found.
    if (screen.controller.view.count > 0) await othersTurn();
    return screen;
  };
}

/** A game of the collection by its number: its study, or its review. */
export function numberedRoute(to: "study" | "review"): Route {
  return async (tab, { parts, query }) => {
    const [id, collection] = [Number(parts.id) || 0, await tab.services.store.collection()];
    const [game] = collection.search({ id, isOnline: tab.isOnline }, { offset: 0, limit: 1 }).games;
    if (!game || to === "study") return game && studyScreen(tab, { to: "study", source: game });
    const { reviewOfGame } = await import("../../features/collection/commands.ts");
    return takingRecords(tab, new ReviewScreen(tab, reviewOfGame(collection, game), query));
  };
}

/** The screen for a stored game of either kind. */
export function gameRoute(tab: Tab, { parts: { id } }: Place): Screen | undefined {
  const game = joinGame(tab, id);
  // A record opens on the analysis board, which is help: `peek` refuses while a game with a friend goes on.
  return game && takingRecords(tab, ownersScreen(tab, game), () => tab.games.peek(id));
}
