import { Failure } from "../failure.ts";
import { decodeText } from "../records/decode.ts";
import { attempt, replaceFile } from "./files.ts";
import type { Folder } from "./host.ts";
import { isAllowed, variable } from "./permissions.ts";

const NEEDS_PERMISSION = "Deno has no permission. Run with --allow-read --allow-write --allow-env";

function usualPath(): string | undefined {
  const under = (name: string, rest: string): string | undefined => variable(name)?.concat(rest);
  if (Deno.build.os === "windows") return under("LOCALAPPDATA", "\\fives");
  if (Deno.build.os === "darwin") return under("HOME", "/Library/Application Support/fives");
  return under("XDG_STATE_HOME", "/fives") ?? under("HOME", "/.local/state/fives");
}

export function openHomeFolder(): Folder {
  if (!isAllowed({ name: "env", variable: "FIVES_HOME" })) throw new Failure("outside", `${NEEDS_PERMISSION}.`);
  const path = variable("FIVES_HOME") ?? usualPath();
  if (!path) throw new Failure("outside", "There is no home folder to use. Set FIVES_HOME.");
  if (!isAllowed({ name: "read", path }) || !isAllowed({ name: "write", path })) {
    throw new Failure("outside", `${NEEDS_PERMISSION}.`);
  }
  return folderAt(path);
}

/** Another running copy may remove or rename any file at any moment. */
function unlessMissing<Result>(operation: () => Result): Result | undefined {
  try {
    return operation();
  } catch (error) {
    if (error instanceof Deno.errors.NotFound) return undefined;
    throw error;
  }
}

export function folderAt(path: string): Folder {
  const at = (name: string): string => `${path}/${name}`;
  const makeParent = (name: string): void => Deno.mkdirSync(at(name).replace(/\/[^/]*$/, ""), { recursive: true });
  return {
    path,
    list: (subfolder) =>
      attempt("read", at(subfolder), () =>
        (unlessMissing(() => [...Deno.readDirSync(at(subfolder))]) ?? [])
          .map(({ name }) => `${subfolder}/${name}`)
          .map((name) => ({ name, changed: unlessMissing(() => Deno.statSync(at(name)))?.mtime?.getTime() ?? 0 }))
          .sort((first, second) => second.changed - first.changed || (second.name < first.name ? -1 : 1))
          .map(({ name }) => name)),
    read: (name) => attempt("read", at(name), () => unlessMissing(() => decodeText(Deno.readFileSync(at(name))))),
    write: (name, text) =>
      attempt("write", at(name), () => {
        makeParent(name);
        replaceFile(at(name), text);
      }),
    rename: (name, newName) =>
      attempt("write", at(newName), () => {
        makeParent(newName);
        return unlessMissing(() => (Deno.renameSync(at(name), at(newName)), true)) ?? false;
      }),
    remove: (name) => attempt("write", at(name), () => void unlessMissing(() => Deno.removeSync(at(name)))),
    async openDatabase(name) {
      attempt("write", at(name), () => makeParent(name));
      return (await import("./database.ts")).openDatabase(at(name));
    },
  };
}
