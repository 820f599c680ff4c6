/** A study's address says where in it the player is, so that a reload, a restart or a bookmark leads back there. */
import { formatMoves } from "../../gomoku/coordinates.ts";
import { placeOf, type Study } from "../../play/gomoku/study.ts";
import { chaptersOf } from "../../play/gomoku/study_edits.ts";
import type { KeptStudy } from "../../play/gomoku/study_session.ts";
import { parseMoves } from "../../records/move_list.ts";

/** Further in than this, a study opens where the store says that it was left. */
const MOST_MOVES = 400;

export function addressOfStudy(id: string, study?: Study, level?: number): string {
  const query = new URLSearchParams(level ? { level: String(level) } : {});
  const place = study && placeOf(study);
  if (place && place.path.length <= MOST_MOVES) {
    if (place.chapter !== study.chapters.keys().next().value) query.set("chapter", place.chapter);
    query.set("moves", formatMoves(place.path));
  }
  return `/study/${id}${query.size > 0 ? `?${query}` : ""}`;
}

/** The study, to be opened at the place that an address names, if it names one. */
export function atAddress(kept: KeptStudy, query: URLSearchParams): KeptStudy {
  const path = query.has("moves") ? parseMoves(query.get("moves")!) : "";
  if (typeof path === "string" || path.length > MOST_MOVES) return kept;
  return { ...kept, place: { chapter: query.get("chapter") ?? chaptersOf(kept.tree).chapter, path } };
}
