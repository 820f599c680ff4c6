import type { Holdings } from "../../store/restore.ts";
import { listed, plural } from "../../text.ts";

export const BACKUP_TITLE = "Backup";

export const MAY_BE_CLEARED =
  "This browser has not promised to keep your games, and may clear them. Download a backup now and then.";

export function describeHoldings({ games, studies, edits, puzzles, reviews, positions }: Holdings): string {
  return listed([
    ...games > 0 ? [plural(games, "game")] : [],
    ...studies > 0 ? [plural(studies, "study")] : [],
    ...edits > 0 ? [`${plural(edits, "change")} to studies`] : [],
    ...puzzles > 0 ? [plural(puzzles, "puzzle result")] : [],
    ...reviews > 0 ? [plural(reviews, "review")] : [],
    ...positions > 0 ? [`${plural(positions, "analysed position")}`] : [],
  ]);
}

export function describeAdded(before: Holdings, after: Holdings): string {
  const added = Object.entries(after).map(([name, count]) => [name, count - before[name as keyof Holdings]]);
  const said = describeHoldings(Object.fromEntries(added));
  return said ? `Added ${said}.` : "There was no new game, study or result to add.";
}
