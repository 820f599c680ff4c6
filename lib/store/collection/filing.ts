/** Putting games into the collection, each once, and taking them out. */
import { createHash } from "node:crypto";
import { formatMove } from "../../gomoku/coordinates.ts";
import { type Game, historyOf, type Outcome } from "../../gomoku/game.ts";
import type { Settings } from "../../gomoku/settings.ts";
import type { GameTree, TreeNode } from "../../gomoku/tree.ts";
import type { Database } from "../../host/host.ts";
import type { LoadedRecord } from "../../records/load.ts";
import { saveOf } from "../../records/save.ts";
import { fitsSgf } from "../../records/sgf_letters.ts";
import { writeRecord } from "../../records/write.ts";
import { printable } from "../../text.ts";
import { nameKey } from "./names.ts";
import { addBatch, entriesOf, type GameEntries, removeFromBatch } from "./position_index.ts";

/** Where a game comes from: play in Fives, a file, or a file whose terms forbid showing it online. */
export type Provenance = "played" | "imported" | "offline-only";

/** A row of `games`, but for its id and batch. */
interface GameRow extends Pick<Settings, "win" | "rules"> {
  readonly black: string | null;
  readonly white: string | null;
  readonly result: Outcome | null;
  readonly moves: number;
  readonly event: string | null;
  readonly date: string | null;
  readonly height: number;
  readonly width: number;
  readonly line: Uint8Array;
  readonly black_key: string;
  readonly white_key: string;
  readonly day: string;
  readonly is_size_guessed: number;
  readonly are_rules_guessed: number;
  readonly is_offline_only: number;
  readonly is_imported: number;
  readonly notes: number;
}

/** A game with all worked out that can be before the collection is locked. */
export interface Newcomer {
  readonly row: GameRow;
  readonly text: string;
  readonly entries: GameEntries;
  /** Where the charset is in doubt: tells this game of this file, whatever its names were read as. */
  readonly source?: { readonly digest: Uint8Array; readonly isMisread: boolean };
}

const DIGEST_BYTES = 12;
const LONGEST_LISTED_TEXT = 200;

export function digestOf(content: string | Uint8Array): Uint8Array {
  return createHash("sha256").update(content).digest().subarray(0, DIGEST_BYTES);
}

function lineOf(game: Game): Uint8Array {
  const setup = game.setup.map((stone) => stone.color + formatMove(stone)).sort();
  const history = historyOf(game);
  return digestOf(`${setup} ${history[0]?.color ?? game.turn} ${history.map(formatMove)}`);
}

/** How much a tree holds besides its main line: the nodes of its variations, and whatever is said anywhere. */
function countNotes({ header, root }: GameTree, moves: number): number {
  let count = Number(Boolean(header.comment)) - moves - 1;
  const pending: TreeNode[] = [root];
  for (let node; (node = pending.pop()); count++) {
    for (const key in node) if (key !== "move" && key !== "children" && node[key as keyof TreeNode]) count++;
    for (const child of node.children) pending.push(child);
  }
  return count;
}

/** `stated` holds those of the settings that were not guessed. */
export function newcomerOf(
  { tree, game }: Omit<LoadedRecord, "notes">,
  provenance: Provenance,
  stated: Partial<Settings> = game.settings,
): Newcomer {
  const { header } = tree;
  const { rows, columns, win, rules } = game.settings;
  const listed = (text = ""): string | null => printable(text.slice(0, LONGEST_LISTED_TEXT)).trim() || null;
  const moves = historyOf(game).length;
  const result = game.outcome ?? header.result ?? null;
  const notes = countNotes(tree, moves);
  const row: GameRow = {
    black: listed(header.names?.black),
    white: listed(header.names?.white),
    result,
    moves,
    event: listed(header.event),
    date: listed(header.date),
    height: rows,
    width: columns,
    win,
    rules,
    line: lineOf(game),
    black_key: nameKey(header.names?.black),
    white_key: nameKey(header.names?.white),
    day: (header.date ?? "").replace(/\D/g, "").slice(0, 8),
    is_size_guessed: Number(stated.rows === undefined),
    are_rules_guessed: Number(stated.rules === undefined),
    is_offline_only: Number(provenance === "offline-only"),
    is_imported: Number(provenance !== "played"),
    notes,
  };
  // Writing a tree plays its game over again, which would double the time that a database of bare games takes.
  const text = notes === 0
    ? JSON.stringify(saveOf(game, header))
    : writeRecord(tree, fitsSgf(game.settings) ? "sgf" : "json").text;
  return { row, text, entries: entriesOf(game, result, provenance === "offline-only") };
}

interface Twin extends Pick<GameRow, "notes" | "is_imported"> {
  readonly id: number;
  /** Whether the newcomer's record could stand for it without making the lists or the index untrue. */
  readonly is_alike: number;
}

/** The stored game that this one is: it has the same moves, and nothing that both of them state differs. */
function twinOf(database: Database, row: GameRow): Twin | undefined {
  const { line, black_key, white_key, day, result, height, width, win, rules } = row;
  const [hasSize, hasRules] = ["(height = ?6 AND width = ?7)", "(win = ?8 AND rules = ?9)"];
  const hasNames = "(black_key = ?2 AND white_key = ?3)";
  const conditions = [
    "line = ?1",
    ...black_key || white_key || day ? [hasNames] : [],
    ...day ? ["day IN (?4, '')"] : [],
    ...result ? ["(result IS NULL OR result = ?5)"] : [],
    ...row.is_size_guessed ? [] : [`(is_size_guessed OR ${hasSize})`],
    ...row.are_rules_guessed ? [] : [`(are_rules_guessed OR ${hasRules})`],
  ];
  return database.rows<Twin>(
    `SELECT id, notes, is_imported, ${hasNames} AND result IS ?5 AND ${hasSize} AND ${hasRules} AS is_alike
     FROM games WHERE ${conditions.join(" AND ")} LIMIT 1`,
    ...[line, black_key, white_key, day, result, height, width, win, rules],
  )[0];
}

/** Bytes, since SQLite ends a text at a NUL. */
const bytesOf = (text: string): Uint8Array => new TextEncoder().encode(text);

/** A second copy of a game may bring variations and comments that the first lacked. */
function merge(database: Database, twin: Twin, { row, text }: Newcomer): void {
  if (row.is_offline_only) return;
  if (row.is_imported && !twin.is_imported) database.run("UPDATE games SET is_imported = 1 WHERE id = ?", twin.id);
  if (row.notes <= twin.notes || !twin.is_alike) return;
  database.run("UPDATE games SET notes = ? WHERE id = ?", row.notes, twin.id);
  database.run("UPDATE records SET text = ? WHERE id = ?", bytesOf(text), twin.id);
}

/** The id of the same game as it was once misread. It takes the newcomer's text, unless that is misread too. */
function mend(database: Database, { row, text, source }: Newcomer): number | undefined {
  const [known] = !source ? [] : database.rows<{ id: number }>(
    "SELECT id FROM misread JOIN games ON id = game WHERE source = ? AND line = ?",
    ...[source.digest, row.line],
  );
  if (!known || source!.isMisread) return known?.id;
  database.run(
    "UPDATE games SET black = ?, white = ?, black_key = ?, white_key = ?, event = ?, date = ? WHERE id = ?",
    ...[row.black, row.white, row.black_key, row.white_key, row.event, row.date, known.id],
  );
  database.run("UPDATE records SET text = ? WHERE id = ?", bytesOf(text), known.id);
  return known.id;
}

/** Within a transaction, adds the games that are not there yet, as one batch. It gives the id of each. */
export function fileGames(database: Database, newcomers: readonly Newcomer[]): { ids: number[]; added: number } {
  const [{ batch }] = database.rows<{ batch: number }>(
    "SELECT coalesce(max(seq), 0) + 1 AS batch FROM sqlite_sequence",
  );
  const columns = Object.keys(newcomers[0]?.row ?? {});
  const insert = `INSERT INTO games (batch, ${columns}) VALUES (?${", ?".repeat(columns.length)})`;
  const added = new Map<number, GameEntries>();
  const ids = newcomers.map((newcomer) => {
    const { row, text, entries, source } = newcomer;
    const mended = mend(database, newcomer);
    if (mended) return mended;
    const twin = twinOf(database, row);
    if (twin) {
      merge(database, twin, newcomer);
      return twin.id;
    }
    const id = database.run(insert, batch, ...Object.values(row));
    database.run("INSERT INTO records VALUES (?, ?)", id, bytesOf(text));
    database.run("INSERT OR IGNORE INTO boards VALUES (?, ?)", row.height, row.width);
    if (source?.isMisread) database.run("INSERT OR REPLACE INTO misread VALUES (?, ?)", source.digest, id);
    added.set(id, entries);
    return id;
  });
  addBatch(database, batch, added);
  return { ids, added: added.size };
}

/** Within a transaction, removes a game unless it was imported, or is still one of the user's finished games. */
export function removeIfUnclaimed(database: Database, id: number): void {
  const [game] = database.rows<{ batch: number }>(
    "SELECT batch FROM games WHERE id = ?1 AND NOT is_imported AND NOT EXISTS (SELECT 1 FROM played WHERE game = ?1)",
    id,
  );
  if (!game) return;
  removeFromBatch(database, game.batch, id);
  for (const table of ["games", "records"]) database.run(`DELETE FROM ${table} WHERE id = ?`, id);
}
