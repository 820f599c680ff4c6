import { treeAt } from "../../gomoku/cursor.ts";
import { isReviewHelp } from "../../play/gomoku/game.ts";
import { recordOf } from "../../play/gomoku/game_record.ts";
import { chaptersAfter, journalOf } from "../../play/gomoku/study_journal.ts";
import { takingRecords } from "../files/receive.ts";
import type { Place, Screen, Tab } from "../screen.ts";
import { studyAt } from "../study/open_study.ts";
import { ReviewScreen } from "./review_screen.tsx";

/** A game that goes on is reviewed only once that counts as help, so an address alone leads to the game. */
export function reviewRoute(tab: Tab, { parts, query }: Place): Screen | undefined {
  const saved = tab.games.peek(parts.id);
  if (saved?.kind !== "gomoku") return undefined;
  const { state } = saved;
  const source = `/game/${parts.id}`;
  if (isReviewHelp(state) && !state.isAssisted) return void tab.go(source, { replaces: true });
  const options = { source, id: parts.id, level: state.level, move: query.get("move") };
  return takingRecords(tab, new ReviewScreen(tab, recordOf(state), options));
}

/** Reviews the main line of a study's chapter, as that stands. */
export function studyReviewRoute(tab: Tab, { parts: { id }, query }: Place): Screen | undefined {
  const kept = studyAt(tab, id);
  const { chapters } = kept ? chaptersAfter(journalOf(kept.read())) : {};
  const chapter = query.get("chapter") ?? undefined;
  const cursor = chapter === undefined ? chapters?.values().next().value : chapters?.get(chapter);
  const options = { source: `/study/${id}`, id, chapter, move: query.get("move") };
  return cursor && takingRecords(tab, new ReviewScreen(tab, treeAt(cursor), options));
}
