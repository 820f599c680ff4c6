import type { Destination } from "../../features/destination.ts";
import { type DiceSeat, startSolo } from "../../features/dice/model/game.ts";
import { takingRecords } from "../../features/files/web/receive.ts";
import { ownersScreen } from "../../features/friend/web/share_offer.tsx";
import { joinGame } from "../../features/game/web.tsx";
import type { SavedGame } from "../../features/game_store.ts";
import { addressOfCourse } from "../../features/puzzles/web/address.ts";
import { puzzleScreen } from "../../features/puzzles/web/screen.tsx";
import { addressOfReview } from "../../features/review/web/screen.tsx";
import { studyScreen } from "../../features/study/web/screen.tsx";
import { isWatched } from "../../session/actor.ts";
import type { Place, Route, Screen, Tab } from "../../ui/web/screen.ts";

/** How a tab gets to each activity. */
export function openDestination(tab: Tab, destination: Destination): void {
  switch (destination.to) {
    case "game":
      return tab.go(addressOfNewGame(tab, destination.saved));
    case "review":
      return tab.go(addressOfReview(destination));
    case "study":
      return tab.show("/study", (tab) => studyScreen(tab, destination));
    case "puzzle":
      return tab.show(addressOfCourse(destination.course), (tab) => puzzleScreen(tab, destination.course));
    default:
      return tab.go(destination.to === "menu" ? "/" : "/tutorial");
  }
}

/** A game of dice that is only watched is not stored: its seed is all that it takes to see it again. */
function addressOfNewGame(tab: Tab, saved: SavedGame): string {
  const isSeen = saved.kind === "anitroc" && isWatched(saved.state.seats);
  return isSeen ? `/dice/watch?seed=${saved.state.game.seed}` : tab.games.begin(saved);
}

/** Null rounds make it endless. */
export function soloRoute(seat: DiceSeat, rounds?: number | null): Route {
  return (tab) => {
    const state = startSolo(seat, tab.services.host.randomSeed(), rounds);
    return void tab.go(addressOfNewGame(tab, { kind: "anitroc", state }), { replaces: true });
  };
}

/** The screen for a stored game of either kind. */
export function gameRoute(tab: Tab, { parts: { id } }: Place): Screen | undefined {
  const game = joinGame(tab, id);
  // A record opens on the analysis board, which is help: `peek` refuses while a game with a friend goes on.
  return game && takingRecords(tab, ownersScreen(tab, game), () => tab.games.peek(id));
}
