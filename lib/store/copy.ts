/** The copy that the store keeps of itself, to recover from. */
import { Failure } from "../failure.ts";
import type { Host } from "../host/host.ts";
import { inBackground } from "./background.ts";
import type { FolderLedger } from "./ledger.ts";
import { settingOf } from "./schema.ts";

/** A copy takes time in proportion to the store's size, so it may be older in proportion too. */
const MS_FOR_EACH_MB = 60_000;
const LONGEST_MS = 24 * 60 * 60_000;

/** Where the copy goes, if it is missing or too old. */
function dueCopy({ database, folder }: FolderLedger): string | undefined {
  const name = `fives-copy-${settingOf(database, "store")}.sqlite`;
  const [{ bytes }] = database.rows<{ bytes: number }>(
    "SELECT page_count * page_size AS bytes FROM pragma_page_count, pragma_page_size",
  );
  const age = Math.abs(Date.now() - (folder.list().find((file) => file.name === name)?.changed ?? 0));
  return age >= Math.min(LONGEST_MS, MS_FOR_EACH_MB * Math.floor(bytes / 1e6)) ? `${folder.path}/${name}` : undefined;
}

/** With a host, the copy is made in the background or not at all. If it fails, the last one stays. */
export async function renewCopy(ledger: FolderLedger, host?: Host): Promise<void> {
  try {
    const path = ledger.hasWritten && ledger.isOnFile && dueCopy(ledger);
    if (!path) return;
    const copying = host ? inBackground(host, ledger, { job: "copy", path }) : ledger.database.copyTo(path);
    if (copying) ledger.hasWritten = false;
    await copying;
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    ledger.hasWritten = true;
    ledger.tell(`The store's spare copy was not renewed. ${ledger.noteFailure(error).message}`);
  }
}
