import { Failure } from "../failure.ts";
import { printable } from "../text.ts";
import { isAllowed } from "./permissions.ts";
import { writeAll } from "./streams.ts";
import { causeOf } from "./system_errors.ts";

type Access = "read" | "write";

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

export function hasFile(path: string): boolean {
  try {
    return attempt("read", path, () => !Deno.statSync(path).isDirectory);
  } catch {
    return false;
  }
}

export function readFile(path: string, mostBytes: number): Uint8Array {
  return attempt("read", path, () => {
    const file = path === "-" ? undefined : Deno.openSync(path);
    try {
      // Pages that are never filled cost nothing, and a pipe cannot say how long it is.
      const bytes = new Uint8Array(mostBytes + 1);
      let length = 0;
      for (let count; length < bytes.length && (count = (file ?? Deno.stdin).readSync(bytes.subarray(length)));) {
        length += count;
      }
      if (length > mostBytes) throw cannot("read", path, `it is over ${mostBytes >> 20} MB, which is too large`);
      return bytes.subarray(0, length);
    } finally {
      file?.close();
    }
  });
}

function temporaryPath(path: string): string {
  return `${path}.tmp`;
}

/** Writes beside the file and renames, so that a crash or a full disk leaves the old text whole. */
export function replaceFile(path: string, text: string, temporary = temporaryPath(path)): void {
  const file = Deno.openSync(temporary, { write: true, create: true, truncate: true });
  try {
    try {
      writeAll(file, text);
      file.syncDataSync();
    } finally {
      file.close();
    }
    Deno.renameSync(temporary, path);
  } catch (error) {
    Deno.removeSync(temporary);
    throw error;
  }
}

export function writeFile(path: string, text: string): void {
  attempt("write", path, () => {
    const temporary = temporaryPath(`${path}.${Deno.pid}`);
    const mayUse = (["read", "write"] as const).every((name) => isAllowed({ name, path: temporary }));
    // A link or a device is written through, not replaced.
    if (mayUse && hasFile(path) && Deno.lstatSync(path).isFile) replaceFile(path, text, temporary);
    else Deno.writeTextFileSync(path, text);
  });
}

export function appendFile(path: string, text: string): void {
  attempt("write", path, () => Deno.writeTextFileSync(path, text, { append: true }));
}
