/** Takes files, folders and whole databases into the collection. */
import { join } from "node:path";
import { Failure } from "../../failure.ts";
import type { Database, FileSource } from "../../host/host.ts";
import type { Import, ImportOptions, SkippedFile } from "../../play/collection.ts";
import { readGames } from "../../records/read.ts";
import { MAX_RECORD_BYTES } from "../../records/record.ts";
import { digestOf, fileGames, type Newcomer, newcomerOf } from "./filing.ts";

/** Each batch is one transaction, so an import that is killed leaves whole games, and others can write in between. */
const BATCH_BYTES = 4 << 20;
/** What a game takes besides its text and its positions. */
const BYTES_FOR_ROW = 500;
const UNREAD_CHARACTER = "\ufffd";

/** Hidden files are left out of a folder, and a folder that links lead to twice is walked once. */
function filesAmong(host: FileSource, paths: readonly string[], skipped: SkippedFile[]): string[] {
  const files: string[] = [];
  const walked = new Set<string>();
  const pending = paths.toReversed();
  for (let path; (path = pending.pop()) !== undefined;) {
    try {
      const listing = host.listFolder(path);
      if (!listing) files.push(path);
      if (!listing || walked.has(listing.realPath)) continue;
      walked.add(listing.realPath);
      const shown = listing.entries.filter(({ name }) => !name.startsWith("."));
      for (const { name, isFolder } of shown.sort((first, second) => first.name < second.name ? -1 : 1)) {
        (isFolder ? pending : files).push(join(path, name));
      }
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      skipped.push({ file: path, reason: error.message });
    }
  }
  return files;
}

/** The games of a file, with how far into it each is, and what was wrong with the rest. */
function* findsIn(
  host: FileSource,
  file: string,
  options: ImportOptions,
): Generator<{ newcomer?: Newcomer; skipped?: SkippedFile; share?: number }> {
  // Only the second game shows that the first needs its number.
  let firstReason: string | undefined;
  try {
    const bytes = host.readFile(file, MAX_RECORD_BYTES);
    let digest: Uint8Array | undefined;
    for (const read of readGames(bytes, { ...options, name: file })) {
      const { number } = read;
      if (firstReason) yield { skipped: { file, reason: `Game 1: ${firstReason}` } };
      firstReason = undefined;
      if (read.ok && read.record.tree.root.children.length + read.record.game.setup.length > 0) {
        const { settings, isOfflineOnly, share } = read.parsed;
        const { rows = settings.rows, rules = settings.rules } = options.overrides ?? {};
        const newcomer = newcomerOf(read.record, isOfflineOnly ? "offline-only" : "imported", { rows, rules });
        const isMisread = `${newcomer.text}${newcomer.row.event}`.includes(UNREAD_CHARACTER);
        const source = isMisread || options.encoding
          ? { digest: digestOf(`${digest ??= digestOf(bytes)} ${number}`), isMisread }
          : undefined;
        yield { newcomer: { ...newcomer, source }, share };
        continue;
      }
      const reason = read.ok ? "It has no moves." : read.failure.message;
      if (number === 1) firstReason = reason;
      else yield { skipped: { file, reason: `Game ${number}: ${reason}` } };
    }
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    yield { skipped: { file, reason: error.message } };
  }
  if (firstReason) yield { skipped: { file, reason: firstReason } };
}

/** What is wrong with a file is listed. What is wrong with the collection is thrown as a `Failure`. */
export function* importGames(
  database: Database,
  host: FileSource,
  paths: readonly string[],
  options: ImportOptions,
): Import {
  const report = { imported: 0, duplicates: 0, skipped: [] as SkippedFile[], misread: [] as string[] };
  const batch: Newcomer[] = [];
  let bytes = 0;
  const fileBatch = (): void => {
    const { added } = database.transaction("write", () => fileGames(database, batch));
    report.imported += added;
    report.duplicates += batch.length - added;
    batch.length = bytes = 0;
  };
  const files = filesAmong(host, paths, report.skipped);
  let share = 0;
  for (const [index, file] of files.entries()) {
    for (const { newcomer, skipped, share: within = 0 } of findsIn(host, file, options)) {
      share = Math.max(share, (index + within) / files.length);
      yield { share, games: report.imported + report.duplicates + batch.length };
      if (skipped) report.skipped.push(skipped);
      if (!newcomer) continue;
      if (newcomer.source?.isMisread && report.misread.at(-1) !== file) report.misread.push(file);
      batch.push(newcomer);
      bytes += BYTES_FOR_ROW + newcomer.text.length + newcomer.entries.byteLength;
      if (bytes >= BATCH_BYTES) fileBatch();
    }
  }
  if (batch.length > 0) fileBatch();
  return report;
}
