/** Putting games from elsewhere into the collection: each once, with the notes of all its copies. */
import { Failure } from "../../../failure.ts";
import { type Game, rewind } from "../../../gomoku/game.ts";
import type { Settings } from "../../../gomoku/settings.ts";
import { type GameTree, mainGame } from "../../../gomoku/tree.ts";
import { isMisread, mergeTrees } from "../../../gomoku/tree_merge.ts";
import type { Database } from "../../../host/host.ts";
import { Fields } from "../../../records/save/fields.ts";
import { loadRecord } from "../../../records/load.ts";
import { parseSave, saveOfTree } from "../../../records/save/save.ts";
import { addAlias, resolved } from "../../../store/schema.ts";
import { digestName, editedTree, isStudied } from "../../study/store/rows.ts";
import { parseTree } from "../../../store/tree_text.ts";
import { addGame, type GameRow, type Guesses, list, type Listing, listingOf, storedText } from "./listing.ts";
import { entriesOf, removeEntries } from "./position_index.ts";

export interface Newcomer extends Listing {
  readonly tree: GameTree;
  /** The digest of its tree, which the study of its file has too; or the uid that it has in another store. */
  readonly uid: string;
  /** Its number in another store, which it keeps if that is free. */
  readonly number?: number;
  /** Where its charset, rules or board are in doubt: names this game of this file, however that is read. */
  readonly source?: string;
  readonly isMisread: boolean;
  /** It comes from a backup, which says itself whether it is in the bin. */
  readonly isRestored?: boolean;
}

/** What came of a newcomer. Only `added` is a new game. */
export type Filed = "added" | "known" | "annotated" | "corrected";

export type StoredRow =
  & GameRow
  & Readonly<
    { id: number; uid: string; import: number | null; corrected: number | null; deleted: number | null }
  >;

export function newcomerOf(tree: GameTree, game: Game, guesses?: Guesses): Newcomer {
  const listing = listingOf(tree, game, guesses);
  return { ...listing, tree, uid: digestName(listing.text), isMisread: isMisread(listing.text) };
}

function rowNamed(database: Database, name: string | undefined): StoredRow | undefined {
  if (name === undefined) return undefined;
  return database.rows<StoredRow>("SELECT * FROM games WHERE uid = ? AND line NOT NULL", resolved(database, name))[0];
}

/** The stored game that this one is: it has the same moves, and nothing that both of them state differs. */
function twinOf(database: Database, row: GameRow): StoredRow | undefined {
  const { line, moves, black_key, white_key, day, result, height, width, win, rules } = row;
  const conditions = [
    "line = ?1",
    ...black_key || white_key || day ? ["black_key = ?2 AND white_key = ?3"] : [],
    ...day ? ["day IN (?4, '')"] : [],
    ...result ? ["(result IS NULL OR result = ?5)"] : [],
    ...row.is_size_guessed ? [] : ["(is_size_guessed OR height = ?6 AND width = ?7)"],
    ...row.are_rules_guessed ? [] : ["(are_rules_guessed OR win = ?8 AND rules = ?9)"],
    "moves = ?10",
  ];
  return database.rows<StoredRow>(
    `SELECT * FROM games WHERE ${conditions.join(" AND ")} LIMIT 1`,
    ...[line, black_key, white_key, day, result, height, width, win, rules, moves],
  )[0];
}

/** Reads a tree again under other settings. A branch that they do not allow is kept, unplayed. */
export function under(settings: Settings, tree: GameTree): GameTree {
  const { rows, columns, win, rules } = tree.start.settings;
  if (rows === settings.rows && columns === settings.columns && win === settings.win && rules === settings.rules) {
    return tree;
  }
  const save = new Fields(JSON.parse(JSON.stringify(saveOfTree(tree))), "A stored tree");
  return loadRecord({ ...parseSave(save), isOfflineOnly: tree.header.isOfflineOnly }, settings).tree;
}

/** What the newcomer states counts for more than a guess, and for more than an earlier reading of the same file. */
function settingsFor(known: StoredRow, { row }: Newcomer, isReread: boolean): Settings {
  const board = !row.is_size_guessed && (known.is_size_guessed || isReread) ? row : known;
  const rules = !row.are_rules_guessed && (known.are_rules_guessed || isReread) ? row : known;
  return { rows: board.height, columns: board.width, win: rules.win, rules: rules.rules };
}

/** Gives nothing if the two cannot be one game after all. */
function join(database: Database, known: StoredRow, newcomer: Newcomer, isReread: boolean): Filed | undefined {
  const guesses = {
    is_size_guessed: known.is_size_guessed & newcomer.row.is_size_guessed,
    are_rules_guessed: known.are_rules_guessed & newcomer.row.are_rules_guessed,
  };
  const text = storedText(database, known.id)!;
  const isSurer = guesses.is_size_guessed + guesses.are_rules_guessed < known.is_size_guessed + known.are_rules_guessed;
  if (text === newcomer.text && !isSurer) return "known";
  const stored = parseTree(text);
  let own: GameTree, merged: GameTree;
  try {
    const settings = settingsFor(known, newcomer, isReread);
    own = under(settings, stored);
    merged = mergeTrees(own, under(settings, newcomer.tree));
  } catch (error) {
    if (error instanceof Failure) return undefined;
    throw error;
  }
  const hasNewComment = merged.header.comment !== own.header.comment;
  const hasNotes = merged.root !== own.root || hasNewComment;
  // renju.net's remarks may not go into a game that is shown online.
  if (newcomer.row.is_offline_only && !known.is_offline_only) return hasNewComment ? undefined : "known";
  if (merged === stored && !isSurer) return "known";
  // A played game's tree may go on past its first ending.
  const endOf = (tree: GameTree): Game => own === stored ? rewind(mainGame(tree), known.moves) : mainGame(tree);
  removeEntries(database, known.id, entriesOf(mainGame(stored), null, false));
  list(database, known.id, listingOf(merged, endOf(merged), guesses), { packs: false });
  return own !== stored ? "corrected" : hasNotes ? "annotated" : "known";
}

/** Within a transaction, which must end by packing the positions. It gives the uid that the game has here. */
export function fileGame(database: Database, newcomer: Newcomer): { readonly uid: string; readonly filed: Filed } {
  const { uid: name, source, row } = newcomer;
  const reread = rowNamed(database, source);
  const known = reread ?? rowNamed(database, name) ?? twinOf(database, row);
  let filed = known && join(database, known, newcomer, known === reread);
  const ownName = resolved(database, name);
  const isTaken = database.rows("SELECT 1 FROM games WHERE uid = ?", ownName).length > 0;
  if (!filed && isTaken) return { uid: ownName, filed: "known" };
  const uid = filed ? known!.uid : ownName;
  if (!filed) list(database, addGame(database, uid, newcomer.number), newcomer, { packs: false });
  else if (uid !== ownName && isStudied(database, ownName)) {
    // The study of this copy stays as it is, and the game gets what has been written in it.
    const notes = { ...newcomer, tree: editedTree(database, ownName), text: "" };
    if (join(database, rowNamed(database, uid)!, notes, false) === "annotated" && filed === "known") {
      filed = "annotated";
    }
  } else addAlias(database, name, uid);
  if (source !== undefined && (newcomer.isMisread || row.is_size_guessed || row.are_rules_guessed)) {
    addAlias(database, source, uid);
  }
  // A game that comes again is wanted again.
  const isRevived = filed && known!.deleted !== null && !newcomer.isRestored;
  if (isRevived) database.run("UPDATE games SET deleted = NULL WHERE uid = ?", uid);
  return { uid, filed: isRevived ? "added" : filed ?? "added" };
}
