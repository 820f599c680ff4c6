import { treeAt } from "../../../gomoku/cursor.ts";
import type { Place, Screen, Tab } from "../../../ui/web/screen.ts";
import { takingRecords } from "../../files/web/receive.ts";
import { isReviewHelp } from "../../game/model/game.ts";
import { addressOfGame } from "../../game/model/live_games.ts";
import { recordOf } from "../../game/model/record.ts";
import { chaptersAfter, journalOf } from "../../study/model/journal.ts";
import { studyAt } from "../../study/web/screen.tsx";
import { ReviewScreen } from "./screen.tsx";

/** A game that goes on is reviewed only once that counts as help, so an address alone leads to the game. */
export function reviewRoute(tab: Tab, { parts, query }: Place): Screen | undefined {
  const saved = tab.games.peek(parts.id);
  if (saved?.kind !== "gomoku") return undefined;
  const { state } = saved;
  if (isReviewHelp(state) && !state.isAssisted) return void tab.go(addressOfGame({ id: parts.id }), { replaces: true });
  const source = { to: "review", record: recordOf(state), id: parts.id, level: state.level } as const;
  return takingRecords(tab, new ReviewScreen(tab, source, query));
}

/** Reviews the main line of a study's chapter, as that stands. */
export function studyReviewRoute(tab: Tab, { parts: { id }, query }: Place): Screen | undefined {
  const kept = studyAt(tab, id);
  const { chapters } = kept ? chaptersAfter(journalOf(kept.read())) : {};
  const chapter = query.get("chapter") ?? undefined;
  const cursor = chapter === undefined ? chapters?.values().next().value : chapters?.get(chapter);
  const source = cursor && { to: "review", record: treeAt(cursor), id, study: { chapter } } as const;
  return source && takingRecords(tab, new ReviewScreen(tab, source, query));
}
