import { Failure, type Note } from "../../../failure.ts";
import { opponent } from "../../../gomoku/board.ts";
import { createGame } from "../../../gomoku/game.ts";
import { setUpGame } from "../../../gomoku/setup.ts";
import { isMisread } from "../../../gomoku/tree_merge.ts";
import { type PositionRecord, readPositions } from "../../../records/rapfi/database.ts";
import { readGames } from "../../../records/read.ts";
import { malformed } from "../../../records/record.ts";
import { isPositionDatabase } from "../../../records/structure.ts";
import { inBatches } from "../../../store/batches.ts";
import type { ImportRequest, ImportWatch, SkippedFile } from "../../collection/model/collection.ts";
import type { Ledger } from "../../game_store.ts";
import type { BookImport } from "../model/book.ts";
import { addingSteps, type Fact, FACTS, formatClaim, startFact } from "./facts.ts";
import { BookPosition, NO_CELL } from "./position.ts";
import { factsOfTree } from "./trees.ts";

/** Takes a library, a record, a Rapfi database or the book of a backup into the book. */

function* factsOfDatabase(read: () => Iterable<PositionRecord>, onPosition: () => void): Generator<Fact> {
  const positionOf = ({ settings, stones, turn }: PositionRecord): BookPosition =>
    new BookPosition(settings, stones, turn);
  const keys = new Set(Iterator.from(read()).map((record) => positionOf(record).key));
  for (const record of read()) {
    const { settings, stones, turn, comment, labels, claim } = record;
    const position = positionOf(record);
    const [{ key }, mover] = [position, opponent(turn)];
    onPosition();
    yield { key, kind: FACTS.claim, cell: NO_CELL, text: formatClaim(claim) };
    if (comment) yield { key, kind: FACTS.comment, cell: NO_CELL, text: comment };
    for (const label of labels) yield { key, kind: FACTS.move, cell: position.cellOf(label), text: label.text };
    // The file has positions and no moves, so the ways to each are looked for.
    const lasts = stones.filter((stone) =>
      stone.color === mover && (stones.length === 1 || keys.has(position.keyWith(stone, mover, -1)))
    );
    for (const last of lasts) {
      const before = new BookPosition(settings, stones.filter((stone) => stone !== last), mover);
      yield { key: before.key, kind: FACTS.move, cell: before.cellOf(last), text: "" };
    }
    const start = stones.length <= 1 && turn === (stones.length === 0 ? "black" : "white")
      ? createGame(settings)
      : lasts.length === 0 && setUpGame(settings, stones, turn);
    if (start && !("code" in start)) yield startFact(start);
  }
}

/** What is wrong with the file is listed. What is wrong with the store is thrown as a `Failure`. */
export async function importFacts(
  ledger: Ledger,
  request: ImportRequest,
  { signal, onProgress }: ImportWatch = {},
): Promise<BookImport> {
  const { paths: [file], bytes = new Uint8Array(), encoding, overrides } = request;
  const [skipped, noted] = [[] as SkippedFile[], new Map<string, SkippedFile>()];
  let [positions, expected, gathered, written] = [0, 1, 0, 0];
  const onPosition = (): number => positions++;
  const note = (reason: Note): unknown => noted.set(JSON.stringify(reason), { file, reason });

  function* facts(): Generator<Fact> {
    if (isPositionDatabase(bytes, file.toLowerCase())) {
      const { count, records } = readPositions(bytes, encoding);
      expected = count;
      return yield* factsOfDatabase(records, onPosition);
    }
    for (const read of readGames(bytes, { name: file, encoding, overrides })) {
      if (!read.ok) skipped.push({ file, reason: read.failure.about(`Game ${read.number}`).message });
      // Their terms forbid showing the games online, and the book cannot tell its lines apart.
      else if (read.record.tree.header.isOfflineOnly) {
        throw malformed("It is from renju.net. Import it as games, for the explorer.");
      } else {
        expected = read.parsed.large?.nodes ?? positions / (read.parsed.share ?? 1);
        read.record.notes.filter((said) => typeof said === "string" || said.remedy?.code !== "charset").forEach(note);
        yield* factsOfTree(read.record.tree, onPosition);
      }
    }
  }

  /** A text that could not be read is left out, since it would stay beside the right one. */
  function* readable(): Generator<Fact> {
    try {
      for (const fact of facts()) {
        const isRead = !isMisread(fact.text);
        if (!isRead) {
          note({ message: "Some of its text could not be read, and is left out.", remedy: { code: "import-charset" } });
        }
        if (isRead || fact.kind === FACTS.move) gathered++, yield isRead ? fact : { ...fact, text: "" };
      }
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      skipped.push({ file, reason: { message: error.message, remedy: error.remedy } });
    }
  }

  const onPause = (): void =>
    onProgress?.({
      share: Math.min(1, positions / Math.max(1, expected)) * (1 + 2 * written / Math.max(1, gathered)) / 3,
      games: positions,
    });
  await inBatches(ledger, addingSteps(readable(), (count) => written += count), { signal, onPause });
  return { positions, skipped, noted: [...noted.values()].slice(0, MOST_NOTES) };
}

const MOST_NOTES = 5;
