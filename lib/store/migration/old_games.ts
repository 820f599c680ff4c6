/** The games of earlier releases: a file for each that was played, and the collection's own database. */
import { DatabaseFailure } from "../../failure.ts";
import type { GameTree } from "../../gomoku/history/tree.ts";
import type { Database } from "../../host/host.ts";
import type { SavedGame } from "../../features/game_store.ts";
import { recordOf } from "../../features/game/model/record.ts";
import { decodeText } from "../../records/text/decode.ts";
import { readRecord } from "../../records/read.ts";
import type { Step } from "../batches.ts";
import { fileGame, newcomerOf } from "../../features/collection/store/filing.ts";
import type { Guesses } from "../../features/collection/store/listing.ts";
import { addToTree, adoptPlay, courseOf, dayOf, playRow } from "../plays.ts";
import { parseSavedGame } from "../saved_game.ts";
import { addAlias } from "../schema.ts";
import { digestName } from "../../features/study/store/rows.ts";
import { formatTree } from "../tree_text.ts";
import type { OldFile, OldFiles } from "./old_files.ts";

const COLLECTION = "collection.sqlite";

/** What one thing of an earlier release adds to the store. It is read only when its turn comes. */
export type Item = () => Step | undefined;

/** The collection of games, at `user_version` 1. */
export function openCollection(files: OldFiles): Database | undefined {
  if (!files.folder.list().some(({ name }) => name === COLLECTION)) return undefined;
  return files.attempt(COLLECTION, () => {
    const database = files.folder.openOther(COLLECTION);
    const [{ user_version: version }] = database.rows<{ user_version: number }>("PRAGMA user_version");
    if (version === 1) return database;
    database.close();
    if (version > 1) throw new DatabaseFailure("newer", `No release of Fives wrote format ${version} of it.`);
  });
}

function rowsOf<Row>(files: OldFiles, collection: Database | undefined, sql: string): Row[] {
  return files.attempt(COLLECTION, () => collection?.rows<Row>(sql)) ?? [];
}

/** A name is the time at which the game was last taken up, and then ids, of which the last is the game's own. */
const gameIdOf = ({ id }: OldFile): string => id.replace(/^.*-/, "").replace(/\W/g, "_");

function dateOf({ id, changed }: OldFile): string {
  const time = Date.parse(id.replace(/^(\d{4})(\d\d)(\d\d)T(\d\d)(\d\d).*/, "$1-$2-$3T$4:$5Z"));
  return dayOf(/^\d{8}T/.test(id) && !Number.isNaN(time) ? time : changed);
}

/** The first release gave a finished game a new id whenever it was reopened. All that follows from a seed is the same. */
function likenessOf(saved: SavedGame): string {
  const { kind, state } = saved;
  const start = kind === "gomoku"
    ? [state.seed, state.level, state.cursor.game.settings, state.cursor.game.setup]
    : [state.game.seed, state.game.rules, state.game.rounds];
  return JSON.stringify([start, state.seats, courseOf(saved)]);
}

/**
 * The files with one id are one game: its first ending, any later ones, and where play was left. Other lines that two
 * running copies left unfinished stay games of their own.
 */
export function playedGames(files: OldFiles, collection: Database | undefined): Item[] {
  const numbers = new Map(
    rowsOf<{ id: string; game: number }>(files, collection, "SELECT id, game FROM played").map((
      { id, game },
    ) => [id, game]),
  );
  const [finished, unfinished] = [files.in("finished"), files.byAge("games")].map((all) => Map.groupBy(all, gameIdOf));
  const originals = new Map<string, string>();
  const read = (file: OldFile): (OldFile & { saved: SavedGame })[] =>
    files.attempt(file.name, () => [{ ...file, saved: parseSavedGame(files.folder.read(file.name)) }]) ?? [];
  return Array.from(new Set([...finished.keys(), ...unfinished.keys()]), (id): Item => () => {
    const [endings, lines] = [finished, unfinished].map((games) => games.get(id)?.flatMap(read) ?? []);
    const all = [...endings, ...lines.splice(-1)];
    if (all.length === 0) return undefined;
    const [{ saved: first }] = all;
    const likeness = endings.length > 0 ? likenessOf(first) : id;
    // Only an undo could end a game of Gomoku a second time, and that counts as help.
    const uid = (first.kind === "anitroc" || first.state.isAssisted) && originals.get(likeness) || id;
    if (!originals.has(likeness)) originals.set(likeness, id);
    const changed = Math.max(...all.map((file) => file.changed));
    const number = numbers.get(all[0].id) ?? undefined;
    const writer = { uid, holder: "migration", changed, number, date: dateOf(all[0]) };
    return (database) => {
      adoptPlay(database, writer, all.map(({ saved }) => saved));
      addAlias(database, id, uid);
      for (const { id, saved, changed } of lines) {
        adoptPlay(database, { uid: digestName(id), origin: uid, holder: "migration", changed }, [saved]);
      }
      // The study that was opened from the game's own screen began with its record.
      for (const { saved } of all) {
        if (saved.kind === "gomoku") addAlias(database, digestName(formatTree(recordOf(saved.state))), uid);
      }
    };
  });
}

interface OldRow extends Guesses {
  readonly text: Uint8Array;
  readonly event: string | null;
  readonly date: string | null;
  readonly is_offline_only: number;
  readonly is_imported: number;
}

export function collectedGames(files: OldFiles, collection: Database | undefined): Item[] {
  const sources = Map.groupBy(
    rowsOf<{ source: Uint8Array; game: number }>(files, collection, "SELECT source, game FROM misread"),
    ({ game }) => game,
  );
  return gameNumbers(files, collection).map((number): Item => () =>
    files.attempt(`${COLLECTION}, game ${number},`, (): Step | undefined => {
      const [row] = collection!.rows<OldRow>("SELECT * FROM games JOIN records USING (id) WHERE id = ?", number);
      if (!row) return undefined;
      const { tree: read, game } = readRecord(new TextEncoder().encode(`\ufeff${decodeText(row.text)}`));
      // This is the tree that its study began with.
      const header = {
        ...row.event && { event: row.event },
        ...row.date && { date: row.date },
        ...read.header,
        ...row.is_offline_only && { isOfflineOnly: true },
      };
      const tree: GameTree = { ...read, header };
      const newcomer = { ...newcomerOf(tree, game, row), number };
      return (database) => {
        const [held] = database.rows<{ uid: string }>(
          "SELECT uid FROM games WHERE id = ? AND line = ?",
          number,
          newcomer.row.line,
        );
        const played = held && playRow(database, held.uid);
        if (played) addToTree(database, played.game, tree);
        // A later ending of a played game is a variation of it by now.
        if (!played && !row.is_imported) return;
        const uid = played ? played.uid : fileGame(database, newcomer).uid;
        if (played) addAlias(database, newcomer.uid, uid);
        for (const { source } of sources.get(number) ?? []) addAlias(database, source.toHex(), uid);
      };
    })
  );
}

export function gameNumbers(files: OldFiles, collection: Database | undefined): number[] {
  return rowsOf<{ id: number }>(files, collection, "SELECT id FROM games ORDER BY id").map(({ id }) => id);
}
