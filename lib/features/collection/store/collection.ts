/** The finished and the imported games of Gomoku, to search, to open and to add to. */
import { COLORS } from "../../../gomoku/board.ts";
import type { Settings } from "../../../gomoku/settings.ts";
import { editMainLine, type GameTree } from "../../../gomoku/tree.ts";
import type { Database, Host, SqlValue } from "../../../host/host.ts";
import type {
  Collection,
  FoundGames,
  GameQuery,
  ImportReport,
  ImportRequest,
  ImportWatch,
  ListedGame,
  Page,
} from "../model/collection.ts";
import { inBackground } from "../../../store/background.ts";
import type { FolderLedger } from "../../../store/ledger.ts";
import { editedTree } from "../../study/store/rows.ts";
import { explore } from "./explorer.ts";
import { importGames } from "./import.ts";
import { nameWords } from "./names.ts";

type ListedRow = Omit<ListedGame, "settings"> & Settings;

const LISTED = "id, uid, black, white, result, moves, event, date, height AS rows, width AS columns, win, rules";
/** A smaller file is read sooner than a Worker starts. */
const LEAST_BYTES_FOR_WORKER = 16_000;
const EVERY_GAME: Page = { offset: 0, limit: Number.MAX_SAFE_INTEGER };

function listedGameOf(
  { id, uid, black, white, result, moves, event, date, rows, columns, win, rules }: ListedRow,
): ListedGame {
  return { id, uid, black, white, result, moves, event, date, settings: { rows, columns, win, rules } };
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
  const hasName = COLORS.map((color) =>
    words.map(() => `instr(${color}_key || ' ' || ${color}_native, ?)`).join(" AND ")
  ).join(" OR ");
  const terms = [...equal.map(([column]) => `${column} = ?`), ...words.length > 0 ? [`(${hasName})`] : []];
  return {
    where: `WHERE ${["line NOT NULL", ...terms].join(" AND ")}`,
    values: [...equal.map(([, value]) => value), ...words, ...words] as SqlValue[],
  };
}

/** Where play went on after a game's first ending, that is made a variation of its last move. */
function endingAt(tree: GameTree, moves: number): GameTree {
  return editMainLine(tree, (node, number) => {
    const [last, ...others] = node.children;
    if (number !== moves - 1 || !last?.children.length) return node;
    return { ...node, children: [{ ...last, children: [] }, { move: last.move, children: last.children }, ...others] };
  });
}

export class StoredCollection implements Collection {
  constructor(private readonly ledger: FolderLedger, private readonly host: Host) {}

  private get database(): Database {
    return this.ledger.database;
  }

  async import(request: ImportRequest, watch: ImportWatch = {}): Promise<ImportReport> {
    const { ledger, host } = this;
    const isSmall = request.bytes && request.bytes.length < LEAST_BYTES_FOR_WORKER;
    const elsewhere = !isSmall && inBackground<ImportReport>(host, ledger, { job: "import", request }, watch);
    const report = await (elsewhere || importGames(ledger, host, request, watch));
    ledger.hasWritten ||= ledger.isOnFile;
    return report;
  }

  search(query: GameQuery, page = EVERY_GAME): FoundGames {
    return this.reading(() => query.position ? this.reaching(query, page) : this.list(query, page));
  }

  load(id: number): GameTree | undefined {
    return this.reading(() => {
      const [game] = this.list({ id }, EVERY_GAME).games;
      const tree = game && editedTree(this.database, game.uid);
      return tree && game.result ? endingAt(tree, game.moves) : tree;
    });
  }

  private reading<Result>(work: () => Result): Result {
    try {
      return this.database.transaction("read", work);
    } catch (error) {
      throw this.ledger.noteFailure(error);
    }
  }

  /** One pass over the names serves both the count and the page. */
  private idsOf(query: GameQuery): Int32Array {
    const { where, values } = conditionOf(query);
    const [{ ids }] = this.database.rows<{ ids: string }>(
      `SELECT json_group_array(id) AS ids FROM games ${where}`,
      ...values,
    );
    return new Int32Array(JSON.parse(ids));
  }

  private pageOf(ids: Int32Array, { offset, limit }: Page): ListedGame[] {
    return this.database.rows<ListedRow>(
      `SELECT ${LISTED} FROM games WHERE id IN (SELECT value FROM json_each(?)) ORDER BY id DESC`,
      `[${ids.toReversed().subarray(offset, offset + limit)}]`,
    ).map(listedGameOf);
  }

  private list(query: GameQuery, page: Page): FoundGames {
    const ids = this.idsOf(query).sort();
    return { total: ids.length, games: this.pageOf(ids, page), next: [] };
  }

  private reaching(query: GameQuery, page: Page): FoundGames {
    const { id, player } = query;
    const among = id !== undefined || nameWords(player ?? "").length > 0
      ? new Set(this.idsOf({ id, player }))
      : undefined;
    const { ids, next, pliesOf } = explore(this.database, query, among);
    const games = this.pageOf(ids, page);
    const plies = pliesOf(games.map(({ id }) => id));
    return { total: ids.length, games: games.map((game) => ({ ...game, reachedAt: plies.get(game.id) })), next };
  }
}
