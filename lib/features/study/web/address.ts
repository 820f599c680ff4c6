/** A study's address says where in it the player is, so that a reload, a restart or a bookmark leads back there. */
import { formatMoves } from "../../../gomoku/coordinates.ts";
import { parseMoves } from "../../../records/text/move_list.ts";
import { placeOf } from "../model/edits.ts";
import { isUpright, numberOfOrientation, ORIENTATIONS } from "../model/orientation.ts";
import type { StudyOptions } from "../model/session.ts";
import type { Study } from "../model/study.ts";

/** Further in than this, a study opens where the store says that it was left. */
const MOST_MOVES = 400;

export function addressOfStudy(id: string, study?: Study, level?: number): string {
  const query = new URLSearchParams(level ? { level: String(level) } : {});
  const place = study && placeOf(study);
  if (place && place.path.length <= MOST_MOVES) {
    if (place.chapter !== study.chapters.keys().next().value) query.set("chapter", place.chapter);
    query.set("moves", formatMoves(place.path));
  }
  if (study && !isUpright(study.orientation)) query.set("turned", String(numberOfOrientation(study.orientation)));
  return `/study/${id}${query.size > 0 ? `?${query}` : ""}`;
}

/** Where in a study an address leads, as far as it says. */
export function placeIn(query: URLSearchParams): StudyOptions {
  const path = query.has("moves") ? parseMoves(query.get("moves")!) : "";
  const orientation = ORIENTATIONS[Number(query.get("turned"))];
  if (typeof path === "string" || path.length > MOST_MOVES) return { orientation };
  return { chapter: query.get("chapter") ?? undefined, at: path, orientation };
}
