import { Failure } from "../../failure.ts";
import { decodeText } from "../../records/text/decode.ts";
import { imageOf, openDatabase } from "./database.ts";
import { attempt, hasFile, reserveDatabase, unlessMissing } from "./files.ts";
import type { Database, Folder } from "../host.ts";
import { isAllowed, variable } from "./permissions.ts";

const DATABASE = "fives.sqlite";
const NEEDS_PERMISSION =
  "Deno has no permission. Run with --allow-read --allow-write --allow-env, or use: deno task play";
/** All that any release keeps in its folder. */
const OWN_ENTRY =
  /^(fives[.-].*|collection\.sqlite.*|games|finished|puzzles?(-.+)?|missed-wins|tutorial|notes|invitations|web|studies|study-.+|damaged)$/;

function usualPath(): string | undefined {
  const under = (name: string, rest: string): string | undefined => variable(name)?.concat(rest);
  if (Deno.build.os === "windows") return under("LOCALAPPDATA", "\\fives");
  if (Deno.build.os === "darwin") return under("HOME", "/Library/Application Support/fives");
  return under("XDG_STATE_HOME", "/fives") ?? under("HOME", "/.local/state/fives");
}

/** Without a path, it is the user's own. */
export function openFolder(path = variable("FIVES_HOME") ?? usualPath()): Folder {
  if (path === undefined) {
    const mayAsk = isAllowed({ name: "env", variable: "FIVES_HOME" });
    return noFolder(mayAsk ? "There is no home folder to use. Set FIVES_HOME." : NEEDS_PERMISSION);
  }
  if (!isAllowed({ name: "read", path })) return noFolder(NEEDS_PERMISSION);
  return { ...folderAt(path), refusal: isAllowed({ name: "write", path }) ? undefined : NEEDS_PERMISSION };
}

const openImage: Folder["openImage"] = (name, image) => openDatabase(":memory:", { name, image });

function noFolder(refusal: string): Folder {
  const refuse = (): never => {
    throw new Failure("outside", refusal);
  };
  const snapshot = (): Database => openDatabase(":memory:");
  return { path: "", refusal, snapshot, openImage, list: () => [], open: refuse, openOther: refuse, read: refuse };
}

function closeToOthers(path: string): void {
  const mode = Deno.statSync(path).mode ?? 0;
  try {
    if (mode & 0o077 && Deno.build.os !== "windows") Deno.chmodSync(path, mode & 0o700);
  } catch {
    // It is another user's, or on a disk that is read-only or has no modes.
  }
}

/** SQLite gives its log the mode of the database. A folder that holds other things too is not Fives' to close. */
function makePrivate(folder: string, file: string): void {
  Deno.mkdirSync(folder, { recursive: true, mode: 0o700 });
  const isOpen = Deno.statSync(folder).mode! & 0o077;
  if (isOpen && [...Deno.readDirSync(folder)].every(({ name }) => OWN_ENTRY.test(name))) closeToOthers(folder);
  try {
    Deno.openSync(file, { write: true, createNew: true, mode: 0o600 }).close();
  } catch (error) {
    if (!hasFile(file)) throw error;
    closeToOthers(file);
  }
}

/** A write that was cut off has left a journal, and playing that back would change the file. So a copy is opened. */
function openInterrupted(path: string): Database {
  const folder = Deno.makeTempDirSync();
  for (const ending of ["", "-journal"]) Deno.copyFileSync(path + ending, `${folder}/copy${ending}`);
  const database = openDatabase(`${folder}/copy`, { name: path });
  return { ...database, close: () => (database.close(), Deno.removeSync(folder, { recursive: true })) };
}

function hasLog(path: string): boolean {
  return Boolean(unlessMissing(() => Deno.statSync(`${path}-wal`))?.size);
}

export function folderAt(path: string): Folder {
  const at = (name: string): string => name ? `${path}/${name}` : path;
  const file = at(DATABASE);
  return {
    path,
    open() {
      attempt("write", file, () => makePrivate(path, file));
      reserveDatabase(file);
      return openDatabase(file);
    },
    snapshot(isEmpty) {
      // With a log beside it the file is not whole. Without one SQLite cannot open it unless it may make one.
      const read = (): Uint8Array => hasLog(file) ? imageOf(file) : Deno.readFileSync(file);
      const image = isEmpty || !hasFile(file) ? undefined : attempt("read", file, read);
      return openDatabase(":memory:", { name: file, image });
    },
    openImage,
    openOther: (name) =>
      attempt("read", at(name), () => {
        if (Deno.statSync(at(name)).isDirectory) throw new Deno.errors.IsADirectory("it is a folder");
        return hasFile(`${at(name)}-journal`) ? openInterrupted(at(name)) : openDatabase(at(name), { readOnly: true });
      }),
    list: (subfolder = "") =>
      attempt("read", at(subfolder), () =>
        (unlessMissing(() => [...Deno.readDirSync(at(subfolder))]) ?? [])
          .map(({ name }) => subfolder ? `${subfolder}/${name}` : name).sort()
          .map((name) => ({
            name,
            // A folder of an earlier release has thousands of entries, and each start looks at their names.
            get changed(): number {
              return unlessMissing(() => Deno.statSync(at(name)))?.mtime?.getTime() ?? 0;
            },
          }))),
    read: (name) => attempt("read", at(name), () => decodeText(Deno.readFileSync(at(name)))),
  };
}
