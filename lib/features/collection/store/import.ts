/** Takes files, folders and whole databases into the collection. */
import { Failure, type Note } from "../../../failure.ts";
import { digestOf } from "../../../host/digest.ts";
import type { Database, FileSource } from "../../../host/host.ts";
import { readGames } from "../../../records/read.ts";
import { malformed, MAX_RECORD_BYTES } from "../../../records/record.ts";
import { inBatches, type Step } from "../../../store/batches.ts";
import { plural } from "../../../text.ts";
import type { Ledger } from "../../game_store.ts";
import type { ImportOptions, ImportReport, ImportRequest, ImportWatch, SkippedFile } from "../model/collection.ts";
import { importNumbered } from "./bin.ts";
import { type Filed, fileGame, type Newcomer, newcomerOf } from "./filing.ts";

const utf8 = new TextDecoder("utf-8", { ignoreBOM: true });

/** Hidden files are left out of a folder, and a folder that links lead to twice is walked once. */
export function filesAmong(host: FileSource, paths: readonly string[], skipped: SkippedFile[]): string[] {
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
        (isFolder ? pending : files).push(path === "." ? name : `${path.replace(/[/\\]$/, "")}/${name}`);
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
): Generator<{ newcomer?: Newcomer; skipped?: SkippedFile; notes?: readonly Note[]; share?: number }> {
  // Only the second game shows that the first needs its number.
  let first: Failure | undefined;
  const skip = ({ message, remedy }: Failure): { skipped: SkippedFile } => ({
    skipped: { file, reason: { message, remedy } },
  });
  try {
    const bytes = host.readFile(file, MAX_RECORD_BYTES);
    // As text, since migrated stores have the names that were made so.
    let digest: string | undefined;
    for (const read of readGames(bytes, { ...options, name: file })) {
      const { number } = read;
      if (first) yield skip(first.about("Game 1"));
      first = undefined;
      if (read.ok && read.parsed.large) {
        const problem = `It is a library of ${plural(read.parsed.large.nodes, "node")}, not a game.`;
        throw new Failure("outside", problem, { code: "book" });
      }
      if (read.ok && read.record.tree.root.children.length + read.record.game.setup.length > 0) {
        const { settings, share } = read.parsed;
        const { rows = settings.rows, rules = settings.rules } = options.overrides ?? {};
        const guesses = { is_size_guessed: Number(rows === undefined), are_rules_guessed: Number(rules === undefined) };
        const newcomer = newcomerOf(read.record.tree, read.record.game, guesses);
        const isInDoubt = newcomer.isMisread || options.encoding || !settings.rows || !settings.rules;
        const source = isInDoubt ? digestOf(`${digest ??= utf8.decode(digestOf(bytes))} ${number}`).toHex() : undefined;
        yield { newcomer: { ...newcomer, source }, notes: read.parsed.notes, share };
        continue;
      }
      const failure = read.ok ? malformed("It has no moves.") : read.failure;
      if (number === 1) first = failure;
      else yield skip(failure.about(`Game ${number}`));
    }
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    yield skip(error);
  }
  if (first) yield skip(first);
}

/** What is wrong with a file is listed. What is wrong with the store is thrown as a `Failure`. */
export async function importGames(
  ledger: Ledger,
  host: FileSource,
  { paths, bytes, number, ...options }: ImportRequest,
  { signal, onProgress }: ImportWatch = {},
): Promise<ImportReport> {
  const source = bytes ? { readFile: () => bytes, listFolder: () => undefined } : host;
  const counts: Record<Filed, number> = { added: 0, known: 0, annotated: 0, corrected: 0 };
  const [skipped, misread, guesses] = [[] as SkippedFile[], new Set<string>(), {} as Record<string, number>];
  const noted = new Map<string, SkippedFile>();
  const progress = { share: 0, games: 0 };
  // Files that a browser sends from a folder have its name before their own.
  const [name, time] = [bytes ? paths[0].replace(/\/.*/, "") : paths.join(", ").slice(0, 200), Date.now()];
  function count({ row }: Newcomer, filed: Filed): void {
    counts[filed]++;
    const guessed = [row.are_rules_guessed && row.rules, row.is_size_guessed && `${row.height}x${row.width}`];
    for (const guess of guessed) if (guess && filed === "added") guesses[guess] = (guesses[guess] ?? 0) + 1;
  }
  function take(database: Database, newcomer: Newcomer): () => void {
    const { uid, filed } = fileGame(database, newcomer);
    if (filed !== "added") return () => count(newcomer, filed);
    const own = number ?? importNumbered(database, name, time);
    database.run("UPDATE games SET import = ? WHERE uid = ?", own, uid);
    return () => (number = own, count(newcomer, filed));
  }

  function* steps(): Generator<Step | undefined> {
    const files = filesAmong(source, paths, skipped);
    for (const [index, file] of files.entries()) {
      for (const { newcomer, share = 0, ...found } of findsIn(source, file, options)) {
        progress.share = Math.max(progress.share, (index + share) / files.length);
        if (found.skipped) skipped.push(found.skipped);
        const reason = found.notes?.find((note) => typeof note === "string");
        if (reason && !noted.has(file)) noted.set(file, { file, reason });
        if (newcomer?.isMisread) misread.add(file);
        if (newcomer) progress.games++;
        yield newcomer && ((database) => take(database, newcomer));
      }
    }
  }
  await inBatches(ledger, steps(), { signal, onPause: () => onProgress?.({ ...progress }) });
  const { added: imported, known, annotated, corrected } = counts;
  return {
    number,
    imported,
    duplicates: known + annotated + corrected,
    annotated,
    corrected,
    guesses,
    skipped,
    noted: [...noted.values()],
    misread: [...misread],
  };
}
