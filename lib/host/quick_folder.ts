import { Failure } from "../failure.ts";
import { attempt, temporaryPath } from "./files.ts";
import type { Folder } from "./host.ts";
import { writeAll } from "./streams.ts";

export interface QuickFolder extends Folder {
  /** Resolves once all that has been written so far is on the disk, or has been given up. */
  flushed(): Promise<unknown>;
}

interface Write {
  readonly text: string;
  readonly end: PromiseWithResolvers<void>;
}

/**
 * A folder for a program with many games, which cannot stand still while the disk confirms each move. `write` does not
 * wait for that, and a file is still replaced in one step. Everything else but reading finishes the writes first, so
 * that a crash never finds a game's old file removed before its new one is there. `onFailure` hears of a late fault.
 */
export function quickFolder(folder: Folder, onFailure: (failure: Failure) => void): QuickFolder {
  const pending = new Map<string, Write>();

  /** The slow way also makes a missing subfolder, and puts a fault into words. */
  function finishSlowly(name: string, { text, end }: Write): void {
    pending.delete(name);
    end.resolve();
    folder.write(name, text);
  }

  async function finishQuickly(name: string, write: Write): Promise<void> {
    const path = `${folder.path}/${name}`;
    const isLatest = (): boolean => pending.get(name) === write;
    try {
      const options = { write: true, create: true, truncate: true };
      const file = attempt("write", path, () => Deno.openSync(temporaryPath(path), options));
      try {
        writeAll(file, write.text);
        await file.syncData();
      } finally {
        file.close();
      }
      if (!isLatest()) return;
      Deno.renameSync(temporaryPath(path), path);
      pending.delete(name);
      write.end.resolve();
    } catch {
      if (isLatest()) finishSlowly(name, write);
    }
  }

  const afterWrites =
    <Values extends unknown[], Result>(work: (...values: Values) => Result) => (...values: Values) => {
      for (const [name, write] of pending) finishSlowly(name, write);
      return work(...values);
    };

  return {
    ...folder,
    list: afterWrites(folder.list),
    rename: afterWrites(folder.rename),
    remove: afterWrites(folder.remove),
    read: (name) => pending.get(name)?.text ?? folder.read(name),
    write(name, text) {
      const write = { text, end: pending.get(name)?.end ?? Promise.withResolvers<void>() };
      pending.set(name, write);
      finishQuickly(name, write).catch((error) => {
        if (!(error instanceof Failure)) throw error;
        onFailure(error);
      });
    },
    flushed: () => Promise.all(Array.from(pending.values(), ({ end }) => end.promise)),
  };
}
