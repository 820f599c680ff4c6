import { Failure } from "../failure.ts";
import { printable } from "../text.ts";
import { isAllowed } from "./permissions.ts";
import { bytesOf, writeAll } from "./streams.ts";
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
  const checked = (length: number): number => {
    if (length > mostBytes) throw cannot("read", path, `it is over ${mostBytes >> 20} MB, which is the limit`);
    return length;
  };
  return attempt("read", path, () => {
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

function temporaryPath(path: string): string {
  return `${path}.tmp`;
}

/** Writes beside the file and renames, so that a crash or a full disk leaves the old text whole. */
export function replaceFile(path: string, content: string | Uint8Array, temporary = temporaryPath(path)): void {
  const file = Deno.openSync(temporary, { write: true, create: true, truncate: true });
  try {
    try {
      writeAll(file, content);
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

export function writeFile(path: string, content: string | Uint8Array): void {
  attempt("write", path, () => {
    const temporary = temporaryPath(`${path}.${Deno.pid}`);
    const mayUse = (["read", "write"] as const).every((name) => isAllowed({ name, path: temporary }));
    // A link or a device is written through, not replaced.
    if (mayUse && hasFile(path) && Deno.lstatSync(path).isFile) replaceFile(path, content, temporary);
    else Deno.writeFileSync(path, bytesOf(content));
  });
}

export function appendFile(path: string, text: string): void {
  attempt("write", path, () => Deno.writeTextFileSync(path, text, { append: true }));
}
