/** The book in the store. */
import type { Bots } from "../../../bots.ts";
import { DatabaseFailure, Failure, ignoringFailure } from "../../../failure.ts";
import type { Analysis } from "../../../gomoku/advisor.ts";
import { type Game, historyOf, undo } from "../../../gomoku/game.ts";
import { gameOf } from "../../../gomoku/proof/position.ts";
import type { Proof } from "../../../gomoku/proof/proof.ts";
import type { Host } from "../../../host/host.ts";
import type { FileContent, SaveFormat } from "../../../records/formats.ts";
import { loadRecord } from "../../../records/load.ts";
import { malformed, MAX_RECORD_BYTES } from "../../../records/record.ts";
import { otherKindOf } from "../../../records/structure.ts";
import { parseLink } from "../../../records/text/link.ts";
import { type Watch } from "../../../session/timers.ts";
import { pacer } from "../../../turns.ts";
import { inBackground } from "../../../store/background.ts";
import { inBatches, type Step } from "../../../store/batches.ts";
import { FolderLedger } from "../../../store/ledger.ts";
import { versionOf } from "../../../store/schema.ts";
import { plural, printable } from "../../../text.ts";
import type { ImportRequest, ImportWatch, SkippedFile } from "../../collection/model/collection.ts";
import type { Journal } from "../../study/model/journal.ts";
import { storedJournal } from "../../study/store/rows.ts";
import type { Book, BookEntry, BookImport, Remark } from "../model/book.ts";
import { entryAt, findingsAt, NO_ENTRY } from "./entry.ts";
import { FACTS, factsAt, startFact, textsOf } from "./facts.ts";
import { BookPosition } from "./position.ts";
import { provingSteps, recordAnalysis, recordRemark } from "./recording.ts";
import { readingStep } from "./trees.ts";
import { mergingSteps, passUp, removeValue } from "./values.ts";

/** A smaller file is read sooner than a Worker starts. */
const LEAST_BYTES_FOR_WORKER = 16_000;
/** Of a proof's file, the positions nearest to its start. */
const MOST_PROVED = 200_000;

export class StoredBook implements Book {
  constructor(private readonly ledger: FolderLedger, private readonly host: Host, private readonly isOnline = false) {}

  entry(game: Game): BookEntry {
    return this.ledger.read((database) => entryAt(database, game, this.isOnline)) ?? NO_ENTRY;
  }

  findings(game: Game): BookEntry {
    return this.ledger.read((database) => findingsAt(database, game)) ?? NO_ENTRY;
  }

  record(game: Game, analysis: Analysis, isPartial = false): Promise<void> {
    return this.ledger.transact((database) => recordAnalysis(database, game, analysis, isPartial));
  }

  async addProof(proof: Proof, game: Game, most: number): Promise<number> {
    let count = 0;
    await inBatches(this.ledger, provingSteps(proof, game, most).map((step) => (count++, step)));
    return Math.max(0, count - 1);
  }

  remark(game: Game, remark: Remark): Promise<void> {
    return this.ledger.transact((database) => recordRemark(database, game, remark));
  }

  async forget(game: Game, isBranch: boolean): Promise<number> {
    const { ledger } = this;
    const [{ walk }, keys, pause] = [await import("./export.ts"), new Set<number>(), pacer()];
    for (const _ of walk(ledger.database, game, keys).take(isBranch ? Infinity : 1)) await pause();
    const last = historyOf(game).at(-1);
    const before = last && BookPosition.of(undo(game));
    const steps = [...keys].reverse().map((key): Step => (database) => {
      database.run("DELETE FROM book_facts WHERE key = ?", key);
      passUp(database, removeValue(database, key));
    });
    const unlink: Step = (database) => {
      if (before) {
        database.run(
          `DELETE FROM book_facts WHERE key = ? AND kind = ${FACTS.move} AND cell = ?`,
          before.key,
          before.cellOf(last),
        );
      } // What followed it must still be found by an export.
      else database.run("DELETE FROM book_facts WHERE key = 0 AND text = ?", startFact(game).text);
    };
    await inBatches(ledger, [...steps, ...isBranch ? [unlink] : []].values());
    return keys.size;
  }

  async readStudies(open?: { readonly id: string; readonly journal: Journal }, signal?: AbortSignal): Promise<void> {
    const { ledger } = this;
    const due = ledger.read((database) =>
      database.rows<{ uid: string }>(
        "SELECT uid FROM studies WHERE NOT is_indexed AND number NOT NULL ORDER BY uid = ? DESC",
        open?.id ?? "",
      )
    ) ?? [];
    const steps = due.values().map(({ uid }) => {
      const journal = uid === open?.id ? open.journal : ledger.read((database) => storedJournal(database, uid));
      return journal && readingStep(uid, journal);
    });
    if (due.length > 0) await inBatches(ledger, steps, { signal }).catch(ignoringFailure);
  }

  starts(): Game[] {
    const links = this.ledger.read((database) => textsOf(factsAt(database, 0), FACTS.start)) ?? [];
    return links.sort((first, second) => first.length - second.length).map((link) => loadRecord(parseLink(link)).game);
  }

  async import(
    bots: Bots,
    { paths, bytes: given, ...options }: ImportRequest,
    watch: Partial<Watch> = {},
  ): Promise<BookImport> {
    const total = { positions: 0, skipped: [] as SkippedFile[], noted: [] as SkippedFile[] };
    const files = given
      ? paths
      : (await import("../../collection/store/import.ts")).filesAmong(this.host, paths, total.skipped);
    for (const [index, file] of files.entries()) {
      const onProgress = (share: number, count: number): void =>
        watch.onProgress?.((index + share) / files.length, plural(total.positions + count, "position"));
      try {
        if (watch.signal?.aborted) break;
        const request = { ...options, paths: [file], bytes: given ?? this.host.readFile(file, MAX_RECORD_BYTES) };
        const { positions, skipped = [], noted = [] } = await this.takeIn(bots, request, onProgress, watch.signal);
        total.positions += positions;
        total.skipped.push(...skipped);
        total.noted.push(...noted);
      } catch (error) {
        if (
          !(error instanceof Failure) || (error instanceof DatabaseFailure && !error.message.includes(printable(file)))
        ) throw error;
        total.skipped.push({ file, reason: error.message });
      }
    }
    return total;
  }

  async export(
    starts: readonly Game[],
    format: SaveFormat,
    watch?: Partial<Watch>,
  ): Promise<FileContent & { positions: number }> {
    await this.readStudies();
    return (await import("./export.ts")).exportBook(this.ledger.database, starts, format, watch);
  }

  private async takeIn(
    bots: Bots,
    request: ImportRequest & { readonly bytes: Uint8Array },
    onProgress: (share: number, positions: number) => void,
    signal?: AbortSignal,
  ): Promise<Pick<BookImport, "positions"> & Partial<BookImport>> {
    const [{ ledger, host }, { bytes, paths: [file] }] = [this, request];
    if (otherKindOf(bytes) === "an SQLite database") {
      const backup = ledger.folder.openImage(file, bytes);
      try {
        versionOf(backup);
        await inBatches(ledger, mergingSteps(backup), { signal });
        return backup.rows<{ positions: number }>(
          "SELECT count(*) AS positions FROM (SELECT key FROM book_values UNION SELECT key FROM book_facts WHERE key)",
        )[0];
      } finally {
        backup.close();
      }
    }
    if (/"winner"\s*:[^]*"parts"\s*:/.test(new TextDecoder().decode(bytes.subarray(0, 4096)))) {
      const proof = await checkedProof(bots, host.cores, new TextDecoder().decode(bytes), onProgress);
      return { positions: await this.addProof(proof, gameOf(proof, proof.root), MOST_PROVED) };
    }
    const watch: ImportWatch = { signal, onProgress: ({ share, games }) => onProgress(share, games) };
    const elsewhere = bytes.length >= LEAST_BYTES_FOR_WORKER &&
      inBackground<BookImport>(host, ledger, { job: "book", request }, watch);
    const imported = await (elsewhere || (await import("./import.ts")).importFacts(ledger, request, watch));
    ledger.hasWritten ||= ledger.isOnFile;
    return imported;
  }
}

/** A file is no proof until the checker has passed it. */
async function checkedProof(
  bots: Bots,
  cores: number,
  text: string,
  onProgress: (share: number, positions: number) => void,
): Promise<Proof> {
  const [{ readProof }, { checkProof }] = await Promise.all([
    import("../../../gomoku/proof/file.ts"),
    import("../../../gomoku/proof/check/verify.ts"),
  ]);
  const [proof, provers] = [readProof(text), (await bots.prover()).provers(cores)];
  try {
    const { fault } = await checkProof(proof, provers.map(({ check }) => check), (share) => onProgress(share, 0));
    if (fault !== null) throw malformed(fault);
    return proof;
  } finally {
    for (const prover of provers) prover.close();
  }
}
