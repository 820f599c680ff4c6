/** The collection of games, in SQLite. */
import { COLORS } from "../../gomoku/board.ts";
import type { Settings } from "../../gomoku/settings.ts";
import type { GameTree } from "../../gomoku/tree.ts";
import type { Database, FileSource, Folder, SqlValue } from "../../host/host.ts";
import type {
  Collection,
  FoundGames,
  GameQuery,
  Import,
  ImportOptions,
  ListedGame,
  Page,
} from "../../play/collection.ts";
import { readRecord } from "../../records/read.ts";
import { explore } from "./explorer.ts";
import { importGames } from "./import.ts";
import { nameWords } from "./names.ts";
import { layLike } from "./orientation.ts";
import { type FinishedFile, joinFinishedGames } from "./played_games.ts";
import { openTables } from "./schema.ts";

type ListedRow = Omit<ListedGame, "settings"> & Settings;

const LISTED = "id, black, white, result, moves, event, date, height AS rows, width AS columns, win, rules";
const EVERY_GAME: Page = { offset: 0, limit: Number.MAX_SAFE_INTEGER };

function listedGameOf(
  { id, black, white, result, moves, event, date, rows, columns, win, rules }: ListedRow,
): ListedGame {
  return { id, black, white, result, moves, event, date, settings: { rows, columns, win, rules } };
}

/** All of a query but its position, as an SQL condition and its values. */
function conditionOf({ id, player = "", settings: { rows, columns, win, rules } = {}, isOnline }: GameQuery) {
  const equal = Object.entries({
    id,
    height: rows,
    width: columns,
    win,
    rules,
    is_offline_only: isOnline ? 0 : undefined,
  })
    .filter(([, value]) => value !== undefined);
  const words = nameWords(player);
  const hasName = COLORS.map((color) => words.map(() => `instr(${color}_key, ?)`).join(" AND ")).join(" OR ");
  const terms = [...equal.map(([column]) => `${column} = ?`), ...words.length > 0 ? [`(${hasName})`] : []];
  return {
    where: terms.length > 0 ? `WHERE ${terms.join(" AND ")}` : "",
    values: [...equal.map(([, value]) => value), ...words, ...words] as SqlValue[],
  };
}

export class StoredCollection implements Collection {
  private constructor(private readonly database: Database) {}

  static async open(folder: Folder): Promise<StoredCollection> {
    return new StoredCollection(await openTables(folder));
  }

  joinFinished(list: () => readonly FinishedFile[]): void {
    joinFinishedGames(this.database, list);
  }

  import(host: FileSource, paths: readonly string[], options: ImportOptions = {}): Import {
    return importGames(this.database, host, paths, options);
  }

  search(query: GameQuery, page = EVERY_GAME): FoundGames {
    return this.database.transaction(
      "read",
      () => query.position ? this.reaching(query, page) : this.list(query, page),
    );
  }

  load(id: number, { position, isOnline }: Pick<GameQuery, "position" | "isOnline"> = {}): GameTree | undefined {
    const [row] = this.database.rows<
      { text: Uint8Array; is_offline_only: number } & Pick<ListedGame, "event" | "date">
    >(
      "SELECT text, is_offline_only, event, date FROM games JOIN records USING (id) WHERE id = ?",
      id,
    );
    if (!row || (isOnline && row.is_offline_only)) return undefined;
    const { tree, game } = readRecord(row.text);
    const header = {
      ...row.event && { event: row.event },
      ...row.date && { date: row.date },
      ...tree.header,
      ...row.is_offline_only && { isOfflineOnly: true },
    };
    return position ? layLike(position, { ...tree, header }, game) : { ...tree, header };
  }

  private list(query: GameQuery, { offset, limit }: Page): FoundGames {
    const { where, values } = conditionOf(query);
    const [{ total }] = this.database.rows<{ total: number }>(
      `SELECT count(*) AS total FROM games ${where}`,
      ...values,
    );
    const rows = offset >= total ? [] : this.database.rows<ListedRow>(
      `SELECT ${LISTED} FROM games ${where} ORDER BY id DESC LIMIT ? OFFSET ?`,
      ...[...values, Math.min(limit, total - offset), offset],
    );
    return { total, games: rows.map(listedGameOf), next: [] };
  }

  private reaching(query: GameQuery, { offset, limit }: Page): FoundGames {
    const { ids, next, pliesOf } = explore(this.database, query, this.gamesAmong(query));
    const shown = ids.toReversed().subarray(offset, offset + limit);
    const plies = pliesOf(shown);
    const rows = this.database.rows<ListedRow>(
      `SELECT ${LISTED} FROM games WHERE id IN (SELECT value FROM json_each(?)) ORDER BY id DESC`,
      `[${shown}]`,
    );
    return {
      total: ids.length,
      games: rows.map((row) => ({ ...listedGameOf(row), reachedAt: plies.get(row.id) })),
      next,
    };
  }

  private gamesAmong({ id, player }: GameQuery): Set<number> | undefined {
    const { where, values } = conditionOf({ id, player });
    if (!where) return undefined;
    const [{ ids }] = this.database.rows<{ ids: string }>(
      `SELECT json_group_array(id) AS ids FROM games ${where}`,
      ...values,
    );
    return new Set(JSON.parse(ids));
  }
}
