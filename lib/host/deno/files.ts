import { Failure } from "../../failure.ts";
import { printable } from "../../text.ts";
import { isAllowed } from "./permissions.ts";
import { writeAll } from "./streams.ts";
import { causeOf } from "./system_errors.ts";

type Access = "read" | "write";

/** Closing any handle on a file drops all of the process's locks on it, and SQLite's with them. */
const databaseFiles = new Set<string>();

function cannot(access: Access, path: string, cause: string): Failure {
  return new Failure("outside", printable(`Cannot ${access} ${path}: ${cause}.`));
}

/** Runs a file operation, and turns whatever goes wrong into a `Failure` that names the file and the cause. */
export function attempt<Result>(access: Access, path: string, operation: () => Result): Result {
  try {
    if (path !== "-" && !isAllowed({ name: access, path })) {
      throw cannot(access, path, `Deno has no permission. Run with --allow-${access}`);
    }
    return operation();
  } catch (error) {
    throw error instanceof Failure ? error : cannot(access, path, causeOf(error));
  }
}

/** Another running copy may remove any file at any moment. */
export function unlessMissing<Result>(operation: () => Result): Result | undefined {
  try {
    return operation();
  } catch (error) {
    if (error instanceof Deno.errors.NotFound) return undefined;
    throw error;
  }
}

/** From now on this database's files are neither read nor written as a user's. */
export function reserveDatabase(path: string): void {
  for (const ending of ["", "-wal", "-shm"]) databaseFiles.add(Deno.realPathSync(path) + ending);
}

function checkNotReserved(access: Access, path: string): void {
  if (databaseFiles.size > 0 && hasFile(path, { isPlain: true }) && databaseFiles.has(Deno.realPathSync(path))) {
    throw cannot(access, path, "it is Fives' own store, which is in use");
  }
}

export function hasFile(path: string, { isPlain = false } = {}): boolean {
  try {
    return attempt("read", path, () => isPlain ? Deno.statSync(path).isFile : !Deno.statSync(path).isDirectory);
  } catch {
    return false;
  }
}

export function readFile(path: string, mostBytes: number): Uint8Array {
  const checked = (length: number): number => {
    if (length > mostBytes) throw cannot("read", path, `it is over ${mostBytes >> 20} MB, which is the limit`);
    return length;
  };
  return attempt("read", path, () => {
    if (path !== "-") checkNotReserved("read", path);
    const file = path === "-" ? undefined : Deno.openSync(path);
    try {
      // A pipe cannot say how long it is, and a file may grow.
      let length = 0;
      const facts = file?.statSync();
      let bytes = new Uint8Array(checked(facts?.isFile ? facts.size : 0) + 1);
      for (let count; (count = (file ?? Deno.stdin).readSync(bytes.subarray(length)));) {
        length = checked(length + count);
        if (length < bytes.length) continue;
        const larger = new Uint8Array(Math.min(Math.max(2 * length, 1 << 16), mostBytes + 1));
        larger.set(bytes);
        bytes = larger;
      }
      return bytes.subarray(0, length);
    } finally {
      file?.close();
    }
  });
}

const mayUse = (path: string): boolean => (["read", "write"] as const).every((name) => isAllowed({ name, path }));

/** A file's next contents, written beside it, so that a crash or a full disk leaves the old ones whole. */
export class Replacement implements Disposable {
  readonly temporary: string;

  private constructor(private readonly target: string, private readonly old: Deno.FileInfo | undefined) {
    this.temporary = `${target}.${crypto.randomUUID().slice(0, 8)}.tmp`;
  }

  /** There is none for a device or a pipe, nor where Deno may touch only the file itself. `mode` is for a new file. */
  static of(path: string, mode = 0o666): Replacement | undefined {
    if (!mayUse(path)) return undefined;
    checkNotReserved("write", path);
    const old = unlessMissing(() => Deno.statSync(path));
    if (old ? !old.isFile : unlessMissing(() => Deno.lstatSync(path))) return undefined;
    const replacement = new Replacement(old ? Deno.realPathSync(path) : path, old);
    if (!mayUse(replacement.temporary)) return undefined;
    // Renaming would go past a file's protection against writing.
    if (old) Deno.openSync(path, { write: true }).close();
    Deno.openSync(replacement.temporary, { write: true, createNew: true, mode: old ? 0o600 : mode }).close();
    return replacement;
  }

  finish(): void {
    const { temporary, target, old } = this;
    {
      using file = Deno.openSync(temporary, { write: true });
      file.syncDataSync();
    }
    if (old && Deno.build.os !== "windows") {
      try {
        Deno.chownSync(temporary, old.uid, old.gid);
      } catch (error) {
        // Only root may give a file away.
        if (!(error instanceof Deno.errors.PermissionDenied)) throw error;
      }
      Deno.chmodSync(temporary, old.mode! & 0o777);
    }
    Deno.renameSync(temporary, target);
  }

  [Symbol.dispose](): void {
    unlessMissing(() => Deno.removeSync(this.temporary));
  }
}

/** If it fails, what it had written is cut off again, and a file that this leaves empty is removed. */
function writeFrom(path: string, content: string | Uint8Array, append: boolean): void {
  using file = Deno.openSync(path, { write: true, create: true, append, truncate: !append });
  const { isFile, size } = file.statSync();
  try {
    writeAll(file, content);
  } catch (error) {
    if (isFile) Deno.truncateSync(path, size);
    if (isFile && size === 0) Deno.removeSync(path);
    throw error;
  }
}

export function replaceFile(path: string, content: string | Uint8Array): void {
  using replacement = Replacement.of(path);
  writeFrom(replacement?.temporary ?? path, content, false);
  replacement?.finish();
}

export function writeFile(path: string, content: string | Uint8Array): void {
  attempt("write", path, () => replaceFile(path, content));
}

export function appendFile(path: string, text: string): void {
  attempt("write", path, () => writeFrom(path, text, true));
}
