/**
 * Which games reach which positions. A row for each of a large database's seven million positions would be slow to
 * write, and slow to add up for an opening that most games share. So positions fall into buckets by their key, and a
 * batch of games adds one row of packed entries to each bucket. An entry holds all that the explorer counts by.
 */
import { isPass, PASS, type Pass, type Point } from "../../gomoku/board.ts";
import { type Game, historyOf, type Outcome } from "../../gomoku/game.ts";
import { RULE_SET_NAMES } from "../../gomoku/rules/rule_sets.ts";
import type { Database } from "../../host/host.ts";
import type { GameQuery } from "../../play/collection.ts";
import { type BoardSize, PositionHasher, type PositionKey } from "./position_key.ts";

/**
 * An entry is four little-endian words:
 * the key's low half; 11 more bits of the key, over 21 of the move number; the game's id; and, from the top, the rule
 * set (5 bits), the win length (4), whether it is for offline use only (1), the result (2) and the next move (20).
 */
const ENTRY_BYTES = 16;
/** Where in an entry the id is. */
const GAME = 8;
const PLY_BITS = 21;
const [RULES_AT, WIN_AT, OFFLINE_AT, RESULT_AT] = [27, 23, 22, 20];
const BUCKETS = 1 << 12;

/** A next move is a cell of the board in its standard orientation, or one of these. */
const NO_MOVE = (1 << RESULT_AT) - 1;
const PASSED = NO_MOVE - 1;
const RESULTS = [null, "black", "white", "draw"] as const;

const viewOf = ({ buffer, byteOffset, length }: Uint8Array): DataView => new DataView(buffer, byteOffset, length);

/** A game's entries, as words. Until the game has an id, that word holds the entry's bucket. */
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
    const { high, low, symmetries } = hasher.keyOf(move?.color ?? game.turn);
    let next = move ? PASSED : NO_MOVE;
    if (move && !isPass(move)) {
      for (const symmetry of symmetries) next = Math.min(next, hasher.cellOf(move, symmetry));
      hasher.add(move);
    }
    words[4 * ply] = low;
    words[4 * ply + 1] = high >>> PLY_BITS << PLY_BITS | ply;
    words[4 * ply + 2] = high % BUCKETS;
    words[4 * ply + 3] = facts | next;
  }
  return words;
}

/** `games` holds each game's entries by its id, in rising order. */
export function addBatch(database: Database, batch: number, games: ReadonlyMap<number, GameEntries>): void {
  const sizes = new Uint32Array(BUCKETS);
  for (const words of games.values()) {
    for (let at = 0; at < words.length; at += 4) sizes[words[at + 2]] += ENTRY_BYTES;
  }
  let total = 0;
  const ends = sizes.map((size) => (total += size) - size);
  const bytes = new Uint8Array(total);
  const view = viewOf(bytes);
  for (const [id, words] of games) {
    for (let at = 0; at < words.length; at += 4) {
      const offset = ends[words[at + 2]];
      ends[words[at + 2]] += ENTRY_BYTES;
      for (let word = 0; word < 4; word++) view.setUint32(offset + 4 * word, words[at + word], true);
      view.setUint32(offset + GAME, id, true);
    }
  }
  sizes.forEach((size, bucket) => {
    const end = ends[bucket];
    if (size > 0) {
      database.run("INSERT INTO positions VALUES (?, ?, ?)", batch, bucket, bytes.subarray(end - size, end));
    }
  });
}

export function removeFromBatch(database: Database, batch: number, id: number): void {
  const rows = database.rows<{ rowid: number; entries: Uint8Array }>(
    "SELECT rowid, entries FROM positions WHERE batch = ?",
    batch,
  );
  for (const { rowid, entries } of rows) {
    const view = viewOf(entries);
    const kept = entries.filter((_, at) => view.getUint32(at - at % ENTRY_BYTES + GAME, true) !== id);
    if (kept.length === 0) database.run("DELETE FROM positions WHERE rowid = ?", rowid);
    else if (kept.length < entries.length) {
      database.run("UPDATE positions SET entries = ? WHERE rowid = ?", kept, rowid);
    }
  }
}

/** How many games went on with a move, in the position's standard orientation, and ended so. */
export interface Sequel {
  readonly move: Point | Pass;
  readonly result: Outcome | null;
  readonly games: number;
}

/** The games that reach a position, the earliest added first, and after how many moves each does. */
export interface Reached {
  readonly ids: Int32Array;
  readonly plies: Int32Array;
  readonly sequels: readonly Sequel[];
}

/** `among` holds the ids of the only games to count. */
export function gamesReaching(
  database: Database,
  { high, low }: PositionKey,
  { rows, columns }: BoardSize,
  { settings: { rules, win } = {}, isOnline }: GameQuery,
  among?: ReadonlySet<number>,
): Reached {
  const mask = (rules ? 31 << RULES_AT : 0) | (win ? 15 << WIN_AT : 0) | (isOnline ? 1 << OFFLINE_AT : 0);
  const wanted = (rules ? RULE_SET_NAMES.indexOf(rules) << RULES_AT : 0) | (win ?? 0) << WIN_AT;
  const bucket = database.rows<{ entries: Uint8Array }>(
    "SELECT entries FROM positions WHERE bucket = ? ORDER BY batch",
    high % BUCKETS,
  );
  // Every game may match, and this runs too seldom to be compiled first, so the loop calls and allocates little.
  const most = bucket.reduce((sum, { entries }) => sum + entries.length / ENTRY_BYTES, 0);
  const [ids, plies] = [new Int32Array(most), new Int32Array(most)];
  const cells = rows * columns;
  /** By the next move's cell, or one past the last for a pass, and then by the result. */
  const counts = new Int32Array(4 * (cells + 1));
  const counted: number[] = [];
  let length = 0;
  for (const { entries } of bucket) {
    const words = new Int32Array(entries.buffer, entries.byteOffset, entries.length >> 2);
    for (let at = 0; at < words.length; at += 4) {
      const facts = words[at + 3];
      if (words[at] !== (low | 0) || (words[at + 1] ^ high) >>> PLY_BITS !== 0 || (facts & mask) !== wanted) continue;
      if (among && !among.has(words[at + 2])) continue;
      ids[length] = words[at + 2];
      plies[length++] = words[at + 1] & (1 << PLY_BITS) - 1;
      const next = facts & NO_MOVE;
      const slot = 4 * (next === PASSED ? cells : next) + (facts >> RESULT_AT & 3);
      if (next !== NO_MOVE && counts[slot]++ === 0) counted.push(slot);
    }
  }
  const sequels = counted.map((slot) => {
    const cell = slot >> 2;
    const move = cell === cells ? PASS : { row: Math.floor(cell / columns), column: cell % columns };
    return { move, result: RESULTS[slot & 3], games: counts[slot] };
  });
  return { ids: ids.subarray(0, length), plies: plies.subarray(0, length), sequels };
}
