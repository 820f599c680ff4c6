import { isReviewHelp } from "../../play/gomoku/game.ts";
import { recordOf } from "../../play/gomoku/game_record.ts";
import { StudyStore } from "../../store/study_store.ts";
import { takingRecords } from "../files/receive.ts";
import type { Place, Screen, Tab } from "../screen.ts";
import { checkShowable } from "../study/open_study.ts";
import { ReviewScreen } from "./review_screen.tsx";

/** A game that goes on is reviewed only once that counts as help, so an address alone leads to the game. */
export function reviewRoute(tab: Tab, { parts, query }: Place): Screen | undefined {
  const saved = tab.games.peek(parts.id);
  if (saved?.kind !== "gomoku") return undefined;
  const { state } = saved;
  const source = `/game/${parts.id}`;
  if (isReviewHelp(state) && !state.isAssisted) return void tab.go(source, { replaces: true });
  const options = { source, level: state.level, move: query.get("move") };
  return takingRecords(tab, new ReviewScreen(tab, recordOf(state), options));
}

/** Reviews the main line that a study began with, such as the game of a file. */
export function studyReviewRoute(tab: Tab, { parts, query }: Place): Screen | undefined {
  const tree = new StudyStore(tab.services).find(parts.id)?.tree;
  if (!tree) return undefined;
  checkShowable(tab, tree);
  return takingRecords(tab, new ReviewScreen(tab, tree, { source: `/study/${parts.id}`, move: query.get("move") }));
}
