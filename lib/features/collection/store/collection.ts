/** The finished and the imported games of Gomoku, to search, to open and to add to. */
import { editMainLine, type GameTree } from "../../../gomoku/history/tree.ts";
import type { Settings } from "../../../gomoku/settings.ts";
import type { Database, Host } from "../../../host/host.ts";
import { inBackground } from "../../../store/background.ts";
import type { FolderLedger } from "../../../store/ledger.ts";
import { numbersWhere } from "../../../store/schema.ts";
import { editedTree } from "../../study/store/rows.ts";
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
import { conditionOf, isNarrowed } from "./condition.ts";
import { explore, type Explored } from "./explorer.ts";
import { importGames } from "./import.ts";
import { storedTree } from "./listing.ts";

type ListedRow = Omit<ListedGame, "settings"> & Settings;

const LISTED =
  "id, uid, black, white, result, moves, event, date, opening, height AS rows, width AS columns, win, rules";
/** A smaller file is read sooner than a Worker starts. */
const LEAST_BYTES_FOR_WORKER = 16_000;
const EVERY_GAME: Page = { offset: 0, limit: Number.MAX_SAFE_INTEGER };

function listedGameOf({ rows, columns, win, rules, ...game }: ListedRow): ListedGame {
  return { ...game, settings: { rows, columns, win, rules } };
}

/** Where play went on after a game's first ending, that is made a variation of its last move. */
function endingAt(tree: GameTree, moves: number): GameTree {
  return editMainLine(tree, (node, number) => {
    const [last, ...others] = node.children;
    if (number !== moves - 1 || !last?.children.length) return node;
    return { ...node, children: [{ ...last, children: [] }, { move: last.move, children: last.children }, ...others] };
  });
}

/** Moves the ids that are among `last` to the end. Both lists rise. */
function withLast(ids: Int32Array, last: Int32Array): Int32Array {
  const moved: number[] = [];
  for (let index = 0, next = 0; index < ids.length; index++) {
    while (next < last.length && last[next] < ids[index]) next++;
    if (last[next] === ids[index]) moved.push(ids[index]);
    else ids[index - moved.length] = ids[index];
  }
  ids.set(moved, ids.length - moved.length);
  return ids;
}

export class StoredCollection implements Collection {
  /** A list asks the same again for each page, until the store changes. */
  private latest: { readonly key: string; readonly database: Database; readonly ids: Int32Array } | undefined;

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
    return this.reading(() => {
      const { ids, next, pliesOf } = this.found(query);
      const games = this.pageOf(ids, page);
      const plies = pliesOf?.(games.map(({ id }) => id));
      const reached = plies ? games.map((game) => ({ ...game, reachedAt: plies.get(game.id) })) : games;
      return { total: ids.length, games: reached, next };
    });
  }

  numbers(query: GameQuery): number[] {
    return this.reading(() => [...this.found(query).ids]);
  }

  load(id: number): GameTree | undefined {
    return this.treeOf(id, ({ uid }) => editedTree(this.database, uid));
  }

  original(id: number): GameTree | undefined {
    return this.treeOf(id, () => storedTree(this.database, id)!);
  }

  private treeOf(id: number, read: (game: ListedGame) => GameTree): GameTree | undefined {
    return this.reading(() => {
      const [game] = this.pageOf(Int32Array.of(id), EVERY_GAME);
      if (!game?.opening) return undefined;
      return game.result ? endingAt(read(game), game.moves) : read(game);
    });
  }

  private reading<Result>(work: () => Result): Result {
    try {
      return this.database.transaction("read", work);
    } catch (error) {
      throw this.ledger.noteFailure(error);
    }
  }

  private pageOf(ids: Int32Array, { offset, limit }: Page): ListedGame[] {
    return this.database.rows<ListedRow>(
      `SELECT ${LISTED} FROM (SELECT key AS place, value FROM json_each(?)) JOIN games ON id = value ORDER BY place`,
      `[${ids.toReversed().subarray(offset, offset + limit)}]`,
    ).map(listedGameOf);
  }

  /** One pass serves both the count and the page. The games that go on count as the latest. */
  private found(query: GameQuery): Pick<Explored, "ids" | "next"> & Partial<Explored> {
    const { database } = this;
    const idsOf = (query: GameQuery): Int32Array => numbersWhere(database, ...conditionOf(query));
    if (query.position) return explore(database, query, isNarrowed(query) ? new Set(idsOf(query)) : undefined);
    const [changes] = database.rows("SELECT total_changes(), * FROM pragma_data_version");
    const key = JSON.stringify([query, changes]);
    if (this.latest?.key !== key || this.latest.database !== database) {
      const [{ games }] = database.rows<{ games: string }>(
        "SELECT json_group_array(game) AS games FROM plays WHERE is_finished = 0",
      );
      const ids = withLast(idsOf(query), new Int32Array(JSON.parse(games)).sort());
      this.latest = { key, database, ids };
    }
    return { ids: this.latest.ids, next: [] };
  }
}
