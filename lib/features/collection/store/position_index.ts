/**
 * Which games reach which positions. A row for each of a large database's seven million positions would be slow to
 * write, and slow to add up for an opening that most games share. So positions fall into buckets by their key. A new
 * game's entries wait in a row of its own, and every thousand games or so are packed into one row for each bucket,
 * which takes too little time to keep another writer waiting. An entry holds all that the explorer counts by.
 */
import { isPass, PASS, type Pass, type Point } from "../../../gomoku/board.ts";
import { type Game, historyOf, type Outcome } from "../../../gomoku/game.ts";
import { RULE_SET_NAMES } from "../../../gomoku/rules/rule_sets.ts";
import type { Database } from "../../../host/host.ts";
import type { GameQuery } from "../model/collection.ts";
import { type BoardSize, PositionHasher, type PositionKey } from "../../../gomoku/symmetry.ts";

/**
 * An entry is four little-endian words:
 * the key's low half; 11 more bits of the key, over 21 of the move number; the game's id; and, from the top, the rule
 * set (5 bits), the win length (4), whether it is for offline use only (1), the result (2) and the next move (20).
 */
const ENTRY_BYTES = 16;
const PLY_BITS = 21;
const [RULES_AT, WIN_AT, OFFLINE_AT, RESULT_AT] = [27, 23, 22, 20];
const BUCKETS = 1 << 10;
const MOST_FRESH = { games: 1000, bytes: 1 << 20 };

/** A next move is a cell of the board in its standard orientation, or one of these. */
const NO_MOVE = (1 << RESULT_AT) - 1;
const PASSED = NO_MOVE - 1;
const RESULTS = [null, "black", "white", "draw"] as const;

const wordsOf = ({ buffer, byteOffset, length }: Uint8Array): Uint32Array =>
  new Uint32Array(buffer, byteOffset, length >> 2);
const bytesOf = ({ buffer, byteOffset, byteLength }: Uint32Array): Uint8Array =>
  new Uint8Array(buffer, byteOffset, byteLength);

/** A game's entries, as words. Until they are packed, the id's word holds the entry's bucket. */
export type GameEntries = Uint32Array;

export function entriesOf(game: Game, result: Outcome | null, isOfflineOnly: boolean): GameEntries {
  const { settings } = game;
  const history = historyOf(game);
  const hasher = new PositionHasher(settings, game.setup);
  const facts = RULE_SET_NAMES.indexOf(settings.rules) << RULES_AT | settings.win << WIN_AT |
    Number(isOfflineOnly) << OFFLINE_AT | RESULTS.indexOf(result) << RESULT_AT;
  // Two passes end a game in a position that it has had already.
  const count = history.length + Number(!(isPass(history.at(-1)) && isPass(history.at(-2))));
  const words = new Uint32Array(4 * count);
  for (let ply = 0; ply < count; ply++) {
    const move = history.at(ply);
    const key = hasher.keyOf(move?.color ?? game.turn);
    const { high, low } = key;
    let next = move ? PASSED : NO_MOVE;
    if (move && !isPass(move)) {
      next = hasher.standardCell(move, key);
      hasher.add(move);
    }
    words[4 * ply] = low;
    words[4 * ply + 1] = high >>> PLY_BITS << PLY_BITS | ply;
    words[4 * ply + 2] = high % BUCKETS;
    words[4 * ply + 3] = facts | next;
  }
  return words;
}

function freshGames(database: Database): { game: number; entries: Uint8Array }[] {
  return database.rows("SELECT game, entries FROM fresh_positions");
}

/** Packs are numbered from 0, and a pack's row for a bucket is at `pack * BUCKETS + bucket`. */
function packCount(database: Database): number {
  return database.rows<{ count: number }>(
    `SELECT coalesce(max(place) / ${BUCKETS} + 1, 0) AS count FROM positions`,
  )[0].count;
}

export function addEntries(database: Database, game: number, entries: GameEntries): void {
  database.run("INSERT INTO fresh_positions VALUES (?, ?)", game, bytesOf(entries));
}

/** Packs the fresh games, if there are enough of them. */
export function packEntries(database: Database): void {
  const [fresh] = database.rows<typeof MOST_FRESH>(
    "SELECT count(*) AS games, total(length(entries)) AS bytes FROM fresh_positions",
  );
  if (fresh.games < MOST_FRESH.games && fresh.bytes < MOST_FRESH.bytes) return;
  const games = freshGames(database).map(({ game, entries }) => ({ game, words: wordsOf(entries) }));
  const sizes = new Uint32Array(BUCKETS);
  for (const { words } of games) for (let at = 0; at < words.length; at += 4) sizes[words[at + 2]] += 4;
  let total = 0;
  const ends = sizes.map((size) => (total += size) - size);
  const packed = new Uint32Array(total);
  for (const { game, words } of games) {
    for (let at = 0; at < words.length; at += 4) {
      const offset = (ends[words[at + 2]] += 4) - 4;
      for (let word = 0; word < 4; word++) packed[offset + word] = word === 2 ? game : words[at + word];
    }
  }
  const pack = packCount(database);
  sizes.forEach((size, bucket) => {
    const entries = bytesOf(packed.subarray(ends[bucket] - size, ends[bucket]));
    if (size > 0) database.run("INSERT INTO positions VALUES (?, ?)", pack * BUCKETS + bucket, entries);
  });
  database.run("UPDATE games SET pack = ? WHERE id IN (SELECT game FROM fresh_positions)", pack);
  database.run("DELETE FROM fresh_positions");
}

export function removeFromPack(
  database: Database,
  pack: number,
  games: ReadonlySet<number>,
  buckets: Iterable<number> = new Array(BUCKETS).keys(),
): void {
  for (const bucket of buckets) {
    const place = pack * BUCKETS + bucket;
    for (const row of database.rows<{ entries: Uint8Array }>("SELECT entries FROM positions WHERE place = ?", place)) {
      const kept = wordsOf(row.entries).filter((_, at, words) => !games.has(words[at - at % 4 + 2]));
      database.run("UPDATE positions SET entries = coalesce(?, x'') WHERE place = ?", bytesOf(kept), place);
    }
  }
}

/** `entries` are those that the game was added with, whatever their result and rules. */
export function removeEntries(database: Database, game: number, entries: GameEntries): void {
  database.run("DELETE FROM fresh_positions WHERE game = ?", game);
  const [{ pack }] = database.rows<{ pack: number | null }>("SELECT pack FROM games WHERE id = ?", game);
  if (pack === null) return;
  removeFromPack(database, pack, new Set([game]), new Set(entries.filter((_, at) => at % 4 === 2)));
  database.run("UPDATE games SET pack = NULL WHERE id = ?", game);
}

/** How many games went on with a move, in the position's standard orientation, and ended so. */
export interface Sequel {
  readonly move: Point | Pass;
  readonly result: Outcome | null;
  readonly games: number;
}

/** The games that reach a position, and after how many moves each does. */
export interface Reached {
  readonly ids: Int32Array;
  readonly plies: Int32Array;
  readonly sequels: readonly Sequel[];
}

/** `counts` says of a game, by its id, whether it is wanted. */
export function gamesReaching(
  database: Database,
  { high, low }: PositionKey,
  { rows, columns }: BoardSize,
  { settings: { rules, win } = {}, isOnline }: GameQuery,
  counts?: (id: number) => boolean,
): Reached {
  const mask = (rules ? 31 << RULES_AT : 0) | (win ? 15 << WIN_AT : 0) | (isOnline ? 1 << OFFLINE_AT : 0);
  const wanted = (rules ? RULE_SET_NAMES.indexOf(rules) << RULES_AT : 0) | (win ?? 0) << WIN_AT;
  const bucket = high % BUCKETS;
  const places = Array.from({ length: packCount(database) }, (_, pack) => pack * BUCKETS + bucket);
  const lists = database.rows<{ game: number; entries: Uint8Array }>(
    "SELECT 0 AS game, entries FROM positions WHERE place IN (SELECT value FROM json_each(?))",
    `[${places}]`,
  ).concat(freshGames(database));
  // Every game may match, and this runs too seldom to be compiled first, so the loop calls and allocates little.
  const most = lists.reduce((sum, { entries }) => sum + entries.length / ENTRY_BYTES, 0);
  const [ids, plies] = [new Int32Array(most), new Int32Array(most)];
  const cells = rows * columns;
  /** By the next move's cell, or one past the last for a pass, and then by the result. */
  const tallies = new Int32Array(4 * (cells + 1));
  const counted: number[] = [];
  let length = 0;
  for (const { game, entries } of lists) {
    const words = new Int32Array(entries.buffer, entries.byteOffset, entries.length >> 2);
    for (let at = 0; at < words.length; at += 4) {
      const facts = words[at + 3];
      if (words[at] !== (low | 0) || (words[at + 1] ^ high) >>> PLY_BITS !== 0 || (facts & mask) !== wanted) continue;
      const id = game || words[at + 2];
      if ((game && words[at + 2] !== bucket) || (counts && !counts(id))) continue;
      ids[length] = id;
      plies[length++] = words[at + 1] & (1 << PLY_BITS) - 1;
      const next = facts & NO_MOVE;
      const slot = 4 * (next === PASSED ? cells : next) + (facts >> RESULT_AT & 3);
      if (next !== NO_MOVE && tallies[slot]++ === 0) counted.push(slot);
    }
  }
  const sequels = counted.map((slot) => {
    const cell = slot >> 2;
    const move = cell === cells ? PASS : { row: Math.floor(cell / columns), column: cell % columns };
    return { move, result: RESULTS[slot & 3], games: tallies[slot] };
  });
  return { ids: ids.subarray(0, length), plies: plies.subarray(0, length), sequels };
}
