/** The host of the static page: a Worker, with SQLite's Wasm build over the browser's private files. */
import startSqlite, {
  type Database as Sqlite,
  type PreparedStatement,
} from "npm:@sqlite.org/sqlite-wasm@3.55.0-build1";
import { Failure } from "../../failure.ts";
import { attemptOn, databaseOver, withoutLog } from "../database.ts";
import { type Database, type Folder, type Host, randomSeed, type SqlValue } from "../host.ts";

type Library = Awaited<ReturnType<typeof startSqlite>>;

const NAME = "this browser's store";
const NO_FILES = "This browser gives the page no storage, as in a private window or at an address without https";
/** The tab that had the files before may take a moment to let go of them. */
const OPENING = { tries: 50, msBetween: 100 };

function refuse(): never {
  throw new Failure("outside", "That cannot be done in a browser.");
}

function databaseOf({ capi }: Library, sqlite: Sqlite, path: string): Database {
  const statements = new Map<string, PreparedStatement>();
  function rows<Row>(sql: string, ...values: SqlValue[]): Row[] {
    const statement = statements.get(sql) ?? statements.set(sql, sqlite.prepare(sql)).get(sql)!;
    const found: Row[] = [];
    try {
      if (values.length > 0) statement.bind(values);
      while (statement.step()) found.push(statement.get({}) as Row);
    } finally {
      // A statement that has failed fails again as it is reset, but is reset.
      statement.reset(true);
    }
    return found;
  }
  return databaseOver({
    path,
    execute: (sql) => void sqlite.exec(sql),
    rows,
    run: (sql, ...values) => (rows(sql, ...values), Number(capi.sqlite3_last_insert_rowid(sqlite))),
    isInTransaction: () => !capi.sqlite3_get_autocommit(sqlite),
    image: () => capi.sqlite3_js_db_export(sqlite),
    copyTo: refuse,
    close: () => sqlite.close(),
  });
}

function inMemory(library: Library, name: string, image?: Uint8Array): Database {
  const { capi, wasm, oo1 } = library;
  const sqlite = new oo1.DB(":memory:");
  if (image?.length) {
    const flags = capi.SQLITE_DESERIALIZE_FREEONCLOSE | capi.SQLITE_DESERIALIZE_RESIZEABLE;
    capi.sqlite3_deserialize(
      sqlite,
      "main",
      wasm.allocFromTypedArray(withoutLog(image)),
      image.length,
      image.length,
      flags,
    );
  }
  return databaseOf(library, sqlite, name);
}

async function openFolder(site: string): Promise<Folder> {
  // These two kinds of file system would each fetch a Worker of their own, and are not used.
  Object.assign(globalThis, { sqlite3ApiConfig: { disable: { vfs: { "opfs": true, "opfs-wl": true } } } });
  const library = await startSqlite();
  // Without the first of these options, a failure to open the files would delete them.
  const options = { preserveOnInitFailure: true, forceReinitIfPreviouslyFailed: true, directory: site };
  const hasFiles = await navigator.storage?.getDirectory?.().then(() => true, () => false);
  let pool: Awaited<ReturnType<Library["installOpfsSAHPoolVfs"]>> | undefined;
  for (let tries = 0; hasFiles && !pool && tries < OPENING.tries; tries++) {
    if (tries > 0) await new Promise((resolve) => setTimeout(resolve, OPENING.msBetween));
    pool = await library.installOpfsSAHPoolVfs(options).catch(() => undefined);
  }
  return {
    path: pool ? NAME : "",
    refusal: pool
      ? undefined
      : hasFiles
      ? "The browser would not open the page's files. Close Fives' other tabs, and reload"
      : NO_FILES,
    open: () =>
      attemptOn(NAME, () => {
        const sqlite = new pool!.OpfsSAHPoolDb("/fives.sqlite");
        // These files have no shared memory, without which only an exclusive connection can keep a log.
        sqlite.exec("PRAGMA locking_mode = EXCLUSIVE");
        return databaseOf(library, sqlite, NAME);
      }),
    snapshot: () => inMemory(library, NAME),
    openImage: (name, image) => inMemory(library, name, image),
    openOther: refuse,
    list: () => [],
    read: refuse,
  };
}

/** `site` names the folder of its store. */
export function browserHost(site: string): Host {
  return {
    out: console.log,
    err: console.warn,
    lines: refuse,
    isInteractive: false,
    showsProgress: false,
    openTerminal: refuse,
    hasFile: () => false,
    readFile: refuse,
    writeFile: refuse,
    appendFile: refuse,
    listFolder: refuse,
    openFolder: () => openFolder(site),
    spawn: refuse,
    cores: navigator.hardwareConcurrency,
    randomSeed,
  };
}
