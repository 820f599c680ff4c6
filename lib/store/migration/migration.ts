/** Takes in the folder of an earlier release, which is left as it is. Doing that twice adds nothing. */
import { type Invitation, writeInvitation } from "../../features/friend/store/sharing.ts";
import type { NoteKind } from "../../features/game_store.ts";
import type { Database, Folder } from "../../host/host.ts";
import { malformed } from "../../records/record.ts";
import type { Fields } from "../../records/save/fields.ts";
import { inBatches, type Step } from "../batches.ts";
import type { FolderLedger } from "../ledger.ts";
import { settingOf, writeNote, writeSetting } from "../schema.ts";
import { OldFiles } from "./old_files.ts";
import { collectedGames, gameNumbers, type Item, openCollection, playedGames } from "./old_games.ts";
import { oldStudies } from "./old_studies.ts";

/** Each had a folder of its name. */
const NOTE_KINDS: readonly NoteKind[] = [
  "puzzles",
  "puzzle-results",
  "puzzle-help",
  "missed-wins",
  "tutorial",
  "notes",
];

function oldNotes(files: OldFiles): Item[] {
  return NOTE_KINDS.flatMap((kind) =>
    files.byAge(kind).map(({ name, id }): Item => () =>
      files.fields(name, (): Step => {
        const text = JSON.stringify({ ...JSON.parse(files.folder.read(name)), version: undefined });
        return (database) => writeNote(database, kind, id, text);
      })
    )
  );
}

/** Whether a rematch still had its first keys was not recorded, so only the owner is led on to it. */
function parseInvitation(fields: Fields): Invitation {
  const [seatKey, watchKey] = ["seatKey", "watchKey"].map((name) => fields.text(name));
  if (![seatKey, watchKey].every((key) => /^[\w-]{22}$/.test(key))) throw malformed("It holds no keys.");
  const rematch = fields.has("rematch") ? fields.text("rematch") : undefined;
  return { owner: fields.integer("owner", 0, 1), seatKey, watchKey, rematch };
}

/** The owner's key is not taken: other users could read it, and browsers still send it to other ports. */
function oldInvitations(files: OldFiles): Item[] {
  return files.in("invitations").map(({ name, id }) => () =>
    files.fields(name, (fields): Step => {
      const text = JSON.stringify(parseInvitation(fields));
      return (database) => writeInvitation(database, id, text, "IGNORE");
    })
  );
}

/** Keeps the collection's numbers free for its games. */
function reserveNumbers(database: Database, last: number): void {
  database.run("INSERT INTO sqlite_sequence SELECT 'games', 0 WHERE NOT EXISTS (SELECT 1 FROM sqlite_sequence)");
  database.run("UPDATE sqlite_sequence SET seq = max(seq, CAST(? AS INTEGER)) WHERE name = 'games'", last);
}

/** Without `other` it is the store's own folder, and a migration that was cut off goes on from where it was. */
export async function migrate(
  ledger: FolderLedger,
  onProgress?: (share: number) => void,
  other?: Folder,
): Promise<void> {
  const files = new OldFiles(other ?? ledger.folder, (text) => ledger.tell(text));
  const collection = openCollection(files);
  try {
    const last = gameNumbers(files, collection).at(-1) ?? 0;
    const played = playedGames(files, collection);
    const items: Item[] = [
      () => (database) => reserveNumbers(database, last),
      ...played,
      ...collectedGames(files, collection),
      ...oldStudies(files),
      ...oldNotes(files),
      ...oldInvitations(files),
    ];
    // The mark is the number of items done, and of all. It is void if an earlier release has been run since.
    const [mark, count] = other ? [] : settingOf(ledger.database, "migration")?.split("/").map(Number) ?? [];
    const done = count === items.length ? mark : 0;
    let share = 0;
    const steps = items.values().map((item, index): Step | undefined => {
      share = index / items.length;
      // Played games are read again, since the copies of one are told by those before them.
      const step = index >= done || index <= played.length ? item() : undefined;
      if (!step || index < done) return undefined;
      return other
        ? step
        : (database) => (step(database), writeSetting(database, "migration", `${index + 1}/${items.length}`));
    });
    await inBatches({ transact: (work) => ledger.amend(work) }, steps, { onPause: () => onProgress?.(share) });
    if (!other) await ledger.amend((database) => writeSetting(database, "migration", "done"));
  } finally {
    collection?.close();
  }
}
