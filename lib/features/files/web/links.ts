import { linkFields } from "../../../gomoku/link_fields.ts";
import { type LoadedRecord, loadRecord } from "../../../records/load.ts";
import { parseLink } from "../../../records/text/link.ts";
import type { Place, Screen, Tab } from "../../../ui/web/screen.ts";
import { PUZZLES } from "../../puzzles/model/list.ts";
import { addProblem } from "../../puzzles/model/problems.ts";
import { courseFor } from "../../puzzles/store.ts";
import { puzzleScreen } from "../../puzzles/web/screen.tsx";
import { studyScreen } from "../../study/web/screen.tsx";

/** Where a link to a position leads. */

function recordIn(query: URLSearchParams): LoadedRecord {
  return loadRecord(parseLink(`${query}`));
}

export function positionRoute(tab: Tab, { query }: Place): Screen {
  return studyScreen(tab, { to: "study", source: recordIn(query).tree, at: Infinity });
}

/** One of Fives' own puzzles is found by its number, and any other is put to the solver. */
export async function problemRoute(tab: Tab, { query }: Place): Promise<Screen> {
  const [{ game }, number] = [recordIn(query), Number(query.get("number"))];
  const listed = PUZZLES[number - 1]?.game();
  const isListed = listed && linkFields(listed) === linkFields(game);
  const name = isListed ? `${number}` : await addProblem(tab.services, game, "a link");
  return puzzleScreen(tab, await courseFor(tab.services, isListed ? {} : { theme: "problems" }, name));
}
