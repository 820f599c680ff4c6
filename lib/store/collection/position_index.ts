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
import { PositionHasher, type PositionKey } from "./position_key.ts";

/**
 * An entry is four little-endian words:
 * the key's low half; 11 more bits of the key, over 21 of the move number; the game's id; and, from the top, the rule
 * set (5 bits), the win length (4), whether it is for offline use only (1), the result (2) and the next move (20).
 */
const ENTRY_BYTES = 16;
const [LOW, PLY, GAME, FACTS] = [0, 4, 8, 12];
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

/** Is told of a game that reaches a position after `ply` moves. `next` is for `nextMoveOf`. */
export type Visitor = (id: number, ply: number, next: number, result: Outcome | null) => void;

/** Visits the games that reach a position, the earliest added first. */
export function visitGames(
  database: Database,
  { high, low }: PositionKey,
  { settings: { rules, win } = {}, isOnline }: GameQuery,
  visit: Visitor,
): void {
  const mask = (rules ? 31 << RULES_AT : 0) | (win ? 15 << WIN_AT : 0) | (isOnline ? 1 << OFFLINE_AT : 0);
  const wanted = (rules ? RULE_SET_NAMES.indexOf(rules) << RULES_AT : 0) | (win ?? 0) << WIN_AT;
  const rows = database.rows<{ entries: Uint8Array }>(
    "SELECT entries FROM positions WHERE bucket = ? ORDER BY batch",
    high % BUCKETS,
  );
  for (const { entries } of rows) {
    const view = viewOf(entries);
    for (let at = 0; at + ENTRY_BYTES <= entries.length; at += ENTRY_BYTES) {
      if (view.getUint32(at + LOW, true) !== low) continue;
      const ply = view.getInt32(at + PLY, true);
      const facts = view.getInt32(at + FACTS, true);
      if ((ply ^ high) >>> PLY_BITS !== 0 || (facts & mask) !== wanted) continue;
      visit(
        view.getInt32(at + GAME, true),
        ply & (1 << PLY_BITS) - 1,
        facts & NO_MOVE,
        RESULTS[facts >> RESULT_AT & 3],
      );
    }
  }
}

/** In the position's standard orientation. There is none where the game ended. */
export function nextMoveOf(next: number, columns: number): Point | Pass | undefined {
  if (next === NO_MOVE) return undefined;
  return next === PASSED ? PASS : { row: Math.floor(next / columns), column: next % columns };
}
