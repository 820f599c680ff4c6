/** A game's place in the collection: its row, its tree and its positions. */
import { type Color, distanceBetween } from "../../../gomoku/board.ts";
import { formatMove } from "../../../gomoku/coordinates.ts";
import { type Game, historyOf, type Outcome } from "../../../gomoku/game.ts";
import { namedOpening } from "../../../gomoku/opening/names.ts";
import type { Settings } from "../../../gomoku/settings.ts";
import { type GameTree, givenMovesOf } from "../../../gomoku/tree.ts";
import type { Database } from "../../../host/host.ts";
import { scramble } from "../../../random.ts";
import { NATIVE_NAMES } from "../../../records/record.ts";
import { formatTree, parseTree } from "../../../store/tree_text.ts";
import { printable } from "../../../text.ts";
import { nameKey } from "../model/names.ts";
import { addEntries, entriesOf, type GameEntries, packEntries } from "./position_index.ts";

/** What a record did not state. */
export interface Guesses {
  readonly is_size_guessed: number;
  readonly are_rules_guessed: number;
}

/** The columns of `games` that only a finished or an imported game of Gomoku has. */
export interface GameRow extends Pick<Settings, "win" | "rules">, Guesses {
  readonly black: string | null;
  readonly white: string | null;
  readonly result: Outcome | null;
  readonly moves: number;
  readonly event: string | null;
  readonly date: string | null;
  readonly height: number;
  readonly width: number;
  /** The fingerprint of its stones and moves. */
  readonly line: number;
  readonly black_key: string;
  readonly white_key: string;
  readonly black_native: string;
  readonly white_native: string;
  readonly day: string;
  readonly is_offline_only: number;
  readonly opening: string;
  /** The key that its review has, or will have. */
  readonly review: number;
}

/** All that can be worked out before the store is locked. */
export interface Listing {
  readonly row: GameRow;
  readonly text: string;
  readonly entries: GameEntries;
}

const LONGEST_LISTED_TEXT = 200;
const NO_GUESSES: Guesses = { is_size_guessed: 0, are_rules_guessed: 0 };

/** 53 bits that tell one text from another. It is stored: keep it so. */
export function fingerprintOf(text: string): number {
  let [high, low] = [1, 2];
  for (let index = 0; index < text.length; index++) {
    high = scramble(high + text.charCodeAt(index));
    low = scramble(low ^ text.charCodeAt(index)) + 1 | 0;
  }
  return (high >>> 11) * 2 ** 32 + (low >>> 0);
}

function lineOf(game: Game): number {
  const setup = game.setup.map((stone) => stone.color + formatMove(stone)).sort();
  const history = historyOf(game);
  return fingerprintOf(`${setup} ${history[0]?.color ?? game.turn} ${history.map(formatMove)}`);
}

/** Names all that a review depends on, so that a game finds its review whether it comes from a file or the store. */
export function reviewKeyOf({ header }: GameTree, game: Game): number {
  const { rows, columns, win, rules } = game.settings;
  return fingerprintOf(
    `${[lineOf(game), rows, columns, win, rules, givenMovesOf(header), game.outcome ?? header.result]}`,
  );
}

function openingOf(game: Game): string {
  const named = game.settings.rules === "renju" && namedOpening(game);
  if (named) return named.name;
  const [first, second] = game.moves;
  if (game.setup.length > 0 || !second || distanceBetween(first, second) > 1) return "Other";
  return first.row === second.row || first.column === second.column ? "Direct" : "Indirect";
}

/** Lets a game that goes on be found by its players and rules. */
export function makeSearchable(
  database: Database,
  game: number,
  { header: { names }, start: { settings } }: GameTree,
): void {
  database.run(
    "UPDATE games SET black_key = ?, white_key = ?, black_native = '', white_native = '', rules = ? WHERE id = ?",
    ...[nameKey(names?.black), nameKey(names?.white), settings.rules, game],
  );
}

/** `game` is where the record's main line ends. */
export function listingOf(tree: GameTree, game: Game, guesses = NO_GUESSES): Listing {
  const { names, event, date, result: stated, isOfflineOnly = false } = tree.header;
  const { rows, columns, win, rules } = game.settings;
  const listed = (text = ""): string | null => printable(text.slice(0, LONGEST_LISTED_TEXT)).trim() || null;
  const nativeKey = (color: Color): string =>
    nameKey(tree.root.properties?.find(([name]) => name === NATIVE_NAMES[color])?.[1]);
  const result = game.outcome ?? stated ?? null;
  const row: GameRow = {
    black: listed(names?.black),
    white: listed(names?.white),
    result,
    moves: historyOf(game).length,
    event: listed(event),
    date: listed(date),
    height: rows,
    width: columns,
    win,
    rules,
    line: lineOf(game),
    black_key: nameKey(names?.black),
    white_key: nameKey(names?.white),
    black_native: nativeKey("black"),
    white_native: nativeKey("white"),
    day: (date ?? "").replace(/\D/g, "").slice(0, 8),
    is_size_guessed: guesses.is_size_guessed,
    are_rules_guessed: guesses.are_rules_guessed,
    is_offline_only: Number(isOfflineOnly),
    opening: openingOf(game),
    review: reviewKeyOf(tree, game),
  };
  return { row, text: formatTree(tree), entries: entriesOf(game, result, isOfflineOnly) };
}

/** Gives the new game's number, which is the one that is asked for if that is free. */
export function addGame(database: Database, uid: string, number?: number): number {
  return database.run(
    "INSERT INTO games (id, uid) VALUES ((SELECT ?1 WHERE NOT EXISTS (SELECT 1 FROM games WHERE id = ?1)), ?2)",
    ...[number ?? null, uid],
  );
}

export function storedText(database: Database, game: number): string | undefined {
  return database.rows<{ text: string }>("SELECT text FROM game_trees WHERE game = ?", game)[0]?.text;
}

export function storedTree(database: Database, game: number): GameTree | undefined {
  const text = storedText(database, game);
  return text === undefined ? undefined : parseTree(text);
}

export function writeTree(database: Database, game: number, tree: GameTree | string): void {
  database.run(
    "INSERT INTO game_trees VALUES (?1, 0, ?2) ON CONFLICT DO UPDATE SET revision = revision + 1, text = ?2",
    ...[game, typeof tree === "string" ? tree : formatTree(tree)],
  );
}

/** All of a listing but its positions. */
export function writeRow(database: Database, game: number, { row, text }: Listing): void {
  const columns = Object.keys(row).map((column) => `${column} = ?`);
  database.run(`UPDATE games SET ${columns} WHERE id = ?`, ...Object.values(row), game);
  database.run("INSERT OR IGNORE INTO boards VALUES (?, ?)", row.height, row.width);
  writeTree(database, game, text);
}

/** The game must have no entries among the positions. Whoever lists many packs them afterwards. */
export function list(database: Database, game: number, listing: Listing, { packs = true } = {}): void {
  writeRow(database, game, listing);
  addEntries(database, game, listing.entries);
  if (packs) packEntries(database);
}
